#include "widgets/explore/scope.h"

#include "core/data/protocol.h"
#include "core/detectors/registry.h"
#include "core/experiment/review/sample_map.h"
#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "widgets/document/decision_keeper.h"
#include "widgets/document/selection.h"
#include "widgets/figures/recipe.h"

namespace oddscope {

Scope::Scope(Document& document, QObject* parent) : Inspection(parent), m_document(&document)
{
    connect(&document.decisions(), &DecisionKeeper::thresholdsChanged, this, &Scope::followDecisions);
    connect(&document.selection(), &Selection::changed, this, &Scope::picked);
    connect(&document.selection(), &Selection::changed, this, &Scope::followSelection);
    connect(&m_scorer, &Worker::failed, this, &Scope::failed);
}

std::vector<ContextId> Scope::contextsInView() const
{
    std::vector<ContextId> contexts;
    for (qsizetype index = 0; index < contextNames().size(); ++index) {
        if (m_context.value_or(ContextId(index)) == ContextId(index)) {
            contexts.emplace_back(index);
        }
    }
    return contexts;
}

void Scope::lookAt(const RunPointer& other, std::optional<ContextId> context)
{
    const QStringList names = m_document->protocol().scheme.names();
    if (other == run() && context == m_context && names == contextNames()) {
        return;
    }
    keepThreshold();
    // First, since that may save a note, upon which the views still read the old run's thresholds.
    if (other != run() || names != contextNames()) {
        setSelected({});
    }
    setModel({.run = other, .experiment = std::make_shared<const Experiment>(experiment())}, names);
    m_context = context;
    setThresholds(other ? other->thresholds(m_document->decisions().current()) : std::vector<Threshold>());
    emit changed();
    followSelection();
}

void Scope::tryThreshold(ContextId context, float value)
{
    if (m_tried != context) {
        keepThreshold();
    }
    m_tried = context;
    std::vector<Threshold> tried = thresholds();
    tried.at(context.index()) = {.value = value, .source = Threshold::Source::Chosen};
    setThresholds(std::move(tried));
    emit thresholdsChanged();
}

void Scope::keepThreshold()
{
    if (const std::optional<ContextId> context = std::exchange(m_tried, {})) {
        m_document->decisions().change(tr("Move threshold"), {.thresholds = {{{run()->record().id, *context},
                                                                              thresholds()[context->index()].value}}});
    }
}

void Scope::useFalseAlarmRate(double rate)
{
    DecisionChange change{.falseAlarmRate = rate};
    for (const ContextId context : contextsInView()) {
        change.thresholds[{run()->record().id, context}] = std::nullopt;
    }
    m_document->decisions().change(tr("Set thresholds by rate"), change);
}

void Scope::selectGroup(const QString& name, std::vector<ScoredCase> cases) const
{
    std::shared_ptr<const Selection::Group> group;
    if (!cases.empty()) {
        group = std::make_shared<const Selection::Group>(Selection::Group(name, run()->record().id, std::move(cases)));
    }
    m_document->selection().setGroup(group);
}

FigureRecipe Scope::recipeFor(const QString& kind, QJsonObject options) const
{
    options["run"] = referenceTo(*run());
    if (m_context) {
        options["context"] = referenceTo(experiment(), *m_context);
    }
    return {.kind = kind, .options = options};
}

void Scope::followDecisions()
{
    if (run() && !m_tried) {
        setThresholds(run()->thresholds(m_document->decisions().current()));
        emit thresholdsChanged();
    }
}

void Scope::followSelection()
{
    m_scorer.cancel();
    std::optional<Selection::Item> item = m_document->selection().current();
    if (!run() || !item) {
        setSelected({});
        return;
    }
    // It may have been picked under other contexts than today's.
    if (item->context && item->context->index() >= thresholds().size()) {
        item->context.reset();
    }
    const std::vector<ScoredCase>& test = run()->record().test;
    const ScoredCase* tested = findCase(test, item->sample, item->context ? item->context : m_context);
    if (tested == nullptr && !item->context) {
        tested = findCase(test, item->sample, {});
    }
    if (tested != nullptr) {
        setSelected(*tested, experiment().dataset);
        return;
    }
    if (const std::optional<ScoredCase>& shown = selected();
        shown && (shown->source.sample != item->sample ||
                  item->context.value_or(shown->source.context) != shown->source.context)) {
        setSelected({});
    }
    m_scorer.request(
        [model = m_reconstructor, experiment = experiment(), run = run(), item = *item](JobControl& control) {
            return scoreSample(model->detectorOf(experiment, run), experiment, item.sample, item.context, control);
        },
        [this](const ScoredCase& scored) { setSelected(scored, experiment().dataset); });
}

} // namespace oddscope
