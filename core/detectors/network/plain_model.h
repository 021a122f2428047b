#pragma once

#include "core/detectors/network/model.h"
#include "core/detectors/network/network_flow.h"

namespace oddscope {

/// What a network learns to give out for a row.
enum class Objective : std::uint8_t {
    Reconstruction, ///< the row itself, by the mean squared error of the values that are there
    Context,        ///< the row's context, by cross-entropy
};

/// One network with nothing random about it: an autoencoder or a discriminator.
class PlainModel : public Model {
public:
    PlainModel(Inputs inputs, const Network::Shape& shape, Objective objective, const Backend& backend);

    void initialise(Random& random, std::size_t rowCount) override { m_network.initialise(random, rowCount); }
    [[nodiscard]] std::vector<ParameterBlock> blocks() const override { return m_network.blocks(); }
    [[nodiscard]] NamedTensors namedTensors() const override { return m_network.namedTensors(); }
    [[nodiscard]] std::unique_ptr<Pass> makePass(std::int64_t batchSize, PassUse use) const override;

    [[nodiscard]] std::vector<Mapping*> mappings() override { return {&m_network}; }

    [[nodiscard]] Network& network() { return m_network; }
    [[nodiscard]] const Network& network() const { return m_network; }
    [[nodiscard]] Objective objective() const { return m_objective; }

private:
    Network m_network;
    Objective m_objective;
};

class PlainPass : public Pass {
public:
    PlainPass(const PlainModel& model, std::int64_t batchSize, PassUse use);

    void forward() override;
    void backward() override { m_flow.backward(nullptr); }
    /// For a discriminator, the mean is its logits.
    Prediction predict() override;

    [[nodiscard]] const NetworkFlow& flow() const { return m_flow; }
    [[nodiscard]] NetworkFlow& flow() { return m_flow; }

protected:
    /// What an autoencoder should give out for the batch. It may change the batch's contexts first.
    virtual at::Tensor wantedOutput() { return input(); }
    /// What the network gets of the batch.
    virtual at::Tensor shownInput() { return input(); }

private:
    const PlainModel* m_model;
    NetworkFlow m_flow;
    at::Tensor m_target;
};

} // namespace oddscope
