#include "core/detectors/algebra/linear_algebra.h"

#include "core/detectors/device.h"
#include "core/numeric/random.h"

#include <algorithm>

#include "core/detectors/network/backend.h"

namespace oddscope {
namespace {

at::Tensor centredRowsOf(const Points& points)
{
    const at::Tensor all = Backend(Device()).upload(points);
    return all.sub_(all.mean(0));
}

/// The upper triangle of the columns' products with each other, for little over half the work of them all.
at::Tensor upperGramOf(const at::Tensor& rows)
{
    constexpr std::int64_t strip = 192;
    const at::Tensor gram = at::zeros({rows.size(1), rows.size(1)}, rows.options());
    for (std::int64_t first = 0; first < rows.size(1); first += strip) {
        gram.slice(0, first, first + strip)
            .slice(1, first)
            .addmm_(rows.slice(1, first, first + strip).t(), rows.slice(1, first));
    }
    return gram;
}

} // namespace

std::pair<at::Tensor, at::Tensor> principalAxes(const at::Tensor& centred, std::size_t count)
{
    constexpr std::int64_t mostFittedValues = 16'000'000;
    constexpr std::int64_t mostExactWidth = 1024;
    const at::Tensor fitted = centred.slice(0, 0, centred.size(0), (centred.numel() / mostFittedValues) + 1);
    const std::int64_t kept = std::min(static_cast<std::int64_t>(count), fitted.size(1));

    // Wide points are first confined to a subspace that holds their leading components, found by power iteration.
    at::Tensor basis;
    if (fitted.size(1) > mostExactWidth) {
        basis = at::empty({fitted.size(1), kept + 16}, at::kFloat);
        Random random(0, "PCA");
        std::generate_n(basis.data_ptr<float>(), basis.numel(), [&random] { return random.normal(); });
        for (int round = 0; round < 6; ++round) {
            basis = std::get<0>(at::linalg_qr(fitted.t().mm(fitted.mm(basis))));
        }
    }
    const at::Tensor confined = basis.defined() ? fitted.mm(basis) : fitted;
    const auto [variances, vectors] = at::linalg_eigh(upperGramOf(confined).to(at::kDouble), "U");
    at::Tensor axes = vectors.flip(1).narrow(1, 0, kept).to(at::kFloat);
    axes = basis.defined() ? basis.mm(axes) : axes;
    // An axis has no sign of its own, so its largest entry is made positive.
    axes = axes * axes.gather(0, axes.abs().argmax(0, true)).sign();

    const at::Tensor shares = variances.flip(0).narrow(0, 0, kept).clamp_min(0).to(at::kFloat) /
                              at::linalg_vector_norm(fitted, 2, 1).square().sum().clamp_min(1e-30);
    return {axes, shares};
}

Components componentsOf(const Points& points, std::size_t count)
{
    const at::Tensor all = centredRowsOf(points);
    const auto [axes, shares] = principalAxes(all, count);
    const std::int64_t missing = static_cast<std::int64_t>(count) - axes.size(1);
    return {.points = {.width = count, .values = toVector(at::constant_pad_nd(all.mm(axes), {0, missing}))},
            .shares = toVector(at::constant_pad_nd(shares, {0, missing})),
            .axes = toPoints(axes.t())};
}

Neighbours neighboursAmong(const Points& points, std::size_t count, JobControl& control)
{
    constexpr std::int64_t block = 256;
    const at::Tensor all = centredRowsOf(points);
    const at::Tensor squares = all.square().sum(1);
    Neighbours neighbours{.count = count};
    for (std::int64_t first = 0; first < all.size(0); first += block) {
        control.checkpoint();
        const at::Tensor distances = at::addmm(squares, all.slice(0, first, first + block), all.t(), 1, -2);
        distances.diagonal(first).fill_(HUGE_VALF);
        const auto [nearest, indices] = distances.topk(static_cast<std::int64_t>(count), 1, false);
        std::ranges::copy(toVector((nearest + squares.slice(0, first, first + block).unsqueeze(1)).clamp_min(0)),
                          std::back_inserter(neighbours.squaredDistances));
        std::copy_n(indices.data_ptr<std::int64_t>(), indices.numel(), std::back_inserter(neighbours.indices));
    }
    return neighbours;
}

} // namespace oddscope
