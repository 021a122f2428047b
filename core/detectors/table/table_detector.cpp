#include "core/detectors/table/table_detector.h"

#include "core/detectors/table/table_encoding.h"
#include "core/numeric/thresholds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

constexpr std::size_t mostProbedRows = 512;

class TableDetector : public Detector {
public:
    TableDetector(DetectorSetup setup, DetectorMaker make) : m_setup(std::move(setup)), m_make(std::move(make)) {}

    FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor) override
    {
        adopt(TableEncoding(m_setup.fields, data.samples, data.training));
        const SampleArray& rows = encoded(data.samples);
        const FitSummary summary = m_inner->fit(
            {.samples = rows, .training = data.training, .validation = data.validation}, seed, control, monitor);

        // A small table has too few held-out rows for a percentile, so training rows fill up.
        std::vector<Case> probed;
        for (const std::vector<Case>* cases : {&data.validation, &data.training}) {
            const std::size_t count = std::min(cases->size(), mostProbedRows - probed.size());
            for (std::size_t i = 0; i < count; ++i) {
                probed.push_back((*cases)[i * cases->size() / count]);
            }
        }
        std::vector<float> scores = m_inner->score(rows, probed, control);
        std::vector<std::vector<float>> heldOut(m_setup.contextCount);
        for (std::size_t i = 0; i < std::min(data.validation.size(), probed.size()); ++i) {
            heldOut[probed[i].context.index()].push_back(scores[i]);
        }
        std::ranges::sort(scores);
        m_median = scores[scores.size() / 2];
        m_surprise = std::max(scores[scores.size() * 99 / 100] - m_median, 1e-3F);
        // Enough to pass the usual threshold of any context.
        for (std::vector<float>& own : heldOut) {
            std::ranges::sort(own);
            m_surprise =
                own.empty() ? m_surprise : std::max(m_surprise, 1.05F * (thresholdFor(own, 0.03).value - m_median));
        }
        return summary;
    }

    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        std::vector<float> scores = m_inner->score(encoded(samples), cases, control);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (const std::size_t count = m_encoding->unseenIn(samples.frames(cases[i].sample)).size(); count > 0) {
                scores[i] = std::max(scores[i], m_median) + (m_surprise * static_cast<float>(count));
            }
        }
        return scores;
    }

    Reconstruction reconstruct(const SampleArray& samples, Case source) override
    {
        Reconstruction row = m_encoding->decode(m_inner->reconstruct(encoded(samples), source), samples.frameWidth());
        for (const Field& field : m_setup.fields) {
            row.errors[field.column] =
                std::isnan(samples.frames(source.sample)[field.column]) ? 0 : row.errors[field.column];
        }
        // The errors have units of their own, so an unseen cell counts as much as all the others together.
        const float others = std::reduce(row.errors.begin(), row.errors.end());
        for (const std::size_t column : m_encoding->unseenIn(samples.frames(source.sample))) {
            row.errors[column] = std::max(others, m_surprise);
        }
        return row;
    }

    Placement embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        return m_inner->embed(space, encoded(samples), cases, control);
    }

    std::vector<Reconstruction> decode(const SampleArray& samples, std::span<const float> points,
                                       ContextId context) override
    {
        std::vector<Reconstruction> rows = m_inner->decode(noRows(), points, context);
        for (Reconstruction& row : rows) {
            row = m_encoding->decode(row, samples.frameWidth());
        }
        return rows;
    }

    [[nodiscard]] Relevance relevance(const SampleArray& samples) const override
    {
        Relevance relevance = m_inner->relevance(noRows());
        relevance.ofInputs = m_encoding->relevanceByColumn(relevance.ofInputs, samples.frameWidth());
        return relevance;
    }

    [[nodiscard]] Conditioning conditioning() const override { return m_inner->conditioning(); }
    void blendContexts(std::optional<ContextBlend> blend) override { m_inner->blendContexts(blend); }

    [[nodiscard]] NamedArrays weights() const override
    {
        NamedArrays arrays = m_inner->weights();
        m_encoding->store(arrays);
        arrays["table.surprise"] = {.shape = {2}, .values = std::vector{m_median, m_surprise}};
        return arrays;
    }

    void load(const NamedArrays& weights) override
    {
        loadEncoding(weights);
        m_inner->load(weights);
    }

    void extend(const NamedArrays& weights, const TrainingData& data, JobControl& control) override
    {
        loadEncoding(weights);
        m_inner->extend(weights, {.samples = encoded(data.samples), .training = data.training, .validation = {}},
                        control);
    }

private:
    void loadEncoding(const NamedArrays& weights)
    {
        adopt(TableEncoding(m_setup.fields, weights));
        m_median = valuesOf<float>(weights, "table.surprise", 2).front();
        m_surprise = valuesOf<float>(weights, "table.surprise").back();
    }

    void adopt(TableEncoding encoding)
    {
        m_encoding = std::make_unique<TableEncoding>(std::move(encoding));
        m_table = {};
        DetectorSetup setup = m_setup;
        setup.rowWidth = m_encoding->width();
        setup.layout = m_encoding->layout();
        m_inner = m_make(setup);
    }

    const SampleArray& encoded(const SampleArray& table)
    {
        if (table.values() != m_table.values()) {
            m_encoded = m_encoding->encode(table);
            m_table = table;
        }
        return m_encoded;
    }

    [[nodiscard]] SampleArray noRows() const { return {{}, m_encoding->width()}; }

    DetectorSetup m_setup;
    DetectorMaker m_make;
    std::unique_ptr<TableEncoding> m_encoding;
    std::unique_ptr<Detector> m_inner;
    float m_median = 0;
    float m_surprise = 0;
    /// The table that was last seen, and its encoding.
    SampleArray m_table;
    SampleArray m_encoded;
};

} // namespace

std::unique_ptr<Detector> makeTableDetector(const DetectorSetup& setup, DetectorMaker make)
{
    return std::make_unique<TableDetector>(setup, std::move(make));
}

} // namespace oddscope
