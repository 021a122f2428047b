#include "widgets/figures/recipe.h"

#include "core/data/failure.h"
#include "core/experiment/results/comparison.h"
#include "core/experiment/review/marks.h"
#include "core/experiment/wording.h"
#include "core/numeric/metrics.h"
#include "core/project/run_record.h"

#include <QHash>

#include <algorithm>

namespace oddscope {

QJsonObject referenceTo(const RunResult& run)
{
    const RunSpec& spec = run.record().spec;
    return {{"id", run.record().id},
            {"method", spec.method.c_str()},
            {"settings", run.variant()},
            {"seed", static_cast<qint64>(spec.seed)}};
}

QJsonObject referenceTo(const Experiment& experiment, ContextId context)
{
    return {{"name", experiment.contexts().at(context.index()).name},
            {"contents", contextKeysOf(experiment).at(static_cast<qsizetype>(context.index()))}};
}

QJsonObject referenceTo(const Experiment& experiment, Case source)
{
    const MarkKey key = markKeyOf(experiment, source);
    return {{"name", key.sample}, {"contents", key.contents}, {"context", referenceTo(experiment, source.context)}};
}

QJsonObject referenceTo(Measure measure)
{
    return {{"metric", metricName(measure.metric)}, {"condition", measure.condition.value_or(-1)}};
}

RunPointer RecipeReader::findRun(const char* key) const
{
    const QJsonValue wanted = (*this)[key];
    RunList runs = m_sources->runs;
    std::erase_if(runs, [&](const RunPointer& each) { return wanted["method"] != each->record().spec.method.c_str(); });
    return runs.empty() ? nullptr : std::ranges::min(runs, {}, [&](const RunPointer& each) {
        return std::pair(wanted["settings"] != each->variant(), wanted["seed"].toInteger() != each->record().spec.seed);
    });
}

RunPointer RecipeReader::run(const char* key) const
{
    RunPointer found = findRun(key);
    if (!found) {
        fail(QObject::tr("It is drawn again once %1 has trained.").arg((*this)[key]["method"].toString()));
    }
    return found;
}

ContextId RecipeReader::contextOf(const QJsonValue& reference) const
{
    qsizetype position = contextKeysOf(experiment()).indexOf(reference["contents"].toString());
    position = position < 0 ? contextNames().indexOf(reference["name"].toString()) : position;
    if (position < 0) {
        fail(QObject::tr("The context \"%1\" is gone.").arg(reference["name"].toString()));
    }
    return ContextId(position);
}

std::optional<ContextId> RecipeReader::context() const
{
    return (*this)["context"].isObject() ? std::optional(contextOf((*this)["context"])) : std::nullopt;
}

Case RecipeReader::sample(const char* key) const
{
    const QJsonValue reference = (*this)[key];
    const QString name = reference["name"].toString();
    const QHash<QString, SampleId> found = samplesByName(dataset(), {name});
    const Case source{.sample = found.value(name), .context = contextOf(reference["context"])};
    if (found.isEmpty() || markKeyOf(experiment(), source).contents != reference["contents"].toString()) {
        fail(QObject::tr("The sample \"%1\" is gone or has changed.").arg(name));
    }
    return source;
}

Measure RecipeReader::measure() const
{
    Measure measure;
    for (const Metric metric : {&Metrics::partialAuc, &Metrics::averagePrecision}) {
        measure.metric = (*this)["metric"] == metricName(metric) ? metric : measure.metric;
    }
    const int condition = (*this)["condition"].toInt(-1);
    if (condition >= 0 && !m_sources->runs.empty() && condition < m_sources->runs.front()->record().conditions.size()) {
        measure.condition = condition;
    }
    return measure;
}

} // namespace oddscope
