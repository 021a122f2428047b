#pragma once

#include "core/experiment/review/reconstructor.h"
#include "widgets/common/controls.h"
#include "widgets/plot/figure_view.h"
#include "widgets/train/preview_strip.h"
#include "widgets/train/run_list_model.h"

namespace oddscope {

/// One run's loss curves and reconstructions, live while it trains.
class RunDetails : public QWidget {
    Q_OBJECT

public:
    explicit RunDetails(Document& document);

    /// Cheap where nothing has changed.
    void display(const std::optional<RunEntry>& entry);

protected:
    void changeEvent(QEvent* event) override;

private:
    void redraw();
    void reconstructStored(const RunPointer& run);

    Document* m_document;
    std::optional<RunEntry> m_entry;
    std::uint64_t m_revision = 0;
    Notice* m_trouble = new Notice("runTrouble", Look::Error);
    QLabel* m_lossTitle = makeLabel({}, Look::Heading);
    /// For a table, in place of the strip.
    FigureView* m_precision = new FigureView("testPrecision");
    QLabel* m_accuracy = makeLabel({}, Look::Muted);
    FigureView* m_loss = new FigureView("loss");
    PreviewStrip* m_strip;
    std::shared_ptr<Reconstructor> m_reconstructor = std::make_shared<Reconstructor>();
    Worker m_worker;
};

} // namespace oddscope
