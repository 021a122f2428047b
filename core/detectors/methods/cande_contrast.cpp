#include "core/detectors/detector.h"
#include "core/detectors/methods/autoencoder.h"
#include "core/detectors/methods/context_discriminator.h"
#include "core/detectors/methods/discriminating_autoencoder.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/network_settings.h"
#include "core/detectors/network/backend.h"
#include "core/detectors/network/mapping.h"
#include "core/detectors/network/model.h"
#include "core/detectors/network/network.h"
#include "core/detectors/network/plain_model.h"
#include "core/detectors/network/trainer.h"
#include "core/detectors/registry.h"
#include "core/numeric/message.h"
#include "core/numeric/settings.h"

#include <algorithm>
#include <cmath>

#include <ATen/ATen.h>

namespace oddscope {
namespace {

/// One row in so many is shown in a wrong context.
constexpr std::int64_t rowsPerContrast = 8;
/// The discriminator must find the wrong context this many times less likely than the row's own. Otherwise the row may
/// well be normal there, as where contexts overlap, and it trains as usual.
constexpr double leastOdds = 50;

class ContrastModel : public PlainModel {
public:
    explicit ContrastModel(const DetectorSetup& setup)
        : PlainModel(
              Inputs(setup),
              autoencoderShape(setup, setup.settings.widths("layers"), static_cast<std::int64_t>(setup.contextCount)),
              Objective::Reconstruction, Backend(setup.device))
    {
    }

    [[nodiscard]] std::unique_ptr<Pass> makePass(std::int64_t batchSize, PassUse use) const override;

    /// Both are set before the first step. The discriminator scales its inputs as this model does.
    const Network* discriminator = nullptr;
    at::Tensor meanInputs; ///< [C, W]
};

class ContrastPass : public PlainPass {
public:
    ContrastPass(const ContrastModel& model, std::int64_t batchSize)
        : PlainPass(model, batchSize, PassUse::Training),
          m_model(&model),
          m_own(contexts().narrow(0, 0, batchSize / rowsPerContrast)),
          m_turns(at::arange(m_own.size(0), m_own.options()) + 1),
          m_wanted(at::zeros_like(input()))
    {
    }

protected:
    at::Tensor wantedOutput() override
    {
        const bool isFirst = !m_judge;
        if (isFirst) {
            m_judge = m_model->discriminator->makeFlow(m_own, PassUse::Scoring);
        }
        // The rows are shuffled, so going through the other contexts in turn is as good as drawing one.
        const std::int64_t count = m_model->meanInputs.size(0);
        const at::Tensor wrong = (m_own + 1 + (m_turns + variation()).remainder(count - 1)).remainder_(count);
        const at::Tensor rows = input().narrow(0, 0, m_own.size(0));
        const at::Tensor& logits = m_judge->forward(rows, {.repeatsParameters = !isFirst});
        const at::Tensor isForeign =
            logits.gather(1, m_own.unsqueeze(1)) - logits.gather(1, wrong.unsqueeze(1)) > std::log(leastOdds);
        m_wanted.copy_(input())
            .narrow(0, 0, m_own.size(0))
            .copy_(at::where(isForeign, m_model->meanInputs.index_select(0, wrong), rows));
        m_own.copy_(at::where(isForeign.squeeze(1), wrong, m_own));
        return m_wanted;
    }

private:
    const ContrastModel* m_model;
    at::Tensor m_own; ///< a view of the first contexts
    at::Tensor m_turns;
    at::Tensor m_wanted;
    std::unique_ptr<Flow> m_judge;
};

std::unique_ptr<Pass> ContrastModel::makePass(std::int64_t batchSize, PassUse use) const
{
    return use == PassUse::Training && network().addedFilm().value.size(0) == 0 && batchSize >= rowsPerContrast
               ? std::make_unique<ContrastPass>(*this, batchSize)
               : PlainModel::makePass(batchSize, use);
}

class CandeContrast : public DiscriminatingAutoencoder {
public:
    explicit CandeContrast(const DetectorSetup& setup)
        : DiscriminatingAutoencoder(setup, std::make_unique<ContrastModel>(setup), ContextDiscriminator::usualWidth)
    {
    }

protected:
    void condition(Network& network, const TrainingData& data, FitSession& session) override
    {
        const std::int64_t count = network.conditions().size(0);
        AutoencoderDetector::condition(network, data, session);
        discriminator().fit(data, session);
        auto& model = modelAs<ContrastModel>();
        model.discriminator = &discriminator().network();
        model.meanInputs =
            discriminator().scorer().evaluator().contextMeansOf(data, count, *session.control, &Pass::input);
    }
};

} // namespace

Method candeContrast()
{
    std::vector<SettingSpec> specs = candeSettings();
    std::ranges::find(specs, "steps", &SettingSpec::key)->defaults.standard = "3200";
    addDiscriminatorSettings(specs, {"500", "0", "1000"});
    return {.name = "cande-contrast",
            .title = Core::tr("CANDE contrast"),
            .summary = Core::tr("CANDE that is also shown samples in wrong contexts, and learns to rebuild only that "
                                "context's mean for them."),
            .settings = specs,
            .fewestContexts = 2,
            .takesNewContexts = true,
            .estimateWork =
                [](const DetectorSetup& setup, std::size_t rowCount) {
                    return autoencoderWork(setup, rowCount) +
                           ContextDiscriminator::work(setup, ContextDiscriminator::usualWidth, rowCount);
                },
            .makeDetector = [](const DetectorSetup& setup) { return std::make_unique<CandeContrast>(setup); }};
}

} // namespace oddscope
