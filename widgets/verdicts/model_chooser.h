#pragma once

#include "core/experiment/review/reconstructor.h"
#include "core/experiment/run_result.h"
#include "widgets/common/worker.h"
#include "widgets/document/document.h"

#include <QComboBox>

#include <utility>
#include <vector>

namespace oddscope {

/// Empty if the user cancels.
QString askForModelFile(QWidget& parent);

/// Chooses among a project's runs and opened model files, and loads the choice in the background.
class ModelChooser : public QComboBox {
    Q_OBJECT

public:
    /// `document` may be null, and must otherwise outlive the chooser.
    explicit ModelChooser(Document* document);

    /// Until this is called, nothing is loaded.
    void activate();
    /// Adds a model file to the choices, and chooses it.
    void open(const QString& path);
    /// With a file, unless its run is null.
    [[nodiscard]] const TrainedModel& chosen() const { return m_chosen; }

signals:
    void chosenChanged();
    void failed(const QString& message);

private:
    void list();
    void load();
    void adopt(const TrainedModel& model);

    Document* m_document;
    bool m_isActive = false;
    /// The items: the current runs, and then these.
    RunList m_runs;
    std::vector<std::pair<QString, TrainedModel>> m_files;
    TrainedModel m_chosen;
    Worker m_loader;
    Worker m_opener;
};

} // namespace oddscope
