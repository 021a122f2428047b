#pragma once

#include "core/detectors/detector.h"
#include "core/detectors/methods/autoencoder.h"
#include "core/detectors/methods/context_discriminator.h"
#include "core/detectors/network/plain_model.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/points.h"
#include "core/numeric/sample_array.h"

#include <cstdint>
#include <memory>
#include <span>

namespace oddscope {

/// An autoencoder that is stored and inspected together with a context discriminator.
class DiscriminatingAutoencoder : public AutoencoderDetector {
public:
    DiscriminatingAutoencoder(const DetectorSetup& setup, std::unique_ptr<PlainModel> autoencoder,
                              std::int64_t embeddingWidth)
        : AutoencoderDetector(setup, std::move(autoencoder)), m_discriminator(setup, embeddingWidth)
    {
    }

    Placement embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        Points points = m_discriminator.embed(space, samples, cases, control);
        return points.width > 0 ? Placement{.means = std::move(points)}
                                : AutoencoderDetector::embed(space, samples, cases, control);
    }

    [[nodiscard]] NamedArrays weights() const override
    {
        NamedArrays arrays = AutoencoderDetector::weights();
        m_discriminator.store(arrays);
        return arrays;
    }

    void load(const NamedArrays& weights) override
    {
        AutoencoderDetector::load(weights);
        m_discriminator.load(weights);
    }

protected:
    [[nodiscard]] ContextDiscriminator& discriminator() { return m_discriminator; }

private:
    ContextDiscriminator m_discriminator;
};

} // namespace oddscope
