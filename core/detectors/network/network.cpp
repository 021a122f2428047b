#include "core/detectors/network/network.h"

#include "core/detectors/network/network_flow.h"
#include "core/numeric/message.h"

#include <ATen/ATen.h>

#include <cmath>

namespace oddscope {
namespace {

/// Each parameter starts on a cache line.
std::int64_t padded(std::int64_t count)
{
    constexpr std::int64_t floatsPerLine = 16;
    return (count + floatsPerLine - 1) / floatsPerLine * floatsPerLine;
}

void initialiseLinear(const Network::Linear& linear, Random& random)
{
    const float bound = 1 / std::sqrt(static_cast<float>(linear.weight.value.size(1)));
    for (const at::Tensor& target : {linear.weight.value, linear.bias.value}) {
        const at::Tensor host = at::empty(target.sizes(), at::kFloat);
        std::generate_n(host.data_ptr<float>(), host.numel(), [&] { return random.uniform(-bound, bound); });
        target.copy_(host);
    }
}

} // namespace

double Network::Shape::multiplyAdds() const
{
    return std::inner_product(widths.begin() + 1, widths.end(), widths.begin(), 0.0);
}

Network::Network(const Shape& shape, const Backend& backend) : m_backend(backend), m_modulated(shape.modulated)
{
    struct Size {
        std::int64_t outputs;
        std::int64_t inputs;
    };
    std::vector<Size> sizes;
    std::int64_t filmWidth = 0;
    for (std::size_t layer = 0; layer + 1 < shape.widths.size(); ++layer) {
        sizes.push_back({.outputs = shape.widths[layer + 1], .inputs = shape.widths[layer]});
        filmWidth += !m_modulated.empty() && m_modulated.at(layer) ? 2 * sizes.back().outputs : 0;
    }
    if (filmWidth > 0) {
        sizes.push_back({.outputs = filmWidth, .inputs = shape.conditionWidth});
    }

    std::int64_t total = 0;
    for (const Size& size : sizes) {
        total += padded(size.outputs * size.inputs) + padded(size.outputs);
    }
    m_flat = Parameter::zeros(backend, {total});

    std::int64_t offset = 0;
    const auto take = [&](at::IntArrayRef dimensions) {
        return m_flat.part(std::exchange(offset, offset + padded(c10::multiply_integers(dimensions))), dimensions);
    };
    for (const Size& size : sizes) {
        m_layers.push_back({.weight = take({size.outputs, size.inputs}), .bias = take({size.outputs})});
    }
    if (filmWidth > 0) {
        m_film = m_layers.back();
        m_layers.pop_back();
        m_conditions = backend.zeros({shape.contextCount, shape.conditionWidth});
        m_addedFilm = Parameter::zeros(backend, {shape.addedContextCount, filmWidth});
    }
}

void Network::initialise(Random& random, std::size_t /*rowCount*/)
{
    for (const Linear& layer : m_layers) {
        initialiseLinear(layer, random);
    }
    if (hasFilm()) {
        initialiseLinear(m_film, random);
    }
}

void Network::setConditions(const at::Tensor& conditions, double damping)
{
    if (hasFilm()) {
        m_conditions.copy_(conditions / damping);
        m_film.weight.value.mul_(damping);
    }
}

std::vector<ParameterBlock> Network::blocks() const
{
    if (!hasFilm() || m_addedFilm.value.size(0) == 0) {
        return {{.parameter = m_flat}};
    }
    return {{.parameter = {.value = m_addedFilm.value[-1], .gradient = m_addedFilm.gradient[-1]}}};
}

at::Tensor Network::filmTable() const
{
    return at::cat({at::addmm(m_film.bias.value, m_conditions, m_film.weight.value.t()), m_addedFilm.value});
}

std::unique_ptr<Flow> Network::makeFlow(const at::Tensor& contexts, PassUse use) const
{
    return std::make_unique<NetworkFlow>(*this, contexts, use);
}

std::vector<FilmLayer> Network::filmLayers() const
{
    if (!hasFilm()) {
        return {};
    }
    const at::Tensor all = filmTable();
    std::vector<FilmLayer> layers;
    std::int64_t start = 0;
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
        if (isModulated(layer)) {
            const std::int64_t width = m_layers[layer].bias.value.size(0);
            layers.push_back({.name = Core::tr("Layer %1").with(layer + 1),
                              .gamma = toPoints(all.narrow(1, start, width)),
                              .beta = toPoints(all.narrow(1, start + width, width))});
            start += 2 * width;
        }
    }
    return layers;
}

NamedTensors Network::namedTensors() const
{
    NamedTensors tensors;
    const auto add = [&tensors](const std::string& name, const Linear& linear) {
        tensors.emplace_back(name + ".weight", linear.weight.value);
        tensors.emplace_back(name + ".bias", linear.bias.value);
    };
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
        add("layers." + std::to_string(layer), m_layers[layer]);
    }
    if (hasFilm()) {
        add("film", m_film);
        tensors.emplace_back("conditions", m_conditions);
        if (m_addedFilm.value.size(0) > 0) {
            tensors.emplace_back("added_film", m_addedFilm.value);
        }
    }
    return tensors;
}

} // namespace oddscope
