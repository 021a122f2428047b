#include "core/detectors/methods/methods.h"
#include "core/detectors/rows.h"
#include "core/numeric/message.h"
#include "core/numeric/random.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>

namespace oddscope {
namespace {

constexpr std::size_t rowsPerBlock = 32;

/// The mean depth at which a search fails in a binary tree of so many keys: what an unfinished path has left.
float expectedDepth(std::size_t count)
{
    const auto keys = static_cast<double>(count);
    return count <= 2 ? static_cast<float>(count / 2 == 1)
                      : static_cast<float>((2 * (std::log(keys - 1) + std::numbers::egamma)) - (2 * (keys - 1) / keys));
}

/// Liu, Ting and Zhou's forest. Each tree is complete and stored level by level from index 1, so that a walk has no
/// branches: where a path ends early, it goes left through cuts at infinity.
class IsolationForest : public Detector {
public:
    explicit IsolationForest(const DetectorSetup& setup)
        : m_width(setup.rowWidth),
          m_treeCount(setup.settings.integer("trees")),
          m_subsample(setup.settings.integer("subsample")),
          m_leafCount(std::bit_ceil(m_subsample))
    {
    }

    FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& /*monitor*/) override
    {
        std::vector<Row> rows = someRowsOf(data.samples, data.training, 16 * m_treeCount * m_subsample);
        const std::size_t count = std::min(m_subsample, rows.size());
        m_features.assign(m_treeCount * m_leafCount, 0);
        m_cuts.assign(m_features.size(), std::numeric_limits<float>::max());
        m_depths.assign(m_features.size(), 0);
        m_counts.assign(2 * m_features.size(), 0);
        std::vector<double> sums(2 * m_width);
        Random random(seed, "forest");
        std::vector<float> values;
        for (std::size_t tree = 0; tree < m_treeCount; ++tree) {
            control.checkpoint();
            for (std::size_t i = 0; i < count; ++i) {
                std::swap(rows[i], rows[i + random.below(rows.size() - i)]);
            }
            read(data.samples, std::span(rows).first(count), values);
            std::vector<const float*> members(count);
            for (std::size_t i = 0; i < count; ++i) {
                members[i] = &values[i * m_width];
                for (std::size_t feature = 0; feature < m_width; ++feature) {
                    sums[feature] += members[i][feature];
                    sums[m_width + feature] += std::pow(double{members[i][feature]}, 2);
                }
            }
            grow(tree, 1, members, random);
            control.setProgress(static_cast<double>(tree + 1) / static_cast<double>(m_treeCount));
        }
        m_moments.resize(2 * m_width);
        const auto all = static_cast<double>(count * m_treeCount);
        for (std::size_t feature = 0; feature < m_width; ++feature) {
            const double mean = sums[feature] / all;
            m_moments[feature] = static_cast<float>(mean);
            m_moments[m_width + feature] =
                static_cast<float>(std::sqrt(std::max(0.0, (sums[m_width + feature] / all) - (mean * mean))));
        }
        return {};
    }

    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        const std::vector<Row> rows = rowsOf(samples, cases);
        const float usualSum = std::max(1.0F, expectedDepth(m_counts[1])) * static_cast<float>(m_treeCount);
        std::vector<float> scores(rows.size());
        std::vector<float> values;
        for (std::size_t first = 0; first < rows.size(); first += rowsPerBlock) {
            control.checkpoint();
            const std::size_t count = std::min(rowsPerBlock, rows.size() - first);
            read(samples, std::span(rows).subspan(first, count), values);
            addDepths(values, std::span(scores).subspan(first, count));
        }
        std::ranges::transform(scores, scores.begin(), [usualSum](float sum) { return std::exp2(-sum / usualSum); });
        return meansPerCase(samples, cases, scores);
    }

