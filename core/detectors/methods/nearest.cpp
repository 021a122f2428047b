#include "core/detectors/methods/nearest.h"

#include "core/detectors/algebra/linear_algebra.h"
#include "core/detectors/network/model.h"
#include "core/detectors/registry.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/error.h"
#include "core/numeric/points.h"
#include "core/numeric/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/detectors/methods/methods.h"
#include "core/numeric/message.h"
#include <ATen/ATen.h>

namespace oddscope {
namespace {

constexpr std::size_t blockSize = 256;
/// Many contexts share so many references, but each may have a few hundred.
constexpr std::size_t sharedReferences = 65'536;
constexpr std::size_t referencesForAnyContext = 256;

/// For each context, the positions of its cases.
std::vector<std::vector<std::size_t>> byContext(std::span<const Case> cases, std::size_t contextCount)
{
    std::vector<std::vector<std::size_t>> positions(contextCount);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        positions.at(cases[index].context.index()).push_back(index);
    }
    return positions;
}

/// As RowLayout marks them.
at::Tensor gapsIn(const at::Tensor& features)
{
    return features.view(at::kInt).bitwise_and(1).to(at::kBool);
}

/// Lays what is known of each band's pooled features out over the frames, [T, bands]. All else is [bands, 3].
Prediction unpool(const at::Tensor& frames, const at::Tensor& own, const at::Tensor& expected, const at::Tensor& errors)
{
    constexpr double peakWidthInDecibels = 3;
    const at::Tensor mean = own.select(1, 0);
    const at::Tensor swing = frames - mean;
    const at::Tensor peakRatio =
        (expected.select(1, 1) - expected.select(1, 0)).clamp_min(0) / (own.select(1, 1) - mean).clamp_min(1e-3);
    const at::Tensor changes = at::cat({at::zeros_like(frames.slice(0, 0, 1)), frames.diff(1, 0).square()}) + 1e-9;
    const at::Tensor ofPeak = (frames / peakWidthInDecibels).softmax(0) * frames.size(0);
    return {.mean = expected.select(1, 0) + at::where(swing > 0, swing * peakRatio, swing),
            .errors = errors.select(1, 0) + (errors.select(1, 1) * ofPeak) +
                      (errors.select(1, 2) * changes / changes.mean(0))};
}

} // namespace

Nearest::Nearest(const DetectorSetup& setup, const std::string& name)
    : m_settings(setup.settings),
      m_prefix(name + '.'),
      m_isPooled(setup.kind == DataKind::Audio),
      m_refillsGaps(setup.layout.isOfTable && setup.contextCount > 1),
      m_rowWidth(setup.rowWidth),
      m_starts(setup.contextCount + setup.addedContextCount + 1)
{
    const RowLayout& layout = setup.layout;
    if (layout.isOfTable) {
        m_numberCount = static_cast<std::int64_t>(m_rowWidth) -
                        std::reduce(layout.groupWidths.begin(), layout.groupWidths.end(), layout.binaryCount);
    }
}

std::vector<SettingSpec> Nearest::settings()
{
    using Type = SettingSpec::Type;
    std::vector<SettingSpec> specs{
        numberSetting(Type::Integer, "neighbours", Core::tr("Neighbours"), {1, 1000}, {"5", "", "2", "2"},
                      Core::tr("The score is the mean distance to so many.")),
        numberSetting(Type::Integer, "kept_samples", Core::tr("Kept samples"), {1, 1e6}, {"8192", "", "", "", "16384"},
                      Core::tr("The most training samples of a context to compare with, drawn by seed. Scoring takes "
                               "time in proportion.")),
        numberSetting(
            Type::Integer, "components", Core::tr("Components"), {1, 1024}, {"64", "", "512", "512", "256"},
            Core::tr(
                "Neighbours are sought along so many principal components. What lies outside of them counts in full.")),
        numberSetting(Type::Real, "shrinkage", Core::tr("Shrinkage"), {0.001, 1}, {"1", "", "0.2", "0.2", "0.5"},
                      Core::tr("From near 0 for full whitening to 1 for plain distances."))};
    for (SettingSpec& spec : specs) {
        spec.group = Core::tr("Nearest normals");
    }
    return specs;
}

