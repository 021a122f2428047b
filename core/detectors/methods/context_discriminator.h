#pragma once

#include "core/detectors/detector.h"
#include "core/detectors/methods/model_detector.h"
#include "core/detectors/network/model.h"
#include "core/detectors/network/network.h"
#include "core/detectors/network/plain_model.h"
#include "core/detectors/network/trainer.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/points.h"
#include "core/numeric/sample_array.h"

#include <cstdint>
#include <span>

namespace oddscope {

/// A network that learns to tell the contexts apart: a part of several methods.
class ContextDiscriminator {
public:
    /// That of its last hidden layer, where a method does not name one.
    static constexpr std::int64_t usualWidth = 64;

    ContextDiscriminator(const DetectorSetup& setup, std::int64_t embeddingWidth);

    /// Its part of Method::estimateWork.
    static double work(const DetectorSetup& setup, std::int64_t embeddingWidth, std::size_t rowCount);

    /// Sets the session's discriminator accuracy.
    void fit(const TrainingData& data, FitSession& session);
    /// [C, P]: the mean embedding of each context's training rows.
    at::Tensor meanEmbeddings(const TrainingData& data, JobControl& control);
    /// Of width 0 unless `space` is the embedding or the logits.
    Points embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control);
    /// [B, 1]: for each row of a pass after forward(), the logarithm of the odds against its own context. Unlike a
    /// probability, it keeps its order where the network is all but sure.
    static at::Tensor logOddsAgainst(Pass& pass);
    /// [B, inputs]: the gradient of that by the scaled input.
    static at::Tensor slopeOfOdds(Pass& pass);

    void store(NamedArrays& arrays) const;
    void load(const NamedArrays& arrays);

    [[nodiscard]] ModelScorer& scorer() { return m_scorer; }
    [[nodiscard]] const Network& network() const { return dynamic_cast<const PlainModel&>(m_scorer.model()).network(); }

private:
    ModelScorer m_scorer;
    std::int64_t m_contextCount;
};

} // namespace oddscope