    /// The forest predicts nothing but the training mean. A value's error is how much more than halving its cuts did.
    Reconstruction reconstruct(const SampleArray& samples, Case source) override
    {
        std::vector<float> values;
        read(samples, rowsOf(samples, {&source, 1}), values);
        std::vector<float> errors(values.size());
        std::vector<float> means;
        std::vector<float> deviations;
        for (std::size_t start = 0; start < values.size(); start += m_width) {
            std::ranges::copy(std::span(m_moments).first(m_width), std::back_inserter(means));
            std::ranges::copy(std::span(m_moments).last(m_width), std::back_inserter(deviations));
            for (std::size_t base = 0; base < m_features.size(); base += m_leafCount) {
                for (std::size_t node = 1; node < m_leafCount;) {
                    const std::size_t at = start + m_features[base + node];
                    const std::size_t next = (2 * node) + (values[at] > m_cuts[base + node] ? 1 : 0);
                    const float kept = static_cast<float>(std::max(1, m_counts[(2 * base) + next])) /
                                       static_cast<float>(std::max(1, m_counts[(2 * base) + node]));
                    errors[at] += std::max(0.0F, -std::log2(kept) - 1) / static_cast<float>(m_treeCount);
                    node = next;
                }
            }
        }
        return {.source = source,
                .frames = joinRows(means, samples),
                .errors = joinRows(errors, samples),
                .deviations = joinRows(deviations, samples)};
    }

    [[nodiscard]] NamedArrays weights() const override
    {
        const auto inRows = [](std::size_t count, const auto& values) {
            return Array{.shape = {static_cast<std::int64_t>(count), static_cast<std::int64_t>(values.size() / count)},
                         .values = values};
        };
        return {{"forest.features", inRows(m_treeCount, m_features)},
                {"forest.cuts", inRows(m_treeCount, m_cuts)},
                {"forest.depths", inRows(m_treeCount, m_depths)},
                {"forest.counts", inRows(m_treeCount, m_counts)},
                {"forest.moments", inRows(2, m_moments)}};
    }

    void load(const NamedArrays& weights) override
    {
        const std::size_t size = m_treeCount * m_leafCount;
        m_features = valuesOf<std::int32_t>(weights, "forest.features", size);
        m_cuts = valuesOf<float>(weights, "forest.cuts", size);
        m_depths = valuesOf<float>(weights, "forest.depths", size);
        m_counts = valuesOf<std::int32_t>(weights, "forest.counts", 2 * size);
        m_moments = valuesOf<float>(weights, "forest.moments", 2 * m_width);
        if (std::ranges::any_of(m_features, [this](std::size_t feature) { return feature >= m_width; })) {
            throw Error(Core::tr("The forest cuts a column that the data does not have."));
        }
    }

private:
    void read(const SampleArray& samples, std::span<const Row> rows, std::vector<float>& values) const
    {
        values.resize(rows.size() * m_width);
        float* target = values.data();
        for (const Row& row : rows) {
            std::copy_n(samples.values().get() + (row.index * samples.frameWidth()), m_width, target);
            target += m_width;
        }
    }

    /// A value that varies among `members`, each equally likely, with its range. Nothing if they are all the same.
    std::optional<std::pair<std::size_t, std::pair<float, float>>> drawFeature(std::span<const float*> members,
                                                                               Random& random)
    {
        if (m_order.size() != m_width) {
            m_order.resize(m_width);
            std::ranges::iota(m_order, 0);
        }
        for (std::size_t tried = 0; tried < m_width; ++tried) {
            std::swap(m_order[tried], m_order[tried + random.below(m_width - tried)]);
            const std::size_t feature = m_order[tried];
            std::pair range(members.front()[feature], members.front()[feature]);
            for (const float* member : members) {
                range = {std::min(range.first, member[feature]), std::max(range.second, member[feature])};
            }
            if (range.first < range.second) {
                return std::pair(feature, range);
            }
        }
        return std::nullopt;
    }

