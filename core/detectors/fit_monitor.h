#pragma once

#include "core/numeric/ids.h"

#include <cstdint>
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
};

/// The course of one network's training.
struct LossCurve {
    enum class Network : std::uint8_t { Autoencoder, Discriminator };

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
    /// For each of those values, its squared error in the units of the score.
    std::vector<float> errors;
};

/// The few cases to show as previews, taken from the contexts in turn.
std::vector<Case> previewCases(std::span<const Case> validation);

/// A mailbox: a fit posts its course, and any thread reads it.
class FitMonitor {
public:
    struct Contents {
        std::vector<LossCurve> curves;
        std::vector<Reconstruction> previews;
    };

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
