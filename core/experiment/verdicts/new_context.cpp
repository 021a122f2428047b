#include "core/experiment/verdicts/new_context.h"

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/data/failure.h"
#include "core/detectors/detector.h"
#include "core/detectors/registry.h"
#include "core/experiment/training/cross_validation.h"
#include "core/experiment/verdicts/model_inputs.h"
#include "core/numeric/ids.h"
#include "core/numeric/sample_array.h"
#include "core/numeric/thresholds.h"
#include "core/project/run_record.h"

#include <QCryptographicHash>

#include <algorithm>
#include <set>

namespace oddscope {
namespace {

constexpr std::size_t fewestSamples = 3;
constexpr std::size_t mostValues = 500'000'000;

struct NewSamples {
    SampleArray array;
    /// As Dataset::origins.
    std::vector<SampleId> origins;
    /// The different values that they have in the model's context columns.
    QList<QStringList> groups;
    std::size_t novelCount = 0;
};

/// A class that is novel in only some contexts may well be the new one's normal.
bool marksNovelty(const ModelFile& model, const QString& label)
{
    const auto trained = std::span(model.contexts()).first(model.contexts().size() - model.addedContextCount);
    const auto isAmong = [&label](const QStringList& values) { return values.contains(label, Qt::CaseInsensitive); };
    return std::ranges::all_of(trained, isAmong, &Context::novel) ||
           (isWordForNovel(label.toLower()) && std::ranges::none_of(trained, isAmong, &Context::normal));
}

/// The samples that are not blank or novel. It counts the novel ones.
std::vector<SampleId> normalsOf(const ModelFile& model, const InputBatch& batch, std::size_t& novelCount)
{
    std::vector<SampleId> normals;
    for (std::size_t index = 0; index < batch.data->size(); ++index) {
        if (const QString label = batch.labels.value(static_cast<qsizetype>(index));
            !label.isEmpty() && marksNovelty(model, label)) {
            ++novelCount;
        } else if (!batch.isBlank(SampleId(index))) {
            normals.emplace_back(index);
        }
    }
    return normals;
}

/// Gathers samples, but no copy of a file: that would be its own neighbour, and so pull the threshold down.
class Collector {
public:
    void add(const ModelFile& model, const InputBatch& batch)
    {
        const bool holdsRows = batch.input.holdsRows;
        const SampleId first(m_all.origins.size());
        for (const SampleId sample : normalsOf(model, batch, m_all.novelCount)) {
            const std::span<const float> frames = batch.data->samples.frames(sample);
            if (!holdsRows &&
                !m_seen.insert(QCryptographicHash::hash(std::as_bytes(frames), QCryptographicHash::Md5)).second) {
                continue;
            }
            if (m_values->size() + frames.size() > mostValues) {
                fail(QObject::tr("These are more than the limit of %1 values. Give fewer, or train anew.")
                         .arg(mostValues));
            }
            m_values->insert(m_values->end(), frames.begin(), frames.end());
            m_offsets.push_back(m_values->size() / model.frameWidth);
            m_all.origins.push_back(holdsRows ? SampleId(m_all.origins.size()) : first);
            if (const QStringList& group = batch.groups[sample.index()];
                !group.isEmpty() && m_all.groups.size() < 2 && !m_all.groups.contains(group)) {
                m_all.groups << group;
            }
        }
    }

