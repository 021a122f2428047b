#include "core/detectors/network/trainer.h"

#include "core/numeric/text.h"

#include <ATen/ATen.h>

#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

/// A loss this many times the untrained network's is past recovery. It often stays finite, so NaN alone is no test.
constexpr double divergenceFactor = 1000;

constexpr std::size_t mostValidationRows = 32'768;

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

/// As Network::inputScaling(), from the training frames alone. All frames of a row are scaled alike.
at::Tensor standardScaling(const TrainingData& data, JobControl& control)
{
    const std::size_t width = data.samples.frameWidth();
    std::vector<double> sums(width);
    std::vector<double> squares(width);
    double count = 0;
    for (const Case& source : data.training) {
        control.checkpoint();
        const std::span<const float> frames = data.samples.frames(source.sample);
        for (std::size_t start = 0; start < frames.size(); start += width) {
            count += 1;
#pragma omp simd
            for (std::size_t i = 0; i < width; ++i) {
                sums[i] += frames[start + i];
                squares[i] += double{frames[start + i]} * frames[start + i];
            }
        }
    }
    const at::Tensor mean = at::tensor(sums) / count;
    const at::Tensor variance = (at::tensor(squares) / count) - mean.square();
    // What is constant in training is only shifted.
    const at::Tensor factor = at::where(variance > 1e-6, variance.rsqrt(), 1.0);
    return at::stack({mean, factor}).repeat({1, static_cast<std::int64_t>(data.samples.framesPerRow())});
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

double trainingWork(const Network::Shape& shape, const LossCurve& curve, const Settings& settings, std::size_t rowCount)
{
    const double usedRows = std::max(1.0, static_cast<double>(rowCount) * settings.real("train_share"));
    const TrainingPlan plan = planFor(curve, settings, static_cast<std::size_t>(usedRows));
    const double weights = std::inner_product(shape.widths.begin() + 1, shape.widths.end(), shape.widths.begin(), 0.0);
    return weights * static_cast<double>(plan.steps * plan.batchSize);
}

Trainer::Trainer(Network& network, const LossCurve& curve, const TrainingData& data, FitSession& session)
    : m_network(&network),
      m_session(&session),
      m_objective(isDiscriminator(curve) ? Objective::Context : Objective::Reconstruction),
      m_source(network.backend().rowsOf(data.samples)),
      m_validation(someRowsOf(data.samples, data.validation, mostValidationRows)),
      m_plan(planFor(curve, *session.settings, countRows(data.samples, data.training))),
      m_stepper(network, m_objective, m_plan, *m_source, rowsOf(data.samples, data.training),
                randomFor(curve, session, "batches")),
      m_evaluator(network, m_objective),
      m_curve(session.monitor->addCurve(curve))
{
    Random random = randomFor(curve, session, "weights");
    network.initialise(random);
    if (network.inputScaling().defined()) {
        network.inputScaling().copy_(standardScaling(data, *session.control));
    }
    session.plannedWork += static_cast<double>(m_plan.steps) * static_cast<double>(network.flat().value.numel());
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
        m_session->finishedWork += static_cast<double>(m_network->flat().value.numel());
        m_session->control->setProgress(m_session->finishedWork / m_session->plannedWork);
        m_session->control->checkpoint();
        return !shouldStop();
    };
    double lossSum = 0;
    do {
        const std::int64_t count = std::min(Stepper::chunkSize, end - m_stepper.stepsTaken());
        for (const double loss : m_stepper.take(count, afterStep)) {
            checkForDivergence(loss);
            lossSum += loss;
        }
    } while (m_stepper.stepsTaken() < end && !shouldStop());

    LossPoint point = validate();
    checkForDivergence(point.validation);
    point.training = lossSum / static_cast<double>(point.step - start);
    m_session->monitor->addPoint(m_curve, point);
    if (!m_bestWeights.defined() || isBetter(point, m_best)) {
        m_best = point;
        m_bestWeights = m_network->flat().value.clone();
    }
}

LossPoint Trainer::finish()
{
    m_network->flat().value.copy_(m_bestWeights);
    m_session->summary.steps += m_stepper.stepsTaken();
    m_session->summary.stoppedEarly |= m_stepper.stepsTaken() < m_plan.steps;
    return m_best;
}

bool Trainer::shouldStop() const
{
    return m_session->control->isStopRequested() && m_bestWeights.defined();
}

LossPoint Trainer::validate()
{
    const at::Tensor lossSum = m_network->backend().zeros({}, at::kDouble);
    const at::Tensor correct = at::zeros_like(lossSum);
    m_evaluator.run(*m_source, m_validation, *m_session->control,
                    [&](const Pass& pass, std::int64_t /*first*/, std::int64_t count) {
                        lossSum.add_(pass.losses().narrow(0, 0, count).sum());
                        if (m_objective == Objective::Context) {
                            correct.add_(pass.output().argmax(1).eq(pass.contexts()).narrow(0, 0, count).sum());
                        }
                    });
    const auto rowCount = static_cast<double>(m_validation.size());
    LossPoint point;
    point.step = m_stepper.stepsTaken();
    point.validation = lossSum.item<double>() / rowCount;
    if (m_objective == Objective::Context) {
        point.accuracy = correct.item<double>() / rowCount;
    }
    return point;
}

void Trainer::checkForDivergence(double loss)
{
    if (!m_firstLoss) {
        m_firstLoss = loss;
    }
    if (!std::isfinite(loss) || loss > divergenceFactor * *m_firstLoss) {
        throw Error("Training diverged: the loss grew to over " + exactText(divergenceFactor) +
                    " times its first value. Lower " + m_plan.rateKey + ", which is " + exactText(m_plan.peakRate) +
                    ".");
    }
}

} // namespace oddscope
