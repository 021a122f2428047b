#include "core/experiment/verdicts/judge.h"

#include "core/data/dataset.h"
#include "core/data/failure.h"
#include "core/data/tables/column_roles.h"
#include "core/data/tables/table_column.h"
#include "core/detectors/registry.h"
#include "core/experiment/text_table.h"
#include "core/numeric/field.h"
#include "core/numeric/text.h"
#include "core/project/run_record.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace oddscope {
namespace {

/// As a whole folder, or as a part of the file's name between underscores. Numbers are everywhere, so one counts only
/// in the kind of place that its column came from.
bool isInPath(const QString& column, const QString& value, const QString& path)
{
    const bool isNumber = std::ranges::all_of(value, [](QChar each) { return each.isDigit(); });
    const bool isOfFolder = column.startsWith("folder");
    return ((!isNumber || isOfFolder) && path.contains('/' + value + '/', Qt::CaseInsensitive)) ||
           ((!isNumber || !isOfFolder) &&
            ('_' + QFileInfo(path).completeBaseName() + '_').contains('_' + value + '_', Qt::CaseInsensitive));
}

/// The contexts that have a group which passes the test.
std::vector<ContextId> contextsWith(const std::vector<Context>& contexts,
                                    const std::function<bool(const QStringList&)>& test)
{
    std::vector<ContextId> found;
    for (std::size_t index = 0; index < contexts.size(); ++index) {
        if (std::ranges::any_of(contexts[index].groups, test)) {
            found.emplace_back(index);
        }
    }
    return found;
}

} // namespace

ModelFile modelOf(const Experiment& experiment, const RunResult& run, const Decisions& decisions)
{
    const Dataset& dataset = *experiment.dataset;
    ModelFile model{.run = run.record(),
                    .weights = experiment.store.readWeights(run.record().id),
                    .thresholds = run.thresholds(decisions),
                    .falseAlarmRate = decisions.falseAlarmRate,
                    .frameWidth = dataset.samples.frameWidth(),
                    .framesPerRow = dataset.samples.framesPerRow(),
                    .imageSize = dataset.imageSize,
                    .columns = {}};
    model.run.protocol = experiment.protocol(); // The contexts may have been renamed since.
    model.run.test.clear();
    model.fewestFrames = dataset.samples.frameCount();
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        model.fewestFrames =
            std::min(model.fewestFrames, dataset.samples.frames(SampleId(index)).size() / model.frameWidth);
    }
    model.run.testPoints.clear();
    for (const Field& field : fieldsOf(dataset, experiment.protocol())) {
        const TableColumn& column = dataset.table[field.column];
        model.columns.push_back({.name = column.name,
                                 .field = field,
                                 .holdsNumbers = column.type == TableColumn::Type::Number,
                                 .offset = column.offset,
                                 .categories = field.isCategorical ? column.categories : std::map<float, QString>()});
    }
    return model;
}

QString doubtOnThresholds(const ModelFile& model)
{
    const auto count = std::ranges::count(model.thresholds, Threshold::Source::TooFew, &Threshold::source);
    return count == 0
               ? QString()
               : QObject::tr(
                     "%1 of %2 contexts have too few held-out samples for a false-alarm rate of %3%, so expect more.")
                     .arg(count)
                     .arg(model.thresholds.size())
                     .arg(100 * model.falseAlarmRate);
}

std::shared_ptr<const ModelFile> openModel(const QString& path)
{
    auto model = std::make_shared<const ModelFile>(readModelFile(path));
    readingFrom(path, [&model] { const Judge trial(model); });
    return model;
}

Judge::Judge(std::shared_ptr<const ModelFile> model)
    : m_model(std::move(model)),
      m_detector(methodNamed(m_model->run.spec.method).makeDetector(m_model->setup())),
      m_run(m_model->run)
{
    m_detector->load(m_model->weights);
}

ContextId Judge::contextNamed(const QString& name) const
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto found = std::ranges::find_if(
            contexts(), [&](const Context& context) { return context.name.compare(name.trimmed(), sensitivity) == 0; });
        if (found != contexts().end()) {
            return ContextId(found - contexts().begin());
        }
    }
    fail(whyUnknown(name));
}

