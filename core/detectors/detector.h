#pragma once

#include "core/detectors/conditioning.h"
#include "core/detectors/device.h"
#include "core/detectors/fit_monitor.h"
#include "core/numeric/field.h"
#include "core/numeric/job_control.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/points.h"
#include "core/numeric/sample_array.h"
#include "core/numeric/settings.h"

namespace oddscope {

/// What the values of a row are: from the end, categories as one-hot groups, before them those that are 0 or 1, and
/// all the rest numbers.
struct RowLayout {
    std::int64_t binaryCount = 0;
    std::vector<std::int64_t> groupWidths{};
    /// In a table's rows, a value whose lowest bit is set only stands in for a missing one. A model may take it as
    /// input, but is not judged on it.
    bool isOfTable = false;
    bool trainsWithGaps = false;
};

/// All that fixes a detector's shape.
struct DetectorSetup {
    Settings settings;
    std::size_t rowWidth = 0;
    std::size_t contextCount = 0;
    Device device;
    DataKind kind = DataKind::Images;
    /// Tables only. With them, `rowWidth` is a guess for estimates: the detector encodes the rows as training shows.
    std::vector<Field> fields{};
    RowLayout layout{};
    std::size_t framesPerRow = 1;
    /// Contexts that came after training. They follow the others, and `contextCount` leaves them out.
    std::size_t addedContextCount = 0;
};

/// What a fit may look at. It holds no test sample and no novelty label. Each context occurs in both lists.
struct TrainingData {
    SampleArray samples;
    std::vector<Case> training;
    std::vector<Case> validation;
};

struct FitSummary {
    /// Optimiser steps of all networks together.
    std::int64_t steps = 0;
    /// The fit ended at JobControl::requestStop(), before its planned length.
    bool stoppedEarly = false;
    /// The share of validation rows whose context the discriminator names correctly, where there is one.
    std::optional<double> discriminatorAccuracy;
    /// What the checkpoints that it went on from had taken to train.
    double resumedSeconds = 0;
};

/// A way in which a detector sees samples as points.
enum class Space : std::uint8_t {
    Embedding,  ///< the discriminator's last hidden layer
    Bottleneck, ///< an autoencoder's narrowest layer
    Latent,     ///< a DGP's or a VAE's, which can be decoded
    Input,      ///< the values themselves; of a sound, pooled as by inputPoints()
    Logits,     ///< the discriminator's output, one for each context
};

/// Where some cases lie in a Space. Of width 0 where a detector has no such space.
struct Placement {
    Points means{};
    /// In the latent space only.
    Points deviations{};
};

constexpr std::size_t poolingCount = 3;

/// Each case's one frame. Or `isPooled`, three numbers in dB for each band of a sound: its mean over time, its maximum,
/// and its mean squared change from frame to frame.
Points inputPoints(const SampleArray& samples, std::span<const Case> cases, bool isPooled, JobControl& control);

/// Inverse length scales, as automatic relevance determination found them. Empty where a model has none.
struct Relevance {
    std::vector<float> ofInputs{};
    std::vector<float> ofLatents{};
};

/// A novelty detector. It is made, used and destroyed on one thread, and uses one core.
class Detector {
public:
    virtual ~Detector() = default;

    /// The result depends on the setup, the data and the seed alone. Throws Error if training fails.
    virtual FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor) = 0;

    /// A score per case; higher is more novel. A score does not depend on the other cases.
    virtual std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) = 0;

    virtual Reconstruction reconstruct(const SampleArray& samples, Case source) = 0;

    /// A sample of several rows lies at their mean. This base has the input space alone.
    virtual Placement embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control);
    /// One row for each point of the latent space, without errors. `samples` gives the form of a row.
    virtual std::vector<Reconstruction> decode(const SampleArray& /*samples*/, std::span<const float> /*points*/,
                                               ContextId /*context*/)
    {
        return {};
    }
    [[nodiscard]] virtual Relevance relevance(const SampleArray& /*samples*/) const { return {}; }

    [[nodiscard]] virtual Conditioning conditioning() const { return {}; }
    /// Until it is called with nothing, the blend stands in for its first context. That needs conditioning().
    virtual void blendContexts(std::optional<ContextBlend> /*blend*/) {}

    [[nodiscard]] virtual NamedArrays weights() const = 0;
    /// Stands in for fit(). Throws Error if the weights are not those of a detector with this setup.
    virtual void load(const NamedArrays& weights) = 0;

    /// Loads weights that lack the setup's last added context, and learns that one from `data`, which holds no other.
    /// The scores in the other contexts stay as they were. It needs Method::takesNewContexts.
    virtual void extend(const NamedArrays& weights, const TrainingData& data, JobControl& control);
};

} // namespace oddscope