    void grow(std::size_t tree, std::size_t node, std::span<const float*> members, Random& random)
    {
        const std::size_t base = tree * m_leafCount;
        const auto depth = static_cast<std::size_t>(std::bit_width(node)) - 1;
        m_counts[(2 * base) + node] = static_cast<std::int32_t>(members.size());
        const bool mayCut = members.size() > 1 && std::cmp_less(std::size_t{1} << depth, m_counts[(2 * base) + 1]);
        if (const auto drawn = mayCut ? drawFeature(members, random) : std::nullopt) {
            const std::size_t feature = drawn->first;
            const auto [low, high] = drawn->second;
            const float cut = std::min(random.uniform(low, high), std::nextafter(high, low));
            m_features[base + node] = static_cast<std::int32_t>(feature);
            m_cuts[base + node] = cut;
            const std::size_t above =
                std::ranges::partition(members, [=](const float* member) { return member[feature] <= cut; }).size();
            grow(tree, 2 * node, members.first(members.size() - above), random);
            grow(tree, (2 * node) + 1, members.last(above), random);
            return;
        }
        while (node < m_leafCount) {
            node *= 2;
            m_counts[(2 * base) + node] = static_cast<std::int32_t>(members.size());
        }
        m_depths[base + node - m_leafCount] = static_cast<float>(depth) + expectedDepth(members.size());
    }

    /// The rows go down a tree side by side, so that their waits for memory overlap.
    void addDepths(std::span<const float> values, std::span<float> sums) const
    {
        std::array<std::size_t, rowsPerBlock> nodes{};
        for (std::size_t base = 0; base < m_features.size(); base += m_leafCount) {
            const std::int32_t* features = &m_features[base];
            const float* cuts = &m_cuts[base];
            nodes.fill(1);
            for (std::size_t level = 1; level < m_leafCount; level *= 2) {
                for (std::size_t row = 0; row < sums.size(); ++row) {
                    const std::size_t node = nodes[row];
                    nodes[row] =
                        (2 * node) + static_cast<std::size_t>(values[(row * m_width) + features[node]] > cuts[node]);
                }
            }
            for (std::size_t row = 0; row < sums.size(); ++row) {
                sums[row] += m_depths[base + nodes[row] - m_leafCount];
            }
        }
    }

    std::size_t m_width;
    std::size_t m_treeCount;
    std::size_t m_subsample;
    std::size_t m_leafCount;
    std::vector<std::int32_t> m_features; ///< per tree and inner node
    std::vector<float> m_cuts;
    std::vector<float> m_depths;        ///< per tree and leaf
    std::vector<std::int32_t> m_counts; ///< per tree and node: its training rows
    std::vector<float> m_moments;       ///< each value's mean, then its deviation
    std::vector<std::size_t> m_order;
};

} // namespace

Method isolationForest()
{
    using Type = SettingSpec::Type;
    std::vector<SettingSpec> specs{
        numberSetting(Type::Integer, "trees", Core::tr("Trees"), {1, 2000}, {"100"},
                      Core::tr("More trees give steadier scores.")),
        numberSetting(Type::Integer, "subsample", Core::tr("Rows a tree"), {2, 8192}, {"256"},
                      Core::tr("The training rows that each tree is grown on, drawn by seed."))};
    specs[0].group = specs[1].group = Core::tr("Isolation forest");
    return {.name = "iforest",
            .title = Core::tr("Isolation forest"),
            .summary = Core::tr("Random cuts of the columns: what few cuts set apart is novel."),
            .settings = specs,
            .usesContext = false,
            .runsOnGpu = false,
            .estimateWork =
                [](const DetectorSetup& setup, std::size_t /*rowCount*/) {
                    return setup.settings.real("trees") * setup.settings.real("subsample") * 10 *
                           static_cast<double>(setup.rowWidth + 100);
                },
            .makeDetector = [](const DetectorSetup& setup) { return std::make_unique<IsolationForest>(setup); }};
}

} // namespace oddscope
