#pragma once

#include "core/detectors/checkpoints.h"
#include "core/numeric/ids.h"

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace oddscope {

struct LossPoint {
    std::int64_t step = 0;
    /// The mean over the steps since the point before.
    double training = 0;
    double validation = 0;
    /// On the validation samples; classifiers only.
    std::optional<double> accuracy;
    /// The KL term of the ELBO per training row, which `training` leaves out; variational models only.
    std::optional<double> divergence{};
};

/// How a model in training does on test samples. It is for display alone.
struct TestPoint {
    std::int64_t step = 0;
    /// Of training alone.
    double seconds = 0;
    /// The mean over the contexts that have one.
    std::optional<double> averagePrecision;
    /// For the methods whose score is minus a log-likelihood.
    std::optional<double> meanLogLikelihood;
};

/// The course of one network's training.
struct LossCurve {
    /// Their losses are the mean squared error, the cross-entropy, and minus the log-likelihood of a row.
    enum class Network : std::uint8_t { Autoencoder, Discriminator, Likelihood };

    Network network = Network::Autoencoder;
    /// Set where the network serves one context only.
    std::optional<ContextId> context{};
    std::vector<LossPoint> points{};
};

/// A sample as a model rebuilds it.
struct Reconstruction {
    Case source;
    /// In the units of the data.
    std::vector<float> frames;
    /// For each of those values, its part in the score, from 0 for a perfect prediction.
    std::vector<float> errors;
    /// For each, the deviation that the model predicts; for a table's category, the chance that it is another one.
    /// Empty where the model has none.
    std::vector<float> deviations{};
};

/// The few cases to show as previews, taken from the contexts in turn.
std::vector<Case> previewCases(std::span<const Case> validation);

/// A mailbox: a fit posts its course, and any thread reads it.
class FitMonitor {
public:
    struct Contents {
        std::vector<LossCurve> curves;
        std::vector<Reconstruction> previews;
        std::vector<TestPoint> testPoints;
    };

    /// Quick scores from the weights as they are, for samples of the array that is being fitted.
    using Scorer = std::function<std::vector<float>(std::span<const Case>)>;
    /// A fit calls this, if it is set, after each round. Set it before the fit.
    std::function<void(std::int64_t step, const Scorer& scorer)> afterRound;

    /// Set them before the fit, if at all.
    std::optional<Checkpoints> checkpoints;

    /// Returns the number by which addPoint() knows the curve.
    std::size_t addCurve(LossCurve curve)
    {
        const std::scoped_lock lock(m_mutex);
        m_contents.curves.push_back(std::move(curve));
        return m_contents.curves.size() - 1;
    }

    void addPoint(std::size_t curve, const LossPoint& point)
    {
        const std::scoped_lock lock(m_mutex);
        m_contents.curves.at(curve).points.push_back(point);
        ++m_revision;
    }

    void addTestPoint(const TestPoint& point)
    {
        const std::scoped_lock lock(m_mutex);
        m_contents.testPoints.push_back(point);
        ++m_revision;
    }

    void setPreviews(std::vector<Reconstruction> previews)
    {
        const std::scoped_lock lock(m_mutex);
        m_contents.previews = std::move(previews);
        ++m_revision;
    }

    [[nodiscard]] Contents contents() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_contents;
    }

    /// Grows with every change, so that a reader can skip the copy.
    [[nodiscard]] std::uint64_t revision() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_revision;
    }

private:
    mutable std::mutex m_mutex;
    Contents m_contents;
    std::uint64_t m_revision = 0;
};

} // namespace oddscope
