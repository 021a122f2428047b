#include "core/detectors/detector.h"
#include "core/detectors/methods/autoencoder.h"
#include "core/detectors/methods/network_settings.h"
#include "core/detectors/network/backend.h"
#include "core/detectors/network/model.h"
#include "core/detectors/network/network.h"
#include "core/detectors/network/plain_model.h"
#include "core/detectors/registry.h"

#include "core/detectors/methods/methods.h"
#include "core/numeric/message.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

Network::Shape interpolatingShape(const DetectorSetup& setup)
{
    Network::Shape shape =
        autoencoderShape(setup, setup.settings.widths("layers"), static_cast<std::int64_t>(setup.contextCount));
    shape.widths.back() = static_cast<std::int64_t>(setup.rowWidth / setup.framesPerRow);
    shape.widths.front() -= shape.widths.back();
    return shape;
}

class InterpolatingPass : public PlainPass {
public:
    InterpolatingPass(const PlainModel& model, std::int64_t batchSize, PassUse use)
        : PlainPass(model, batchSize, use),
          m_width(model.network().layers().back().bias.value.size(0)),
          m_start(input().size(1) / m_width / 2 * m_width)
    {
    }

    /// NaN for all frames but the centre.
    Prediction predict() override
    {
        const auto widened = [this](const at::Tensor& centre) {
            return at::constant_pad_nd(centre, {m_start, input().size(1) - m_start - m_width}, NAN);
        };
        const Prediction centre = PlainPass::predict();
        return {.mean = widened(centre.mean), .errors = widened(centre.errors)};
    }

protected:
    at::Tensor wantedOutput() override { return input().narrow(1, m_start, m_width).contiguous(); }
    at::Tensor shownInput() override
    {
        return at::cat({input().slice(1, 0, m_start), input().slice(1, m_start + m_width)}, 1);
    }

private:
    /// Of the centre frame in a row.
    std::int64_t m_width;
    std::int64_t m_start;
};

class InterpolatingModel : public PlainModel {
public:
    explicit InterpolatingModel(const DetectorSetup& setup)
        : PlainModel(Inputs(setup), interpolatingShape(setup), Objective::Reconstruction, Backend(setup.device))
    {
    }

    [[nodiscard]] std::unique_ptr<Pass> makePass(std::int64_t batchSize, PassUse use) const override
    {
        return std::make_unique<InterpolatingPass>(*this, batchSize, use);
    }
};

} // namespace

Method candeInterpolate()
{
    return {.name = "cande-interpolate",
            .title = Core::tr("CANDE interpolate"),
            .summary = Core::tr(
                "CANDE that predicts a window's centre frame from the others, and so cannot copy a sudden sound."),
            .settings = candeSettings(),
            .takesNewContexts = true,
            .fewestFramesPerRow = 3,
            .estimateWork = autoencoderWork,
            .makeDetector = [](const DetectorSetup& setup) {
                return std::make_unique<AutoencoderDetector>(setup, std::make_unique<InterpolatingModel>(setup));
            }};
}

} // namespace oddscope
