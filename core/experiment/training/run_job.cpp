#include "core/experiment/training/run_job.h"

#include "core/data/failure.h"
#include "core/data/protocol_review.h"
#include "core/data/split.h"
#include "core/detectors/registry.h"

#include "core/detectors/rows.h"
#include "core/experiment/training/cross_validation.h"
#include "core/experiment/training/test_probe.h"
#include "core/experiment/wording.h"
#include "core/project/checkpoint_folder.h"

#include <QScopeGuard>

#include <cmath>

namespace oddscope {
namespace {

const Column* conditionColumnOf(const Dataset& dataset)
{
    if (dataset.layout == Layout::Mimii) {
        return dataset.findColumn("snr");
    }
    return dataset.layout == Layout::Dcase ? dataset.findColumn("domain") : nullptr;
}

/// `roles` is empty for cases that count as normal.
std::vector<ScoredCase> scoreCases(Detector& detector, const Dataset& dataset, const std::vector<Case>& cases,
                                   const std::vector<Role>& roles, JobControl& control)
{
    const std::vector<float> scores = detector.score(dataset.samples, cases, control);
    const Column* conditions = conditionColumnOf(dataset);
    std::vector<ScoredCase> scored;
    scored.reserve(cases.size());
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (!std::isfinite(scores[i])) {
            fail(QObject::tr("The model gives %1 no finite score.").arg(dataset.nameOf(cases[i].sample)));
        }
        scored.push_back({.source = cases[i],
                          .score = scores[i],
                          .role = roles.empty() ? Role::Normal : roles[i],
                          .condition = conditions != nullptr ? conditions->codeOf(cases[i].sample) : 0});
    }
    return scored;
}

} // namespace

RunJob::RunJob(Experiment experiment, RunSpec spec, Device device)
    : m_experiment(std::move(experiment)),
      m_spec(std::move(spec)),
      m_fingerprint(m_experiment.fingerprint()),
      m_key(m_spec.key(m_fingerprint)),
      m_device(methodNamed(m_spec.method).runsOnGpu ? device : Device()),
      m_work(methodNamed(m_spec.method)
                 .estimateWork(m_experiment.setupFor(m_spec, device), m_experiment.dataset->samples.frameCount()))
{
}

void RunJob::execute()
{
    m_control.startClock();
    m_state = State::Running;
    try {
        m_result = trainAndStore();
        m_state = State::Finished;
    } catch (const Cancelled&) {
        m_state = State::Cancelled;
    } catch (const std::exception& error) {
        m_failure = QString::fromStdString(describeFailure(error));
        m_state = State::Failed;
    }
}

RunJob::State RunJob::state() const
{
    const State state = m_state;
    return state == State::Queued && m_control.isCancelled() ? State::Cancelled : state;
}