    NewSamples finish(const ModelFile& model)
    {
        m_all.array = {std::shared_ptr<const float>(m_values, m_values->data()), std::move(m_offsets), model.frameWidth,
                       model.framesPerRow};
        return std::move(m_all);
    }

private:
    std::shared_ptr<std::vector<float>> m_values = std::make_shared<std::vector<float>>();
    std::vector<std::size_t> m_offsets{0};
    std::set<QByteArray> m_seen;
    NewSamples m_all;
};

NewSamples readAll(const ModelFile& model, const QStringList& paths, const SettingValues& changes, JobControl& control)
{
    InputReader reader(model, changes);
    Collector collector;
    std::vector<Problem> problems;
    for (const QString& path : paths) {
        for (const Input& input : requireInputs(model, path, problems, control)) {
            control.checkpoint();
            std::vector<Problem> remarks;
            collector.add(model, reader.read(input, remarks, control));
        }
    }
    if (!problems.empty()) {
        fail(problems.front().where + ' ' + problems.front().cause);
    }
    NewSamples all = collector.finish(model);
    if (all.origins.size() < fewestSamples) {
        fail(QObject::tr("A new context needs at least %1 different normal samples, and these are %2.")
                 .arg(fewestSamples)
                 .arg(all.origins.size()) +
             (all.novelCount > 0 ? QObject::tr(" Another %1 are labelled as novel.").arg(all.novelCount) : QString()));
    }
    // Of a single recording, each clip has to stand alone.
    if (all.origins.back() == SampleId()) {
        std::ranges::generate(all.origins, [next = std::size_t{0}]() mutable { return SampleId(next++); });
    }

    return all;
}

Context describeContext(const ContextScheme& scheme, const QString& name, const QList<QStringList>& groups)
{
    if (groups.size() > 1) {
        fail(QObject::tr("The samples are of several contexts, such as %1 and %2. Add one at a time.")
                 .arg(groups[0].join(' '), groups[1].join(' ')));
    }
    Context context{
        .name = name.isEmpty() ? groups.value(0).join(' ') : name, .normal = {}, .novel = {}, .groups = groups};
    if (context.name.isEmpty()) {
        failUsage(QObject::tr("The new context needs a name, since its samples do not give one."));
    }
    if (groups.isEmpty() && scheme.by.size() == 1) {
        context.groups = {{name}};
    }
    for (const Context& known : scheme.contexts) {
        if (known.name.compare(context.name, Qt::CaseInsensitive) == 0 ||
            (!context.groups.isEmpty() && known.groups.contains(context.groups.front()))) {
            fail(QObject::tr("The model has this context already: %1.").arg(known.name));
        }
    }
    return context;
}

} // namespace

QString whyNoNewContext(const std::string& method)
{
    if (methodNamed(method).takesNewContexts) {
        return {};
    }
    QStringList others;
    for (const Method& other : allMethods()) {
        others << (other.takesNewContexts ? QStringList{other.name.c_str()} : QStringList());
    }
    return QObject::tr("A model of %1 cannot learn another context without training anew. These can: %2.")
        .arg(method.c_str(), others.join(", "));
}

GrownModel withNewContext(const ModelFile& model, const QString& name, const QStringList& paths,
                          const SettingValues& changes, JobControl& control)
{
    if (const QString reason = whyNoNewContext(model.run.spec.method); !reason.isEmpty()) {
        fail(reason);
    }
    const NewSamples samples = readAll(model, paths, changes, control);
    ModelFile grown = model;
    grown.run.protocol.scheme.contexts.push_back(
        describeContext(model.run.protocol.scheme, name.trimmed(), samples.groups));
    ++grown.addedContextCount;

    CrossValidation folds;
    for (std::size_t index = 0; index < samples.origins.size(); ++index) {
        folds.cases.push_back({.sample = SampleId(index), .context = ContextId(model.contexts().size())});
    }
    const auto learn = [&](const std::vector<Case>& training) {
        std::unique_ptr<Detector> detector = methodNamed(model.run.spec.method).makeDetector(grown.setup());
        detector->extend(model.weights, {.samples = samples.array, .training = training, .validation = {}}, control);
        return detector;
    };
    control.setStage(0, folds.usedFolds + 1);
    grown.weights = learn(folds.cases)->weights();

    std::vector<float> heldOut;
    for (const ScoredCase& each :
         folds.run(samples.origins, control, [&](const std::vector<Case>& training, const std::vector<Case>& cases) {
             return learn(training)->score(samples.array, cases, control);
         })) {
        grown.run.crossValidation.push_back(each);
        heldOut.push_back(each.score);
    }
    std::ranges::sort(heldOut);
    grown.thresholds.push_back(thresholdFor(heldOut, model.falseAlarmRate));
    return {.model = std::move(grown), .novelCount = samples.novelCount};
}

} // namespace oddscope
