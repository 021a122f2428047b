#include "widgets/explore/scope.h"

#include "core/data/protocol.h"
#include "core/detectors/registry.h"
#include "core/experiment/sample_map.h"
#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "widgets/document/decision_keeper.h"
#include "widgets/document/selection.h"

namespace oddscope {

Scope::Scope(Document& document, QObject* parent) : QObject(parent), m_document(&document)
{
    connect(&document.decisions(), &DecisionKeeper::thresholdsChanged, this, &Scope::followDecisions);
    connect(&document.selection(), &Selection::changed, this, &Scope::followSelection);
    connect(&m_scorer, &Worker::failed, this, &Scope::failed);
}

std::vector<ContextId> Scope::contextsInView() const
{
    std::vector<ContextId> contexts;
    for (qsizetype index = 0; index < m_contextNames.size(); ++index) {
        if (m_context.value_or(ContextId(index)) == ContextId(index)) {
            contexts.emplace_back(index);
        }
    }
    return contexts;
}

QString Scope::describeRole(const ScoredCase& each) const
{
    const QString role = QStringList{tr("No label"), tr("● Normal"), tr("◆ Novel")}.at(static_cast<int>(each.role));
    return m_contextNames.size() > 1 ? tr("%1 in %2").arg(role, nameOf(each.source.context)) : role;
}

void Scope::lookAt(const RunPointer& run, std::optional<ContextId> context)
{
    const QStringList names = m_document->protocol().scheme.names();
    if (run == m_run && context == m_context && names == m_contextNames) {
        return;
    }
    keepThreshold();
    // First, since that may save a note, upon which the views still read the old run's thresholds.
    if (run != m_run || names != m_contextNames) {
        setSelected({});
    }
    m_run = run;
    m_context = context;
    m_contextNames = names;
    m_thresholds = run ? run->thresholds(m_document->decisions().current()) : std::vector<Threshold>();

    emit changed();
    followSelection();
}

void Scope::tryThreshold(ContextId context, float value)
{
    if (m_tried != context) {
        keepThreshold();
    }
    m_tried = context;
    m_thresholds.at(context.index()) = {.value = value, .source = Threshold::Source::Chosen};
    emit thresholdsChanged();
}

void Scope::keepThreshold()
{
    if (const std::optional<ContextId> context = std::exchange(m_tried, {})) {
        m_document->decisions().change(tr("Move threshold"), {.thresholds = {{{m_run->record().id, *context},
                                                                              m_thresholds[context->index()].value}}});
    }
}

void Scope::useFalseAlarmRate(double rate)
{
    DecisionChange change{.falseAlarmRate = rate};
    for (const ContextId context : contextsInView()) {
        change.thresholds[{m_run->record().id, context}] = std::nullopt;
    }
    m_document->decisions().change(tr("Set thresholds by rate"), change);
}

void Scope::selectGroup(const QString& name, std::vector<ScoredCase> cases) const
{
    std::shared_ptr<const Selection::Group> group;
    if (!cases.empty()) {
        group = std::make_shared<const Selection::Group>(Selection::Group(name, m_run->record().id, std::move(cases)));
    }
    m_document->selection().setGroup(group);
}

void Scope::followDecisions()
{
    if (m_run && !m_tried) {
        m_thresholds = m_run->thresholds(m_document->decisions().current());
        emit thresholdsChanged();
    }
}

void Scope::followSelection()
{
    m_scorer.cancel();
    std::optional<Selection::Item> item = m_document->selection().current();
    if (!m_run || !item) {
        setSelected({});
        return;
    }
    // It may have been picked under other contexts than today's.
    if (item->context && item->context->index() >= m_thresholds.size()) {
        item->context.reset();
    }
    const std::vector<ScoredCase>& test = m_run->record().test;
    const ScoredCase* tested = findCase(test, item->sample, item->context ? item->context : m_context);
    if (tested == nullptr && !item->context) {
        tested = findCase(test, item->sample, {});
    }
    if (tested != nullptr) {
        setSelected(*tested);
        return;
    }
    if (m_selected && (m_selected->source.sample != item->sample ||
                       item->context.value_or(m_selected->source.context) != m_selected->source.context)) {
        setSelected({});
    }
    m_scorer.request(
        [model = m_model, experiment = experiment(), run = m_run, item = *item](JobControl& control) {
            return scoreSample(model->detectorOf(experiment, run), experiment, item.sample, item.context, control);
        },
        [this](const ScoredCase& scored) { setSelected(scored); });
}

void Scope::setSelected(const std::optional<ScoredCase>& selected)
{
    if (std::exchange(m_selected, selected) != selected) {
        emit selectedChanged();
    }
}

QString titleOfRun(const RunResult& run)
{
    const RunSpec& spec = run.record().spec;
    return Scope::tr("%1, seed %2").arg(withVariant(methodNamed(spec.method).title, run.variant())).arg(spec.seed);
}

} // namespace oddscope
