#include "core/detectors/methods/model_detector.h"

#include "core/numeric/message.h"

#include <ATen/ATen.h>

#include <cmath>

namespace oddscope {
namespace {

constexpr std::array valueLists{&Reconstruction::frames, &Reconstruction::errors, &Reconstruction::deviations};

} // namespace

ModelScorer::ModelScorer(std::unique_ptr<Model> model)
    : m_model(std::move(model)), m_evaluator(*m_model, PassUse::Scoring), m_estimator(*m_model, PassUse::Estimating)
{
}

std::vector<float> ModelScorer::score(const SampleArray& samples, std::span<const Case> cases, JobControl& control)
{
    return meansPerCase(samples, cases,
                        m_evaluator.losses(*m_model->backend().rowsOf(samples), rowsOf(samples, cases), control));
}

std::vector<float> ModelScorer::estimate(const SampleArray& samples, std::span<const Case> cases, JobControl& control)
{
    return meansPerCase(samples, cases,
                        m_estimator.losses(*m_model->backend().rowsOf(samples), rowsOf(samples, cases), control));
}

std::vector<Reconstruction> ModelScorer::reconstruct(const SampleArray& samples, std::span<const Case> cases,
                                                     PassUse use, const std::function<Prediction(Pass&)>& predict)
{
    Reconstruction rows;
    JobControl uninterrupted;
    (use == PassUse::Scoring ? m_evaluator : m_estimator)
        .run(*m_model->backend().rowsOf(samples), rowsOf(samples, cases), uninterrupted,
             [&](Pass& pass, std::int64_t /*first*/, std::int64_t count) {
                 pass.forward();
                 const Reconstruction more = unscaled(predict(pass), count);
                 for (const auto list : valueLists) {
                     std::ranges::copy(more.*list, std::back_inserter(rows.*list));
                 }
             });
    std::vector<Reconstruction> reconstructions;
    std::size_t start = 0;
    for (const Case& source : cases) {
        const std::size_t length = samples.rowCount(source.sample) * samples.rowWidth();
        Reconstruction& own = reconstructions.emplace_back();
        own.source = source;
        for (const auto list : valueLists) {
            if (!(rows.*list).empty()) {
                own.*list = joinRows(std::span(rows.*list).subspan(start, length), samples);
            }
        }
        // What a model does not predict, such as the first frame from earlier ones, has no part in the score.
        const std::span<const float> input = samples.frames(source.sample);
        for (std::size_t i = 0; i < own.errors.size(); ++i) {
            if (std::isnan(own.frames[i])) {
                own.frames[i] = input[i];
                own.errors[i] = 0;
            }
        }
        start += length;
    }
    return reconstructions;
}

Reconstruction ModelScorer::unscaled(const Prediction& prediction, std::int64_t count) const
{
    const at::Tensor& scaling = m_model->inputScaling();
    const auto valuesOf = [count](const at::Tensor& tensor) {
        return tensor.defined() ? toVector(tensor.narrow(0, 0, count)) : std::vector<float>();
    };
    const bool scalesDeviation = scaling.defined() && prediction.deviation.defined();
    return {.source = {},
            .frames = valuesOf(scaling.defined() ? (prediction.mean / scaling[1]) + scaling[0] : prediction.mean),
            .errors = valuesOf(prediction.errors),
            .deviations = valuesOf(scalesDeviation ? prediction.deviation / scaling[1] : prediction.deviation)};
}

std::vector<Case> livePreviewCases(const TrainingData& data)
{
    constexpr std::size_t mostRows = 8192;
    std::vector<Case> cases = data.validation;
    std::erase_if(cases, [&data](const Case& source) { return data.samples.rowCount(source.sample) > mostRows; });
    return previewCases(cases);
}

ModelDetector::ModelDetector(const DetectorSetup& setup, std::unique_ptr<Model> model, const std::string& name,
                             LossCurve::Network kind)
    : m_settings(setup.settings), m_weightPrefix(name + '.'), m_kind(kind), m_scorer(std::move(model))
{
}

FitSummary ModelDetector::fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor)
{
    FitSession session{.settings = &m_settings, .seed = seed, .control = &control, .monitor = &monitor};
    const TrainingData used = shareOf(data, session);
    Trainer trainer(m_scorer.model(), {.network = m_kind}, used, session);
    prepare(used, session);
    // A table's rows make no picture.
    const bool isTable = m_scorer.model().inputs().layout.isOfTable;
    const std::vector<Case> shown = isTable ? std::vector<Case>() : livePreviewCases(used);
    while (!trainer.isDone()) {
        trainer.runRound();
        monitor.setPreviews(m_scorer.reconstruct(data.samples, shown, PassUse::Estimating));
        if (monitor.afterRound) {
            monitor.afterRound(trainer.stepsTaken(), [&](std::span<const Case> cases) {
                return m_scorer.estimate(data.samples, cases, control);
            });
        }
    }
    trainer.finish();
    return session.summary;
}

std::vector<float> ModelDetector::score(const SampleArray& samples, std::span<const Case> cases, JobControl& control)
{
    return m_scorer.score(samples, cases, control);
}

Reconstruction ModelDetector::reconstruct(const SampleArray& samples, Case source)
{
    return m_scorer.reconstruct(samples, {&source, 1}).front();
}

Conditioning ModelDetector::conditioning() const
{
    Conditioning conditioning;
    const std::vector<Mapping*> mappings = m_scorer.model().mappings();
    for (const Mapping* mapping : mappings) {
        for (FilmLayer& layer : mapping->filmLayers()) {
            if (mappings.size() > 1) {
                layer.name =
                    (mapping == mappings.front() ? Core::tr("%1 of the encoder") : Core::tr("%1 of the decoder"))
                        .with(layer.name);
            }
            conditioning.layers.push_back(std::move(layer));
        }
    }
    return conditioning;
}

void ModelDetector::blendContexts(std::optional<ContextBlend> blend)
{
    for (Mapping* mapping : m_scorer.model().mappings()) {
        mapping->setBlend(blend);
    }
}

NamedArrays ModelDetector::weights() const
{
    NamedArrays arrays;
    m_scorer.model().store(arrays, m_weightPrefix);
    return arrays;
}

void ModelDetector::load(const NamedArrays& weights)
{
    m_scorer.model().load(weights, m_weightPrefix);
}

} // namespace oddscope
