#include "core/detectors/table/table_encoding.h"

#include "core/numeric/message.h"
#include "core/numeric/text.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

constexpr float missing = std::numeric_limits<float>::quiet_NaN();
constexpr std::size_t mostEncodedValues = 2'000'000'000;
constexpr std::size_t mostFillerValues = 4'000'000;
/// Past this many deviations a number grows only by its logarithm: the order stays, and nothing overflows.
constexpr double linearReach = 30;

float compressed(double deviations)
{
    const double size = std::abs(deviations);
    return static_cast<float>(
        size > linearReach ? std::copysign(linearReach * (1 + std::log(size / linearReach)), deviations) : deviations);
}

/// Welford's running mean and sum of squared differences.
struct Moments {
    double count = 0;
    double mean = 0;
    double squares = 0;

    void add(double value)
    {
        const double difference = value - mean;
        mean += difference / ++count;
        squares += difference * (value - mean);
    }
};

} // namespace

std::size_t TableEncoding::Coding::width() const
{
    if (deviation > 0 || categories.size() == 2) {
        return 1;
    }
    return categories.size() > 2 ? categories.size() : 0;
}

TableEncoding::TableEncoding(const std::vector<Field>& fields, const SampleArray& table, std::span<const Case> training)
    : m_codings(fields.size())
{
    std::vector<Moments> moments(fields.size());
    for (const Case& source : training) {
        const std::span<const float> row = table.frames(source.sample);
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const float value = row[fields[i].column];
            std::vector<float>& seen = m_codings[i].categories;
            if (std::isnan(value)) {
                m_layout.trainsWithGaps = true;
            } else if (!fields[i].isCategorical) {
                moments[i].add(value);
            } else if (!std::ranges::contains(seen, value)) {
                seen.push_back(value);
            }
        }
    }
    for (std::size_t i = 0; i < fields.size(); ++i) {
        Coding& coding = m_codings[i];
        coding.column = fields[i].column;
        if (moments[i].count > 0) {
            coding.mean = static_cast<float>(moments[i].mean);
            coding.deviation = static_cast<float>(std::sqrt(moments[i].squares / moments[i].count));
            coding.categories.assign(coding.deviation > 0 ? 0 : 1, coding.mean);
        }
    }

    const std::size_t width = arrange();
    const std::size_t count = std::min(training.size(), mostFillerValues / width);
    std::vector<float> rows(count * width);
    for (std::size_t row = 0; row < count; ++row) {
        encodeRow(table.frames(training[row * training.size() / count].sample),
                  std::span(rows).subspan(row * width, width));
    }
    m_filler = GapFiller(rows, width);
}

TableEncoding::TableEncoding(const std::vector<Field>& fields, const NamedArrays& arrays)
{
    const auto& scaling = valuesOf<float>(arrays, "table.scaling", 2 * fields.size());
    const auto& counts = valuesOf<std::int32_t>(arrays, "table.category_counts", fields.size());
    if (std::ranges::any_of(counts, [](std::int32_t count) { return count < 0; })) {
        throw Error(Core::tr("The array \"table.category_counts\" is damaged."));
    }
    auto next =
        valuesOf<float>(arrays, "table.categories", std::ranges::fold_left(counts, std::int64_t{0}, std::plus()))
            .begin();
    for (std::size_t i = 0; i < fields.size(); ++i) {
        m_codings.push_back({.column = fields[i].column,
                             .deviation = scaling[(2 * i) + 1],
                             .mean = scaling[2 * i],
                             .categories = {next, next + counts[i]}});
        next += counts[i];
    }
    m_filler = GapFiller(arrays, arrange());
}

void TableEncoding::store(NamedArrays& arrays) const
{
    std::vector<float> scaling;
    std::vector<std::int32_t> counts;
    std::vector<float> categories;
    for (const Coding& coding : m_codings) {
        scaling.insert(scaling.end(), {coding.mean, coding.deviation});
        counts.push_back(static_cast<std::int32_t>(coding.categories.size()));
        std::ranges::copy(coding.categories, std::back_inserter(categories));
    }
    arrays["table.scaling"] = {.shape = {std::ssize(counts), 2}, .values = scaling};
    arrays["table.category_counts"] = {.shape = {std::ssize(counts)}, .values = counts};
    arrays["table.categories"] = {.shape = {std::ssize(categories)}, .values = categories};
    m_filler.store(arrays);
}

std::size_t TableEncoding::arrange()
{
    for (std::size_t index = 0; index < m_codings.size(); ++index) {
        if (m_codings[index].deviation <= 0) {
            m_discrete.push_back(index);
        }
    }
    std::size_t next = 0;
    // As RowLayout orders them: by whether they have no categories, two or more.
    for (const std::size_t kind : {0, 2, 3}) {
        for (Coding& coding : m_codings) {
            if (coding.width() == 0 || std::min<std::size_t>(coding.categories.size(), 3) != kind) {
                continue;
            }
            coding.start = std::exchange(next, next + coding.width());

            m_layout.binaryCount += kind == 2 ? 1 : 0;
            if (kind == 3) {
                m_layout.groupWidths.push_back(std::ssize(coding.categories));
            }
        }
    }
    if (next == 0) {
        throw Error(Core::tr("No column that is in use varies among the training rows, so there is nothing to learn."));
    }
    return next;
}