std::vector<Verdict> Judge::judge(const InputBatch& batch, std::optional<ContextId> given,
                                  std::vector<Problem>& problems, JobControl& control)
{
    // A sample without a context is tried in each.
    std::vector<Case> cases;
    std::vector<Verdict::Basis> bases(batch.data->samples.sampleCount(), Verdict::Basis::Given);
    for (std::size_t sample = 0; sample < batch.data->samples.sampleCount(); ++sample) {
        std::optional<ContextId> own = given;
        try {
            if (batch.isBlank(SampleId(sample))) {
                fail(QObject::tr("has no value in any column that the model uses."));
            }
            if (!given) {
                own = contextIn(batch, sample);
                bases[sample] = own ? Verdict::Basis::Data : Verdict::Basis::Model;
            }
        } catch (const Error& error) {
            problems.push_back({batch.nameOf(SampleId(sample)), error.what()});
            continue;
        }
        for (std::size_t context = 0; context < (own ? 1 : contexts().size()); ++context) {
            cases.push_back({.sample = SampleId(sample), .context = own.value_or(ContextId(context))});
        }
    }
    const std::vector<float> scores = m_detector->score(batch.data->samples, cases, control);

    std::vector<Verdict> verdicts;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const std::size_t sample = cases[index].sample.index();
        const Threshold& threshold = m_model->thresholds[cases[index].context.index()];
        const Verdict verdict{.sample = SampleId(sample),
                              .context = cases[index].context,
                              .basis = bases[sample],
                              .score = scores[index],
                              .isNovel = threshold.flags(scores[index]),
                              .unusualness = static_cast<float>(
                                  threshold.unusualness(scores[index], m_run.heldOutScores(cases[index].context)))};
        if (!std::isfinite(verdict.score)) {
            fail(QObject::tr("The model gives %1 no finite score.").arg(batch.nameOf(verdict.sample)));
        }
        if (index == 0 || cases[index - 1].sample != cases[index].sample) {
            verdicts.push_back(verdict);
        } else if (verdict.unusualness < verdicts.back().unusualness) {
            verdicts.back() = verdict;
        }
    }
    return verdicts;
}

std::optional<ContextId> Judge::contextIn(const InputBatch& batch, std::size_t sample) const
{
    const QStringList& own = batch.groups[sample];

    if (!own.isEmpty()) {
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            const auto isSame = [sensitivity](const QString& one, const QString& other) {
                return one.compare(other, sensitivity) == 0;
            };
            if (const auto found = contextsWith(
                    contexts(), [&](const QStringList& group) { return std::ranges::equal(group, own, isSame); });
                !found.empty()) {
                return found.front();
            }
        }
        fail(QObject::tr("has no verdict. ") + whyUnknown(own.join(' ')));
    }
    if (contexts().size() == 1) {
        return ContextId();
    }
    if (batch.input.holdsRows) {
        return std::nullopt;
    }
    const QString path = batch.input.file.wholePath();
    const std::vector<ContextId> named = contextsWith(contexts(), [&](const QStringList& group) {
        return std::ranges::equal(
            m_model->run.protocol.scheme.by, group,
            [&path](const QString& column, const QString& value) { return isInPath(column, value, path); });
    });
    if (named.size() > 1) {
        fail(QObject::tr("has a path that names both %1 and %2. Say which context it is of.")
                 .arg(contexts()[named[0].index()].name, contexts()[named[1].index()].name));
    }
    return named.empty() ? std::nullopt : std::optional(named.front());
}

QString Judge::whyUnknown(const QString& name) const
{
    return QObject::tr("The model does not know the context \"%1\". Its contexts are: %2.")
        .arg(name, m_model->run.protocol.scheme.names().join(", "));
}

QByteArray verdictsCsvHeader()
{
    return "input,context,score,threshold,verdict,context_from\n";
}

QByteArray verdictCsv(const ModelFile& model, const QString& input, const Verdict& verdict)
{
    const std::size_t context = verdict.context.index();
    return (csvField(input) + ',' + csvField(model.contexts()[context].name) + ',')
        .toUtf8()
        .append(exactText(verdict.score))
        .append(',')
        .append(exactText(model.thresholds[context].value))
        .append(verdict.isNovel ? ",novel," : ",normal,")
        .append(std::array{"given\n", "data\n", "model\n"}.at(static_cast<std::size_t>(verdict.basis)));
}

} // namespace oddscope
