#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/reconstructor.h"
#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "core/numeric/thresholds.h"
#include "core/project/run_record.h"
#include "widgets/document/document.h"
#include "widgets/document/worker.h"

#include <QObject>

#include <memory>
#include <optional>
#include <vector>

namespace oddscope {

/// What the views of the Explore page share: the run and the context in view, the run's thresholds, and the selected
/// sample as that run scores it.
class Scope : public QObject {
    Q_OBJECT

public:
    Scope(Document& document, QObject* parent);

    [[nodiscard]] Document& document() const { return *m_document; }
    [[nodiscard]] const Experiment& experiment() const { return m_document->experiment(); }
    /// Current in the document, or null.
    [[nodiscard]] const RunPointer& run() const { return m_run; }
    /// Nothing for all.
    [[nodiscard]] std::optional<ContextId> context() const { return m_context; }
    [[nodiscard]] std::vector<ContextId> contextsInView() const;
    [[nodiscard]] const QStringList& contextNames() const { return m_contextNames; }
    [[nodiscard]] const QString& nameOf(ContextId context) const
    {
        return m_contextNames.at(static_cast<qsizetype>(context.index()));
    }
    /// For example "◆ Novel in Context 2".
    [[nodiscard]] QString describeRole(const ScoredCase& each) const;
    void lookAt(const RunPointer& run, std::optional<ContextId> context);

    /// For each context. It includes one that is being tried.
    [[nodiscard]] const std::vector<Threshold>& thresholds() const { return m_thresholds; }
    [[nodiscard]] bool flags(const ScoredCase& each) const
    {
        return m_thresholds[each.source.context.index()].flags(each.score);
    }
    /// Shows it in every view. keepThreshold() then saves the last one tried, as one step that can be undone.
    void tryThreshold(ContextId context, float value);
    void keepThreshold();
    /// Sets the rate, and goes back to its thresholds in the contexts in view.
    void useFalseAlarmRate(double rate);

    [[nodiscard]] const std::optional<ScoredCase>& selected() const { return m_selected; }
    /// Singles out cases with this run's scores. No cases end that.
    void selectGroup(const QString& name, std::vector<ScoredCase> cases) const;

signals:
    /// The run, the context, or the contexts' names. All else has changed by then too.
    void changed();
    void thresholdsChanged();
    /// Also where the sample stays and the run changes.
    void selectedChanged();
    /// The user wants to hear the selected sample.
    void playRequested();
    void failed(const QString& message);

private:
    void followDecisions();
    void followSelection();
    void setSelected(const std::optional<ScoredCase>& selected);

    Document* m_document;
    RunPointer m_run;
    std::optional<ContextId> m_context;
    QStringList m_contextNames;
    std::vector<Threshold> m_thresholds;
    std::optional<ContextId> m_tried;
    std::optional<ScoredCase> m_selected;
    /// For a selected sample that the run has no score of.
    std::shared_ptr<Reconstructor> m_model = std::make_shared<Reconstructor>();
    Worker m_scorer;
};

/// For example "CANDE one-hot, seed 0".
QString titleOfRun(const RunResult& run);

} // namespace oddscope
