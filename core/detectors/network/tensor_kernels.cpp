#include "core/detectors/network/kernels.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

class TensorKernels : public Kernels {
public:
    void gather(const at::Tensor& source, const at::Tensor& rows, const at::Tensor& scaling,
                at::Tensor& batch) const override
    {
        // index_select would first copy all of an overlapping source.
        at::index_out(batch, source, c10::List<std::optional<at::Tensor>>({rows}));
        if (scaling.defined()) {
            batch.sub_(scaling[0]).mul_(scaling[1]);
        }
    }

    [[nodiscard]] bool hasGaps(const at::Tensor& batch) const override
    {
        return batch.view(at::kInt).bitwise_and(1).any().item<bool>();
    }

    at::Tensor& multiply(const at::Tensor& left, const at::Tensor& right, at::Tensor& product) const override
    {
        return at::mm_out(product, left, right);
    }

    void beginFilm(Film& all) const override { at::index_select_out(all.byRow, all.byContext, 0, all.contexts); }

    void forward(Activation& layer) const override
    {
        layer.sums.add_(layer.bias);
        const bool hasFilm = layer.film.byRow.defined();
        if (hasFilm) {
            const std::vector<at::Tensor> gammaAndBeta = layer.film.byRow.chunk(2, 1);
            at::addcmul_out(layer.output, gammaAndBeta[1], gammaAndBeta[0], layer.sums);
        }
        if (layer.relu) {
            at::clamp_min_out(layer.output, hasFilm ? layer.output : layer.sums, 0);
        }
    }

    void backward(Activation& layer) const override
    {
        if (layer.film.byRow.defined()) {
            std::vector<at::Tensor> byGammaAndBeta = layer.film.gradientByRow.chunk(2, 1);
            at::Tensor& passed = byGammaAndBeta[1];
            layer.relu ? at::threshold_backward_out(passed, layer.delta, layer.output, 0) : passed.copy_(layer.delta);
            at::mul_out(byGammaAndBeta[0], passed, layer.sums);
            at::mul_out(layer.delta, passed, layer.film.byRow.narrow(1, 0, layer.delta.size(1)));
        } else if (layer.relu) {
            at::threshold_backward_out(layer.delta, layer.delta, layer.output, 0);
        }
        at::sum_out(layer.biasGradient, layer.delta, 0);
    }

    void finishFilm(Film& all) const override
    {
        // A product with the one-hot contexts sums in a fixed order; index_add on a GPU does not.
        const std::int64_t count = all.byContext.size(0);
        at::Tensor membership = at::empty({count, all.contexts.size(0)}, all.gradient.options());
        at::eq_out(membership, at::arange(count, all.contexts.options()).unsqueeze(1), all.contexts);
        at::mm_out(all.gradient, membership, all.gradientByRow);
    }

    void squaredError(Activation& layer, const at::Tensor& target, at::Tensor& errors) const override
    {
        at::sub_out(layer.delta, layer.output, target);
        at::mean_out(errors, layer.delta.square(), 1);
        layer.delta.mul_(2.0 / static_cast<double>(layer.delta.numel()));
    }

    void addLosses(const GaussianLosses& terms, at::Tensor& losses) const override
    {
        const auto used = [&terms](const at::Tensor& tensor) { return tensor.narrow(1, 0, terms.offsets.size(1)); };
        const at::Tensor each =
            at::addcmul(terms.offsets, terms.halfPrecisions, (used(terms.values) - used(terms.means)).square_());
        losses.add_((terms.weights.defined() ? each.mul_(used(terms.weights)) : each).sum(1));
    }

    void cosinesAndSines(const at::Tensor& phases, at::Tensor& features) const override
    {
        std::vector<at::Tensor> halves = features.chunk(2, 1);
        at::cos_out(halves[0], phases);
        at::sin_out(halves[1], phases);
    }

    at::Tensor& convert(const at::Tensor& from, at::Tensor& to) const override { return to.copy_(from); }

    void adam(AdamState& state, const at::Tensor& factors) const override
    {
        state.mean.lerp_(state.gradients, 1 - AdamState::meanDecay);
        state.square.lerp_(state.gradients.square(), 1 - AdamState::squareDecay);
        state.parameters.addcmul_(state.mean / state.square.sqrt().add_(factors[1]), factors[0], -1);
    }
};

} // namespace

const Kernels& tensorKernels()
{
    static const TensorKernels kernels;
    return kernels;
}

} // namespace oddscope
