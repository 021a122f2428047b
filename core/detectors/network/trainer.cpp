#include "core/detectors/network/trainer.h"

#include "core/numeric/message.h"
#include "core/numeric/text.h"

#include <ATen/ATen.h>

#include <cmath>
#include <numeric>
#include <utility>

namespace oddscope {
namespace {

/// A loss this many times the untrained network's is past recovery. It often stays finite, so NaN alone is no test.
constexpr double divergenceFactor = 1000;
/// From a rate of 1, each step moves a weight by more than its size. The loss can then fall again, but only because
/// the units have died, so far less growth is enough.
constexpr double divergenceFactorAtWildRates = 3;
/// In a table or a likelihood, one wild row could outweigh all others, so its validation loss counts up to this many
/// times the untrained model's.
constexpr double largestRowFactor = 100;

bool isDiscriminator(const LossCurve& curve)
{
    return curve.network == LossCurve::Network::Discriminator;
}

TrainingPlan planFor(const LossCurve& curve, const Settings& settings, std::size_t rowCount)
{
    return {settings, isDiscriminator(curve) ? "discriminator_" : "", rowCount};
}

Random randomFor(const LossCurve& curve, const FitSession& session, const std::string& purpose)
{
    return {session.seed, purpose + (isDiscriminator(curve) ? " discriminator" : " autoencoder") +
                              (curve.context ? exactText(curve.context->index()) : "")};
}

std::vector<Case> shareOfEachContext(std::vector<Case> cases, double share, Random& random)
{
    std::map<ContextId, double> wanted;
    for (const Case& source : cases) {
        wanted[source.context] += 1;
    }
    for (auto& [context, count] : wanted) {
        count = std::ceil(count * share);
    }
    random.shuffle(cases);
    std::erase_if(cases, [&wanted](const Case& source) { return wanted[source.context]-- <= 0; });
    return cases;
}

bool isBetter(const LossPoint& point, const LossPoint& best)
{
    return point.accuracy == best.accuracy ? point.validation < best.validation : point.accuracy > best.accuracy;
}

} // namespace

TrainingData shareOf(const TrainingData& data, const FitSession& session)
{
    const double share = session.settings->real("train_share");
    Random random(session.seed, "train share");
    return {.samples = data.samples,
            .training = shareOfEachContext(data.training, share, random),
            .validation = shareOfEachContext(data.validation, share, random)};
}

double trainingWork(double multiplyAddsPerRow, const LossCurve& curve, const Settings& settings, std::size_t rowCount)
{
    const double usedRows = std::max(1.0, static_cast<double>(rowCount) * settings.real("train_share"));
    const TrainingPlan plan = planFor(curve, settings, static_cast<std::size_t>(usedRows));
    // What a step costs however small the model is.
    constexpr double overhead = 1e6;
    return ((multiplyAddsPerRow * static_cast<double>(plan.batchSize)) + overhead) * static_cast<double>(plan.steps);
}

Trainer::Trainer(Model& model, const LossCurve& curve, const TrainingData& data, FitSession& session)
    : m_model(&model),
      m_session(&session),
      m_kind(curve.network),
      m_source(model.backend().rowsOf(data.samples)),
      m_validation(someRowsOf(data.samples, data.validation, model.mostValidationRows())),
      m_plan(planFor(curve, *session.settings, countRows(data.samples, data.training))),
      m_stepper(model, m_plan, *m_source, rowsOf(data.samples, data.training), randomFor(curve, session, "batches")),
      m_evaluator(model, PassUse::Estimating),
      m_curve(session.monitor->addCurve(curve))
{
    Random random = randomFor(curve, session, "weights");
    model.initialise(random, countRows(data.samples, data.training));
    model.fitScaling(data, *session.control);
    for (const ParameterBlock& block : model.blocks()) {
        m_parameterCount += static_cast<double>(block.parameter.value.numel());
    }
    session.plannedWork += static_cast<double>(m_plan.steps) * m_parameterCount;
}

bool Trainer::isDone() const
{
    return m_stepper.stepsTaken() == m_plan.steps || shouldStop();
}

void Trainer::runRound()
{
    const std::optional<Checkpoints>& checkpoints = m_session->monitor->checkpoints;
    if (checkpoints && stepsTaken() == 0) {
        m_nextSave = checkpoints->seconds;
        if (const NamedArrays state = checkpoints->load(m_curve); !state.empty()) {
            resume(state);
            return;
        }
    }
    const JobControl::Seconds start = m_session->control->activeTime();
    const bool isWhole = trainRound();
    m_history.seconds += (m_session->control->activeTime() - start).count();
    if (checkpoints && isWhole && m_history.seconds >= m_nextSave) {
        save(*checkpoints);
    }
}

bool Trainer::trainRound()
{
    const std::int64_t start = m_stepper.stepsTaken();
    const std::int64_t end = std::min(start + m_plan.stepsPerRound, m_plan.steps);
    const auto afterStep = [this] {
        m_session->finishedWork += m_parameterCount;
        m_session->control->setProgress(m_session->finishedWork / m_session->plannedWork);
        m_session->control->checkpoint();
        return !shouldStop();
    };
    double lossSum = 0;
    double divergenceSum = 0;
    do {
        // The first step goes alone, for its divergence to be that of the untrained model.
        const std::int64_t count = m_history.firstLoss ? std::min(Stepper::chunkSize, end - m_stepper.stepsTaken()) : 1;
        const std::vector<float> losses = m_stepper.take(count, afterStep);
        const double divergence = m_stepper.divergence();
        m_history.firstDivergence = m_history.firstLoss ? m_history.firstDivergence : divergence;
        for (const double loss : losses) {
            checkForDivergence(loss + std::max(divergence - m_history.firstDivergence, 0.0));
            lossSum += loss;
            divergenceSum += divergence;
        }
    } while (m_stepper.stepsTaken() < end && !shouldStop());

    LossPoint point = validate();
    checkForDivergence(point.validation);
    if (divergenceSum > 0) {
        point.divergence = divergenceSum / static_cast<double>(point.step - start);
    }
    point.training = lossSum / static_cast<double>(point.step - start);
    if (record(point)) {
        keepWeights();
    }
    return point.step == end;
}

bool Trainer::record(const LossPoint& point)
{
    const bool isBest = m_history.points.empty() || m_model->keepsLastWeights() || isBetter(point, m_best);
    m_best = isBest ? point : m_best;
    m_history.points.push_back(point);
    m_session->monitor->addPoint(m_curve, point);
    return isBest;
}

void Trainer::keepWeights()
{
    m_bestWeights.clear();
    for (const ParameterBlock& block : m_model->blocks()) {
        m_bestWeights.push_back(block.parameter.value.clone());
    }
}

void Trainer::save(const Checkpoints& checkpoints)
{
    // On a slow disk, saving takes a fiftieth of the time at most.
    constexpr double trainingPerSaving = 50;
    const JobControl::Seconds start = m_session->control->activeTime();
    NamedArrays state;
    m_model->store(state, "model.");
    m_stepper.store(state);
    m_history.store(state);
    for (std::size_t block = 0; block < m_bestWeights.size(); ++block) {
        state["best." + std::to_string(block)] = toArray(m_bestWeights[block]);
    }
    checkpoints.save(m_curve, state);
    m_nextSave = m_history.seconds +
                 std::max(checkpoints.seconds, trainingPerSaving * (m_session->control->activeTime() - start).count());
}

void Trainer::resume(const NamedArrays& state)
{
    m_history = TrainingHistory::load(state);
    const std::int64_t steps = std::clamp<std::int64_t>(m_history.points.back().step, 1, m_plan.steps);
    m_model->load(state, "model.");
    m_stepper.resume(state, steps, *m_session->control);
    keepWeights();
    for (std::size_t block = 0; block < m_bestWeights.size(); ++block) {
        copyNamed(state, "best." + std::to_string(block), m_bestWeights[block]);
    }
    for (const LossPoint& point : std::exchange(m_history.points, {})) {
        record(point);
    }
    m_nextSave += m_history.seconds;
    m_session->finishedWork += static_cast<double>(steps) * m_parameterCount;
    m_session->summary.resumedSeconds += m_history.seconds;
}

LossPoint Trainer::finish()
{
    auto best = m_bestWeights.begin();
    for (const ParameterBlock& block : m_model->blocks()) {
        block.parameter.value.copy_(*best++);
    }
    m_session->summary.steps += m_stepper.stepsTaken();
    m_session->summary.stoppedEarly |= m_stepper.stepsTaken() < m_plan.steps;
    return m_best;
}

bool Trainer::shouldStop() const
{
    return m_session->control->isStopRequested() && !m_bestWeights.empty();
}

LossPoint Trainer::validate()
{
    const at::Tensor lossSum = m_model->backend().zeros({}, at::kDouble);
    const at::Tensor correct = at::zeros_like(lossSum);
    const bool isBounded = m_kind == LossCurve::Network::Likelihood || m_model->inputs().layout.isOfTable;
    const double largest = isBounded ? largestRowFactor * m_history.firstLoss.value_or(1) : HUGE_VAL;
    m_evaluator.run(*m_source, m_validation, *m_session->control,
                    [&](Pass& pass, std::int64_t /*first*/, std::int64_t count) {
                        pass.forward();
                        lossSum.add_(pass.losses().narrow(0, 0, count).clamp_max(largest).sum());
                        if (m_kind == LossCurve::Network::Discriminator) {
                            correct.add_(pass.predict().mean.argmax(1).eq(pass.contexts()).narrow(0, 0, count).sum());
                        }
                    });
    const auto rowCount = static_cast<double>(m_validation.size());
    LossPoint point;
    point.step = m_stepper.stepsTaken();
    point.validation = lossSum.item<double>() / rowCount;
    if (m_kind == LossCurve::Network::Discriminator) {
        point.accuracy = correct.item<double>() / rowCount;
    }
    return point;
}

void Trainer::checkForDivergence(double loss)
{
    if (!m_history.firstLoss) {
        // A log-likelihood can start near 0 or below, and swings more.
        m_history.firstLoss = m_kind == LossCurve::Network::Likelihood ? std::abs(loss) + 10 : loss;
    }
    const double factor = m_plan.peakRate >= 1 ? divergenceFactorAtWildRates : divergenceFactor;
    if (!std::isfinite(loss) || loss > factor * *m_history.firstLoss) {
        throw Error(
            Core::tr("Training diverged: the loss grew to over %1 times its first value. Lower %2, which is %3.")
                .with(factor, m_plan.rateKey, m_plan.peakRate));
    }
}

} // namespace oddscope
