#pragma once

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "core/numeric/thresholds.h"
#include "core/project/run_record.h"

#include <memory>
#include <optional>
#include <vector>

#include <QObject>

namespace oddscope {

class Document;

/// What an inspector shows: a model with its thresholds, and the selected sample as that model scores it.
class Inspection : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Its run may be null.
    [[nodiscard]] const TrainedModel& model() const { return m_model; }
    [[nodiscard]] const RunPointer& run() const { return m_model.run; }
    [[nodiscard]] const QStringList& contextNames() const { return m_contextNames; }
    [[nodiscard]] const QString& nameOf(ContextId context) const
    {
        return m_contextNames.at(static_cast<qsizetype>(context.index()));
    }
    /// For example "◆ Novel in Context 2".
    [[nodiscard]] QString describeRole(const ScoredCase& each) const;

    /// For each context.
    [[nodiscard]] const std::vector<Threshold>& thresholds() const { return m_thresholds; }
    [[nodiscard]] bool flags(const ScoredCase& each) const
    {
        return m_thresholds[each.source.context.index()].flags(each.score);
    }

    [[nodiscard]] const std::optional<ScoredCase>& selected() const { return m_selected; }
    /// What the selected sample is one of: the project's data, or new data.
    [[nodiscard]] const std::shared_ptr<const Dataset>& selectedData() const { return m_selectedData; }
    [[nodiscard]] const QString& selectedTitle() const { return m_selectedTitle; }

    /// Where figures can be pinned, or null.
    [[nodiscard]] virtual Document* pinboard() const { return nullptr; }
    /// For a figure of the selected sample. Empty unless that is the project's.
    [[nodiscard]] FigureRecipe recipeForSelected(const QString& kind, QJsonObject options = {}) const;

    /// Selects a sample of the project that the model trained in.
    virtual void selectKnown(Case source) = 0;

signals:
    void thresholdsChanged();
    /// The user picked another sample, which may be selected only a moment later.
    void picked();
    /// Also where the sample stays and the run changes.
    void selectedChanged();
    /// The user wants to hear the selected sample.
    void playRequested();
    void failed(const QString& message);

protected:
    /// These two emit nothing.
    void setModel(TrainedModel model, QStringList contextNames);
    void setThresholds(std::vector<Threshold> thresholds) { m_thresholds = std::move(thresholds); }
    /// Without a `title`, the sample is described from the data's columns.
    void setSelected(const std::optional<ScoredCase>& selected, const std::shared_ptr<const Dataset>& data = {},
                     const QString& title = {});

private:
    TrainedModel m_model;
    QStringList m_contextNames;
    std::vector<Threshold> m_thresholds;
    std::optional<ScoredCase> m_selected;
    std::shared_ptr<const Dataset> m_selectedData;
    QString m_selectedTitle;
};

} // namespace oddscope
