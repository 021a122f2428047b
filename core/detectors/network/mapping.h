#pragma once

#include "core/detectors/conditioning.h"
#include "core/detectors/network/backend.h"
#include "core/numeric/random.h"

#include <optional>

namespace oddscope {

struct Parameter {
    at::Tensor value;
    at::Tensor gradient;

    static Parameter zeros(const Backend& backend, at::IntArrayRef shape)
    {
        return {.value = backend.zeros(shape), .gradient = backend.zeros(shape)};
    }

    /// A view of a flat parameter.
    [[nodiscard]] Parameter part(std::int64_t start, at::IntArrayRef shape) const
    {
        const std::int64_t count = c10::multiply_integers(shape);
        return {.value = value.narrow(0, start, count).view(shape),
                .gradient = gradient.narrow(0, start, count).view(shape)};
    }
};

/// Contiguous parameters that the optimiser treats alike.
struct ParameterBlock {
    Parameter parameter;
    /// They keep their first values for this share of the steps.
    double heldShare = 0;
};

using NamedTensors = std::vector<std::pair<std::string, at::Tensor>>;

enum class PassUse : std::uint8_t {
    Training,
    Estimating, ///< as for scoring, but with fewer Monte Carlo draws
    Scoring,
};

/// One Monte Carlo draw. Equal numbers give equal noise.
struct Draw {
    std::uint64_t number = 0;
    /// The input and the parameters are those of the call before, so what is not random need not be computed again.
    bool repeatsInput = false;
    /// The parameters and the blend are those of the call before.
    bool repeatsParameters = false;
    /// [1]: in training, Noise::windowOf() the number, on the device.
    const at::Tensor* window = nullptr;
};

/// A batch's way through a Mapping and back, in buffers that are allocated once.
class Flow {
public:
    virtual ~Flow() = default;

    /// `input` must stay unchanged until backward().
    virtual const at::Tensor& forward(const at::Tensor& input, Draw draw) = 0;
    /// Where the caller puts the loss's gradient by the output.
    virtual at::Tensor& delta() = 0;
    /// Writes the gradient of the loss plus Mapping::divergence() into the mapping, and that by the input into
    /// `inputDelta` unless it is null.
    virtual void backward(at::Tensor* inputDelta) = 0;
};

/// A trainable function from rows to rows: the part that models are built from.
class Mapping {
public:
    virtual ~Mapping() = default;

    /// `rowCount` is the number of training rows, among which a prior's weight is shared.
    virtual void initialise(Random& random, std::size_t rowCount) = 0;
    [[nodiscard]] virtual std::vector<ParameterBlock> blocks() const = 0;
    [[nodiscard]] virtual NamedTensors namedTensors() const = 0;
    /// For batches whose contexts are in `contexts` [B]. The mapping must outlive the flow.
    [[nodiscard]] virtual std::unique_ptr<Flow> makeFlow(const at::Tensor& contexts, PassUse use) const = 0;

    /// The KL divergence of the weights' posterior from their prior, per training row.
    [[nodiscard]] virtual double divergence() const { return 0; }
    /// Per input, as in Relevance.
    [[nodiscard]] virtual std::vector<float> relevance() const { return {}; }
    /// Empty unless it is modulated by context.
    [[nodiscard]] virtual std::vector<FilmLayer> filmLayers() const { return {}; }

    /// For flows that only go forward.
    void setBlend(std::optional<ContextBlend> blend) { m_blend = blend; }
    /// Applies the blend, if there is one, to a table with a row for each context.
    void blendRows(const at::Tensor& table) const
    {
        if (m_blend) {
            table[static_cast<std::int64_t>(m_blend->from.index())].lerp_(
                table[static_cast<std::int64_t>(m_blend->to.index())].clone(), m_blend->share);
        }
    }

private:
    std::optional<ContextBlend> m_blend;
};

} // namespace oddscope
