#pragma once

#include "core/detectors/network/mapping.h"

namespace oddscope {

/// The weights of a fully connected network with ReLU between its layers and, on any layer, FiLM: a scale gamma and
/// a shift beta that are linear in the context's condition vector.
///
/// All parameters are views of one flat tensor, and their gradients of another, so an optimiser is one pass.
class Network : public Mapping {
public:
    struct Shape {
        /// The input's, then each layer's.
        std::vector<std::int64_t> widths;
        /// Per layer, whether it has FiLM. Empty for none.
        std::vector<bool> modulated{};
        std::int64_t contextCount = 0;
        std::int64_t conditionWidth = 0;
        /// Contexts after the others that have no condition, but gammas and betas of their own.
        std::int64_t addedContextCount = 0;

        /// For one row.
        [[nodiscard]] double multiplyAdds() const;
    };

    struct Linear {
        Parameter weight; ///< [outputs, inputs]
        Parameter bias;   ///< [outputs]
    };

    Network(const Shape& shape, const Backend& backend);

    /// Every layer starts uniform within 1 / sqrt(inputs). So does FiLM: a gamma near 1 would hide the contexts.
    void initialise(Random& random, std::size_t rowCount) override;

    /// Sets the [C, P] condition vectors; call it after initialise(). They are divided by `damping` and the FiLM
    /// weights multiplied by it, which keeps gamma and beta as they are but makes Adam move them that much slower.
    void setConditions(const at::Tensor& conditions, double damping);

    /// With added contexts, only the last one's gammas and betas: all else is trained already.
    [[nodiscard]] std::vector<ParameterBlock> blocks() const override;
    [[nodiscard]] NamedTensors namedTensors() const override;
    [[nodiscard]] std::unique_ptr<Flow> makeFlow(const at::Tensor& contexts, PassUse use) const override;

    [[nodiscard]] std::vector<FilmLayer> filmLayers() const override;

    [[nodiscard]] const Backend& backend() const { return m_backend; }
    [[nodiscard]] const Parameter& flat() const { return m_flat; }
    [[nodiscard]] const std::vector<Linear>& layers() const { return m_layers; }
    [[nodiscard]] bool hasFilm() const { return m_conditions.defined(); }
    [[nodiscard]] bool isModulated(std::size_t layer) const { return hasFilm() && m_modulated.at(layer); }
    /// From a condition vector to each modulated layer's gamma and beta, one layer after the other.
    [[nodiscard]] const Linear& film() const { return m_film; }
    [[nodiscard]] const at::Tensor& conditions() const { return m_conditions; }
    /// [added contexts, all gammas and betas]
    [[nodiscard]] const Parameter& addedFilm() const { return m_addedFilm; }
    /// A row of all gammas and betas for each context, the added ones included.
    [[nodiscard]] at::Tensor filmTable() const;

private:
    Backend m_backend;
    std::vector<bool> m_modulated;
    Parameter m_flat;
    std::vector<Linear> m_layers;
    Linear m_film;
    at::Tensor m_conditions;
    Parameter m_addedFilm;
};

} // namespace oddscope