double Nearest::work(const DetectorSetup& setup, std::size_t rowCount)
{
    // Nearly all of it is scoring, of about a third as many samples as train.
    const auto width = static_cast<double>(setup.rowWidth);
    const auto rows = static_cast<double>(rowCount);
    return setup.kind == DataKind::Audio ? rows * width
                                         : rows * std::min(rows, setup.settings.real("kept_samples")) *
                                               (std::min(width, setup.settings.real("components")) + 100) / 10;
}

FitSummary Nearest::fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& /*monitor*/)
{
    const at::Tensor features = chooseReferences(data, 0, seed, control);
    fitScaling(features);
    fitAxes(features);
    control.setProgress(1);
    return {};
}

void Nearest::extend(const NamedArrays& weights, const TrainingData& data, JobControl& control)
{
    const std::size_t added = m_starts.size() - 2;
    loadReferences(weights, added);
    m_references = at::cat({m_references, place(chooseReferences(data, added, 0, control)).first});
}

at::Tensor Nearest::chooseReferences(const TrainingData& data, std::size_t first, std::uint32_t seed,
                                     JobControl& control)
{
    const std::size_t contextCount = m_starts.size() - 1;
    const std::size_t most = std::min<std::size_t>(m_settings.integer("kept_samples"),
                                                   std::max(referencesForAnyContext, sharedReferences / contextCount));
    Random random(seed, "references");
    std::vector<Case> kept;
    std::vector<std::vector<std::size_t>> all = byContext(data.training, contextCount);
    for (std::size_t context = first; context < contextCount; ++context) {
        std::vector<std::size_t>& positions = all[context];
        random.shuffle(positions);
        positions.resize(std::min(most, positions.size()));
        std::ranges::sort(positions);
        for (const std::size_t position : positions) {
            kept.push_back(data.training[position]);
        }
        m_starts[context + 1] = m_starts[first] + static_cast<std::int32_t>(kept.size());
    }
    const at::Tensor features = featuresOf(data.samples, kept, control);
    for (std::size_t context = first; m_refillsGaps && context < contextCount; ++context) {
        const at::Tensor own =
            features.slice(0, m_starts[context] - m_starts[first], m_starts[context + 1] - m_starts[first]);
        const at::Tensor gaps = gapsIn(own);
        const at::Tensor known = own.masked_fill(gaps, NAN).nanmean(0);
        own.copy_(at::where(gaps & ~known.isnan(), known, own));
    }
    return features;
}

void Nearest::fitScaling(const at::Tensor& features)
{
    const at::Tensor variances = m_backend.zeros({features.size(1)});
    for (std::size_t context = 0; context + 1 < m_starts.size(); ++context) {
        const at::Tensor own = rowsOfContext(features, context);
        const at::Tensor mean = own.mean(0);
        // In blocks, which stay in the processor's cache.
        for (const at::Tensor& block : own.split(blockSize)) {
            variances.add_((block - mean).square_().sum(0));
        }
    }
    variances.div_(features.size(0));
    m_centre = features.mean(0);
    m_deviations = variances.sqrt();
    // A sound's features differ in spread by their nature. From a few clips a variance is rough, hence the floor.
    m_units = m_isPooled ? (variances + (0.05 * variances.mean()) + 1e-4).sqrt() : at::ones_like(m_centre);
    // A column that sets the contexts far apart would otherwise hide all that happens within one.
    m_units.narrow(0, 0, m_numberCount).copy_((variances.narrow(0, 0, m_numberCount) + 1e-9).sqrt());

    features.sub_(m_centre).div_(m_units);
}

