#pragma once

#include "core/detectors/network/network.h"
#include "core/detectors/probabilistic/likelihood_model.h"

namespace oddscope {

/// The deep, orderless neural autoregressive density estimator of Uria, Murray and Larochelle.
///
/// One network sees some of a row's columns, and which those are, and gives the distribution of each other column. It
/// trains on random subsets. A draw is an order of the columns, in which each is predicted from those before it.
class NadeModel : public LikelihoodModel {
public:
    /// Also reads the settings `layers` and `stages`.
    explicit NadeModel(const DetectorSetup& setup);

    static Network::Shape shapeFor(const DetectorSetup& setup);

    void initialise(Random& random, std::size_t rowCount) override;
    [[nodiscard]] std::vector<ParameterBlock> blocks() const override { return m_network.blocks(); }
    [[nodiscard]] NamedTensors namedTensors() const override { return m_network.namedTensors(); }
    [[nodiscard]] std::unique_ptr<Pass> makePass(std::int64_t batchSize, PassUse use) const override;

private:
    class NadePass;

    Network m_network;
    std::int64_t m_mostStages;
};

} // namespace oddscope
