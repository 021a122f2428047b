#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "core/project/run_record.h"
#include "widgets/common/worker.h"
#include "widgets/document/document.h"
#include "widgets/explore/inspector/inspection.h"

#include <QObject>

#include <memory>
#include <optional>
#include <vector>

namespace oddscope {

/// What the views of the Explore page share: the run, which is current in the document or null, the context in view,
/// and the document's selection.
class Scope : public Inspection {
    Q_OBJECT

public:
    Scope(Document& document, QObject* parent);

    [[nodiscard]] Document& document() const { return *m_document; }
    [[nodiscard]] const Experiment& experiment() const { return m_document->experiment(); }
    /// Nothing for all.
    [[nodiscard]] std::optional<ContextId> context() const { return m_context; }
    [[nodiscard]] std::vector<ContextId> contextsInView() const;
    void lookAt(const RunPointer& other, std::optional<ContextId> context);

    /// Shows it in every view. keepThreshold() then saves the last one tried, as one step that can be undone.
    void tryThreshold(ContextId context, float value);
    void keepThreshold();
    /// Sets the rate, and goes back to its thresholds in the contexts in view.
    void useFalseAlarmRate(double rate);

    void selectKnown(Case source) override
    {
        m_document->selection().select({.sample = source.sample, .context = source.context});
    }
    [[nodiscard]] Document* pinboard() const override { return m_document; }
    /// For a figure of the run and the context in view.
    [[nodiscard]] FigureRecipe recipeFor(const QString& kind, QJsonObject options = {}) const;
    /// Singles out cases with this run's scores. No cases end that.
    void selectGroup(const QString& name, std::vector<ScoredCase> cases) const;

signals:
    /// The run, the context, or the contexts' names. All else has changed by then too.
    void changed();

private:
    void followDecisions();
    void followSelection();

    Document* m_document;
    std::optional<ContextId> m_context;
    std::optional<ContextId> m_tried;
    /// For a selected sample that the run has no score of.
    std::shared_ptr<Reconstructor> m_reconstructor = std::make_shared<Reconstructor>();
    Worker m_scorer;
};

} // namespace oddscope