void Nearest::fitAxes(const at::Tensor& scaled)
{
    constexpr double leastVariance = 1e-8;
    const auto count = static_cast<std::size_t>(m_settings.integer("components"));
    const at::Tensor kept = std::cmp_greater(scaled.size(1), count) ? principalAxes(scaled, count).first
                                                                    : at::eye(scaled.size(1), at::kFloat);
    // In double precision, as place() does it.
    const at::Tensor exact = kept.to(at::kDouble);
    std::vector<at::Tensor> blocks;
    for (const at::Tensor& block : scaled.split(blockSize)) {
        blocks.push_back(block.to(at::kDouble).mm(exact));
    }
    const at::Tensor confined = at::cat(blocks);
    const at::Tensor spread = confined.clone();
    for (std::size_t context = 0; context + 1 < m_starts.size(); ++context) {
        const at::Tensor own = rowsOfContext(spread, context);
        own.sub_(own.mean(0));
    }
    const auto [along, turn] = at::linalg_eigh(spread.t().mm(spread) / spread.size(0));
    const double shrinkage = m_settings.real("shrinkage");
    const at::Tensor relative = (along.clamp_min(0) + leastVariance) / (along.mean() + leastVariance);
    m_axes = kept.mm(turn.to(at::kFloat));
    m_stretch = (((1 - shrinkage) * relative) + shrinkage).rsqrt().to(at::kFloat);
    m_references = confined.mm(turn.to(at::kFloat).to(at::kDouble)).to(at::kFloat) * m_stretch;
}

at::Tensor Nearest::rowsOfContext(const at::Tensor& all, std::size_t context) const
{
    return all.slice(0, m_starts.at(context), m_starts.at(context + 1));
}

std::pair<at::Tensor, at::Tensor> Nearest::place(const at::Tensor& features) const
{
    // In double precision, or the last digits would depend on how many rows are multiplied together.
    const at::Tensor scaled = (features - m_centre).div_(m_units).to(at::kDouble);
    const at::Tensor along = scaled.mm(m_axes.to(at::kDouble));
    const bool isWhole = m_axes.size(0) == m_axes.size(1);
    return {along.to(at::kFloat) * m_stretch,
            isWhole ? m_backend.zeros({features.size(0)})
                    : (scaled.square_().sum(1) - along.square().sum(1)).clamp_min_(0).to(at::kFloat)};
}

void Nearest::refill(const at::Tensor& places, const at::Tensor& features, const NeighbourSearch& search) const
{
    constexpr int roundsWithNeighbours = 3;
    const at::Tensor rows = m_refillsGaps ? gapsIn(features).any(1).nonzero().flatten() : at::Tensor();
    if (!rows.defined() || rows.numel() == 0) {
        return;
    }
    const at::Tensor gaps = gapsIn(features).index_select(0, rows);
    std::vector<at::Tensor> freedoms;
    freedoms.reserve(rows.numel());
    for (std::int64_t row = 0; row < rows.numel(); ++row) {
        freedoms.push_back(std::get<0>(
            at::linalg_qr((m_axes.index_select(0, gaps[row].nonzero().flatten()) * m_stretch).t().to(at::kDouble))));
    }
    // Towards the context's mean first, and then towards the neighbours that it has from there.
    const at::Tensor moved = places.index_select(0, rows).to(at::kDouble);
    at::Tensor goals = search.references().mean(0).expand_as(moved);
    for (int round = 0; round <= roundsWithNeighbours; ++round) {
        goals = round == 0 ? goals : search.near(moved.to(at::kFloat), m_settings.integer("neighbours")).mean(1);
        for (std::int64_t row = 0; row < rows.numel(); ++row) {
            moved[row].add_(freedoms[row].mv(freedoms[row].t().mv(goals[row] - moved[row])));
        }
    }
    places.index_copy_(0, rows, moved.to(at::kFloat));
}

at::Tensor Nearest::featuresOf(const SampleArray& samples, std::span<const Case> cases, JobControl& control) const
{
    return m_backend.upload(inputPoints(samples, cases, m_isPooled, control));
}

std::vector<float> Nearest::score(const SampleArray& samples, std::span<const Case> cases, JobControl& control)
{
    std::vector<float> scores(cases.size());
    for (const std::vector<std::size_t>& positions : byContext(cases, m_starts.size() - 1)) {
        if (positions.empty()) {
            continue;
        }
        const NeighbourSearch search(rowsOfContext(m_references, cases[positions.front()].context.index()));
        for (std::size_t first = 0; first < positions.size(); first += blockSize) {
            const std::span<const std::size_t> block =
                std::span(positions).subspan(first, std::min(blockSize, positions.size() - first));
            std::vector<Case> some;
            std::ranges::transform(block, std::back_inserter(some),
                                   [cases](std::size_t position) { return cases[position]; });
            const at::Tensor features = featuresOf(samples, some, control);
            const auto [places, outside] = place(features);
            refill(places, features, search);
            // The product that found the neighbours loses too many digits to serve as their distance.
            const at::Tensor squares =
                (search.near(places, m_settings.integer("neighbours")) - places.unsqueeze(1)).square_().sum(2);
            const std::vector<float> distances = toVector((squares + outside.unsqueeze(1)).sqrt_().mean(1));
            for (std::size_t index = 0; index < block.size(); ++index) {
                scores[block[index]] = distances[index];
            }
        }
    }
    return scores;
}

