#pragma once

#include "core/detectors/detector.h"
#include "core/detectors/network/mapping.h"

namespace oddscope {

class Pass;

/// All that is learned to give a row a loss.
class Model {
public:
    struct Inputs {
        Inputs(std::int64_t width, bool areScaled) : width(width), areScaled(areScaled) {}
        /// Reads the settings `precision`, and `scaling`, which a table's encoding makes needless.
        explicit Inputs(const DetectorSetup& setup);

        std::int64_t width;
        bool areScaled;
        RowLayout layout;
        /// Of the large matrix products while it trains. Scores are always from float32.
        at::ScalarType trainingType = at::kFloat;
    };

    Model(Inputs inputs, const Backend& backend);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;
    virtual ~Model() = default;

    /// Sets the first weights, for training on so many rows.
    virtual void initialise(Random& random, std::size_t rowCount) = 0;
    [[nodiscard]] virtual std::vector<ParameterBlock> blocks() const = 0;
    /// The model must outlive the pass.
    [[nodiscard]] virtual std::unique_ptr<Pass> makePass(std::int64_t batchSize, PassUse use) const = 0;
    /// Those that could be modulated by context, from the input on.
    [[nodiscard]] virtual std::vector<Mapping*> mappings() { return {}; }
    /// Validation does not choose its weights, as where a prior guards it from overfitting.
    [[nodiscard]] virtual bool keepsLastWeights() const { return false; }
    [[nodiscard]] virtual std::size_t mostValidationRows() const { return 32'768; }

    /// Sets inputScaling(), if there is one, from the training frames alone. All frames of a row are scaled alike.
    void fitScaling(const TrainingData& data, JobControl& control);
    void store(NamedArrays& arrays, const std::string& prefix) const;
    void load(const NamedArrays& arrays, const std::string& prefix);

    [[nodiscard]] const Backend& backend() const { return m_backend; }
    [[nodiscard]] const Inputs& inputs() const { return m_inputs; }
    /// [2, inputs]: what to subtract, and what to multiply by then. Undefined unless the inputs are scaled.
    [[nodiscard]] const at::Tensor& inputScaling() const { return m_inputScaling; }
    [[nodiscard]] virtual NamedTensors namedTensors() const = 0;

private:
    [[nodiscard]] NamedTensors storedTensors() const;

    Inputs m_inputs;
    Backend m_backend;
    at::Tensor m_inputScaling;
};

/// What a model expects of each value of a batch, after scaling. All are [B, outputs].
struct Prediction {
    at::Tensor mean;
    /// Undefined where the model has none.
    at::Tensor deviation{};
    /// As in Reconstruction.
    at::Tensor errors{};
};

/// A batch's way through a model and back.
class Pass {
public:
    Pass(const Model& model, std::int64_t batchSize, PassUse use);
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    virtual ~Pass() = default;

    /// Takes the rows of `source` that `batch` names. `batch` is [2, B]: rows, then contexts.
    void load(const at::Tensor& source, const at::Tensor& batch);
    /// The number from which all that is random in a training step follows. Steps count from 0.
    [[nodiscard]] virtual std::int64_t variationOf(std::int64_t step) const { return step; }
    /// [1]: where the pass finds that number in each step. It is on the device, so that no step waits for the host.
    void setVariation(at::Tensor variation) { m_variation = std::move(variation); }
    [[nodiscard]] const at::Tensor& variation() const { return m_variation; }
    [[nodiscard]] bool isTraining() const { return m_isTraining; }
    /// As in Draw.
    void setRepeatsParameters(bool repeats) { m_repeatsParameters = repeats; }
    [[nodiscard]] bool repeatsParameters() const { return m_repeatsParameters; }
    /// Fills losses().
    virtual void forward() = 0;
    /// After forward() in training: writes the gradient of the mean loss plus divergence() into the model.
    virtual void backward() = 0;
    /// After forward().
    virtual Prediction predict() = 0;
    /// The KL term of a variational model's objective, per row.
    [[nodiscard]] virtual double divergence() const { return 0; }

    [[nodiscard]] std::int64_t batchSize() const { return m_input.size(0); }
    /// After scaling.
    [[nodiscard]] const at::Tensor& input() const { return m_input; }
    /// 1 for each input that is there and 0 for each missing one. Undefined only where none is missing.
    [[nodiscard]] const at::Tensor& observed() const { return m_observed; }
    [[nodiscard]] const at::Tensor& contexts() const { return m_contexts; }
    /// [B]
    [[nodiscard]] at::Tensor& losses() { return m_losses; }

private:
    const Model* m_model;
    bool m_isTraining;
    at::Tensor m_input;
    at::Tensor m_observed;
    at::Tensor m_contexts;
    at::Tensor m_losses;
    at::Tensor m_variation;
    bool m_repeatsParameters = false;
};

} // namespace oddscope