SampleArray TableEncoding::encode(const SampleArray& table) const
{
    if (table.sampleCount() * width() > mostEncodedValues) {
        throw Error(Core::tr("With its categories as one-hot values, the table has more than the limit of %1 numbers. "
                             "Ignore the columns that have the most categories.")
                        .with(mostEncodedValues));
    }
    std::vector<float> values(table.sampleCount() * width());
    for (std::size_t row = 0; row < table.sampleCount(); ++row) {
        const std::span<float> own = std::span(values).subspan(row * width(), width());
        encodeRow(table.frames(SampleId(row)), own);
        fillGaps(own);
    }
    return {std::move(values), width()};
}

void TableEncoding::encodeRow(std::span<const float> row, std::span<float> encoded) const
{
    for (const Coding& coding : m_codings) {
        const float value = row[coding.column];
        if (coding.deviation > 0) {
            encoded[coding.start] = compressed((double{value} - coding.mean) / coding.deviation);
            continue;
        }
        const bool isKnown = std::ranges::contains(coding.categories, value);
        // Of two categories, only the second has a value.
        const std::span<const float> own = std::span(coding.categories).last(coding.width());
        for (std::size_t i = 0; i < own.size(); ++i) {
            encoded[coding.start + i] = isKnown ? static_cast<float>(own[i] == value) : missing;
        }
    }
}

void TableEncoding::fillGaps(std::span<float> encoded) const
{
    std::vector<std::size_t> gaps;
    for (std::size_t i = 0; i < encoded.size(); ++i) {
        if (std::isnan(encoded[i])) {
            gaps.push_back(i);
        }
        encoded[i] = std::bit_cast<float>(std::bit_cast<std::uint32_t>(encoded[i]) & ~1U);
    }
    m_filler.fill(encoded, gaps);
    for (const Coding& coding : gaps.empty() ? std::span<const Coding>() : std::span(m_codings)) {
        const std::span<float> own = encoded.subspan(coding.start, coding.width());
        if (own.empty() || !std::ranges::binary_search(gaps, coding.start)) {
            continue;
        }
        // A model has never seen a blend of categories, so the likeliest stands in.
        const float* likeliest = own.size() > 1 || own.front() > 0.5F ? &*std::ranges::max_element(own) : nullptr;
        for (float& value : own) {
            const float chosen = coding.deviation > 0 ? value : static_cast<float>(&value == likeliest);
            value = std::bit_cast<float>(std::bit_cast<std::uint32_t>(chosen) | 1U);
        }
    }
}

std::vector<std::size_t> TableEncoding::unseenIn(std::span<const float> row) const
{
    std::vector<std::size_t> columns;
    for (const std::size_t index : m_discrete) {
        const Coding& coding = m_codings[index];
        const float value = row[coding.column];
        if (!std::isnan(value) && !std::ranges::contains(coding.categories, value)) {
            columns.push_back(coding.column);
        }
    }
    return columns;
}

Reconstruction TableEncoding::decode(const Reconstruction& encoded, std::size_t tableWidth) const
{
    Reconstruction row{.source = encoded.source,
                       .frames = std::vector(tableWidth, missing),
                       .errors = std::vector<float>(tableWidth),
                       .deviations = std::vector(tableWidth, missing)};
    for (const Coding& coding : m_codings) {
        const std::span<const float> means = std::span(encoded.frames).subspan(coding.start, coding.width());
        if (!encoded.errors.empty()) {
            const std::span<const float> errors = std::span(encoded.errors).subspan(coding.start, coding.width());
            row.errors[coding.column] = std::reduce(errors.begin(), errors.end());
        }
        if (coding.deviation > 0) {
            row.frames[coding.column] = coding.mean + (means.front() * coding.deviation);
            row.deviations[coding.column] =
                encoded.deviations.empty() ? missing : encoded.deviations[coding.start] * coding.deviation;
        } else if (!coding.categories.empty()) {
            std::vector<float> chances(means.begin(), means.end());
            if (chances.size() < coding.categories.size()) {
                chances.insert(chances.begin(), 1 - (means.empty() ? 0 : means.front()));
            }
            const auto likeliest = std::ranges::max_element(chances);
            row.frames[coding.column] = coding.categories[likeliest - chances.begin()];
            row.deviations[coding.column] = 1 - std::clamp(*likeliest, 0.0F, 1.0F);
        }
    }
    return row;
}

std::vector<float> TableEncoding::relevanceByColumn(std::span<const float> relevance, std::size_t tableWidth) const
{
    std::vector<float> byColumn(relevance.empty() ? 0 : tableWidth, missing);
    for (const Coding& coding : relevance.empty() ? std::span<const Coding>() : std::span(m_codings)) {
        float squares = 0;
        for (std::size_t i = coding.start; i < coding.start + coding.width(); ++i) {
            const float variance = coding.deviation > 0 ? 1 : m_filler.means()[i] * (1 - m_filler.means()[i]);
            squares += relevance[i] * relevance[i] * variance;
        }
        byColumn[coding.column] = std::sqrt(squares);
    }
    return byColumn;
}

} // namespace oddscope