RunPointer RunJob::trainAndStore()
{
    m_control.checkpoint();
    const Method& method = methodNamed(m_spec.method);
    if (const std::string reason =
            method.whyUnusable(m_experiment.contexts().size(), m_experiment.dataset->samples.framesPerRow());
        !reason.empty()) {
        throw Error(reason);
    }
    const Dataset& dataset = *m_experiment.dataset;
    requireTrainable(dataset, m_experiment.protocol(), m_spec.seed);
    m_experiment.store.requireWritable();
    const Split split = makeSplit(dataset, m_experiment.protocol(), m_spec.seed);
    const DetectorSetup setup = m_experiment.setupFor(m_spec, m_device);
    const std::unique_ptr<Detector> detector = method.makeDetector(setup);
    const CrossValidation folds = CrossValidation::toFillUp(
        split, setup.contextCount, method.estimateWork(setup, countRows(dataset.samples, split.training)));
    m_control.setStage(0, folds.usedFolds + 1);

    TestProbe probe(dataset.samples, split, m_spec.seed, method.givesLikelihood);
    if (method.givesLikelihood || dataset.kind == DataKind::Table) {
        m_monitor.afterRound = [&](std::int64_t step, const FitMonitor::Scorer& scorer) {
            probe.measure(step, scorer, m_control, m_monitor);
        };
    }
    const auto forgetProbe = qScopeGuard([this] { m_monitor.afterRound = nullptr; });
    const CheckpointFolder checkpoints(m_experiment.store, m_key);
    m_monitor.checkpoints = {.load = [checkpoints](std::size_t network) { return checkpoints.load(network); },
                             .save =
                                 [this, checkpoints](std::size_t network, const NamedArrays& state) {
                                     m_control.setNote(checkpoints.save(network, state).toStdString());
                                 }};

    RunRecord record;
    record.summary =
        detector->fit({.samples = dataset.samples, .training = split.training, .validation = split.validation},
                      m_spec.seed, m_control, m_monitor);
    record.crossValidation =
        folds.run(dataset.origins, m_control, [&](const std::vector<Case>& training, const std::vector<Case>& heldOut) {
            const std::unique_ptr<Detector> partial = method.makeDetector(setup);
            FitMonitor unwatched;
            try {
                partial->fit({.samples = dataset.samples, .training = training, .validation = split.validation},
                             m_spec.seed, m_control, unwatched);
            } catch (const Error&) {
                // Of a tiny table, a part may have nothing that varies.
                return std::vector<float>();
            }
            return partial->score(dataset.samples, heldOut, m_control);
        });
    record.summary.stoppedEarly |= folds.usedFolds > 0 && m_control.isStopRequested();
    record.trainSeconds = m_control.activeTime().count() - probe.seconds() + record.summary.resumedSeconds;
    record.testPoints = m_monitor.contents().testPoints;
    record.test = scoreCases(*detector, dataset, split.test, split.roles, m_control);
    record.validation = scoreCases(*detector, dataset, split.validation, {}, m_control);
    record.id = record.summary.stoppedEarly ? m_key + "-stopped" + QString::number(record.summary.steps) : m_key;
    record.spec = m_spec;
    record.dataFingerprint = dataset.fingerprint;
    record.experimentFingerprint = m_fingerprint;
    record.protocol = m_experiment.protocol();
    record.features = dataset.features.values();
    if (const Column* conditions = conditionColumnOf(dataset)) {
        record.conditionColumn = conditions->name;
        record.conditions = conditions->values;
    }
    record.device = QString::fromStdString(m_device.name());
    record.torchVersion = QString::fromStdString(libTorchVersion());
    record.finished = QDateTime::currentDateTimeUtc();
    record.curves = m_monitor.contents().curves;
    m_experiment.store.publish(record, detector->weights());
    if (!record.summary.stoppedEarly) {
        checkpoints.remove();
    }
    return std::make_shared<const RunResult>(std::move(record));
}

QString describeOutcome(const RunJob& job)
{
    const QString name =
        QObject::tr("%1 seed %2: ").arg(withVariant(job.spec().method, job.spec().variant())).arg(job.spec().seed);
    const RunPointer result = job.result();
    if (!result) {
        return name + (job.state() == RunJob::State::Failed ? QObject::tr("failed. %1").arg(job.failure())
                                                            : QObject::tr("cancelled."));
    }
    const RunRecord& record = result->record();
    QString text = name + QObject::tr("mean AUC %1, %2 steps in %3 on %4")
                              .arg(describeAuc(result->meanAuc()), QString::number(record.summary.steps),
                                   describeDuration(record.trainSeconds), record.device);
    if (record.spec.kind == DataKind::Table) {
        text += QObject::tr(", mean AP %1").arg(describeAuc(result->mean(&Metrics::averagePrecision)));
    }
    if (const std::optional<double>& accuracy = record.summary.discriminatorAccuracy) {
        text += QObject::tr(", discriminator accuracy %1").arg(*accuracy, 0, 'f', 4);
    }
    if (record.summary.resumedSeconds > 0) {
        text += QObject::tr(", resumed from a checkpoint");
    }
    const std::string trouble = job.control().note();
    return trouble.empty() ? text : text + QObject::tr(". It had no checkpoints: %1").arg(trouble.c_str());
}

} // namespace oddscope