Reconstruction Nearest::reconstruct(const SampleArray& samples, Case source)
{
    JobControl uninterrupted;
    const at::Tensor own = featuresOf(samples, {&source, 1}, uninterrupted);
    const at::Tensor places = place(own).first;
    const NeighbourSearch search(rowsOfContext(m_references, source.context.index()));
    refill(places, own, search);
    const at::Tensor middle = search.near(places, m_settings.integer("neighbours")).mean(1);
    const at::Tensor expected = ((middle / m_stretch).mm(m_axes.t()) * m_units) + m_centre;
    Prediction prediction{.mean = expected, .deviation = m_deviations, .errors = ((own - expected) / m_units).square()};
    if (m_isPooled) {
        const std::span<const float> values = samples.frames(source.sample);
        const at::Tensor frames =
            m_backend.upload(Points{.width = samples.frameWidth(), .values = {values.begin(), values.end()}});
        const auto byBand = [](const at::Tensor& features) { return features.view({-1, poolingCount}); };
        prediction = unpool(frames, byBand(own), byBand(expected), byBand(prediction.errors));
    }
    return {.source = source,
            .frames = toVector(prediction.mean),
            .errors = toVector(prediction.errors),
            .deviations = m_isPooled ? std::vector<float>() : toVector(prediction.deviation)};
}

NamedArrays Nearest::weights() const
{
    return {{m_prefix + "centre", toArray(m_centre)},
            {m_prefix + "units", toArray(m_units)},
            {m_prefix + "deviations", toArray(m_deviations)},
            {m_prefix + "axes", toArray(m_axes)},
            {m_prefix + "stretch", toArray(m_stretch)},
            {m_prefix + "references", toArray(m_references)},
            {m_prefix + "starts", {.shape = {std::ssize(m_starts)}, .values = m_starts}}};
}

void Nearest::load(const NamedArrays& weights)
{
    loadReferences(weights, m_starts.size() - 1);
}

void Nearest::loadReferences(const NamedArrays& weights, std::size_t contextCount)
{
    const auto& starts = valuesOf<std::int32_t>(weights, m_prefix + "starts", contextCount + 1);
    std::ranges::copy(starts, m_starts.begin());
    // A sound's row is some frames, so only the stored features tell how many bands those have.
    const std::size_t features = m_isPooled ? valuesOf<float>(weights, m_prefix + "centre").size() : m_rowWidth;
    const std::int64_t kept = std::min(static_cast<std::int64_t>(features), m_settings.integer("components"));
    const bool areOrdered =
        starts.front() == 0 && std::ranges::adjacent_find(starts, std::greater_equal()) == starts.end();
    if (!areOrdered || features == 0 ||
        !std::cmp_equal(valuesOf<float>(weights, m_prefix + "references").size(), starts.back() * kept)) {
        throw Error(Core::tr("The kept samples do not fit their contexts."));
    }
    const auto read = [&](const std::string& name, at::IntArrayRef shape) {
        at::Tensor tensor = m_backend.zeros(shape);
        copyNamed(weights, m_prefix + name, tensor);
        return tensor;
    };
    const auto width = static_cast<std::int64_t>(features);
    m_centre = read("centre", {width});
    m_units = read("units", {width});
    m_deviations = read("deviations", {width});
    m_axes = read("axes", {width, kept});
    m_stretch = read("stretch", {kept});
    m_references = read("references", {starts.back(), kept});
}

Method nearest()
{
    return {.name = "nearest",
            .title = Core::tr("Nearest normals"),
            .summary = Core::tr("The whitened distance to the nearest normal samples of the context."),
            .settings = Nearest::settings(),
            .runsOnGpu = false,
            .takesNewContexts = true,

            .estimateWork = Nearest::work,
            .makeDetector = [](const DetectorSetup& setup) { return std::make_unique<Nearest>(setup); }};
}

} // namespace oddscope
