#include "core/detectors/network/trainer.h"

#include "core/numeric/text.h"

#include <ATen/ATen.h>

#include <cmath>
#include <numeric>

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
        const std::int64_t count = m_firstLoss ? std::min(Stepper::chunkSize, end - m_stepper.stepsTaken()) : 1;
        const std::vector<float> losses = m_stepper.take(count, afterStep);
        const double divergence = m_stepper.divergence();
        m_firstDivergence = m_firstLoss ? m_firstDivergence : divergence;
        for (const double loss : losses) {
            checkForDivergence(loss + std::max(divergence - m_firstDivergence, 0.0));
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
    m_session->monitor->addPoint(m_curve, point);
    if (m_bestWeights.empty() || m_model->keepsLastWeights() || isBetter(point, m_best)) {
        m_best = point;
        m_bestWeights.clear();
        for (const ParameterBlock& block : m_model->blocks()) {
            m_bestWeights.push_back(block.parameter.value.clone());
        }
    }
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
    const double largest = isBounded ? largestRowFactor * m_firstLoss.value_or(1) : HUGE_VAL;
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
    if (!m_firstLoss) {
        // A log-likelihood can start near 0 or below, and swings more.
        m_firstLoss = m_kind == LossCurve::Network::Likelihood ? std::abs(loss) + 10 : loss;
    }
    const double factor = m_plan.peakRate >= 1 ? divergenceFactorAtWildRates : divergenceFactor;
    if (!std::isfinite(loss) || loss > factor * *m_firstLoss) {
        throw Error("Training diverged: the loss grew to over " + exactText(factor) + " times its first value. Lower " +
                    m_plan.rateKey + ", which is " + exactText(m_plan.peakRate) + ".");
    }
}

} // namespace oddscope
