#include "core/data/split.h"

#include "core/data/roles.h"
#include "core/numeric/random.h"

#include <map>

namespace oddscope {
namespace {

using Standing = Roles::Standing;

enum class Side : std::uint8_t { None, Training, Validation, Test };

bool mayTrain(Standing standing, SplitKind kind)
{
    return standing == Standing::Normal || (standing == Standing::Novel && kind == SplitKind::Contaminated);
}

/// The candidates that may train, grouped by where they do. Drawing from each group gives every context its share,
/// and what stays out of training has no say.
std::map<Roles::Profile, std::vector<SampleId>> groupTrainable(const Roles& roles, std::span<const SampleId> candidates,
                                                               SplitKind kind)
{
    std::map<Roles::Profile, std::vector<SampleId>> groups;
    std::vector<std::vector<SampleId>*> groupOfProfile;
    const auto trains = [kind](Standing standing) { return mayTrain(standing, kind); };
    for (Roles::Profile profile : roles.profiles()) {
        std::ranges::replace_if(profile, std::not_fn(trains), Standing::Absent);
        groupOfProfile.push_back(std::ranges::any_of(profile, trains) ? &groups[profile] : nullptr);
    }
    for (const SampleId sample : candidates) {
        if (std::vector<SampleId>* group = groupOfProfile[roles.profileOf(sample)]) {
            group->push_back(sample);
        }
    }
    return groups;
}

/// One in `every`, rounded, and at least one if that leaves another.
std::size_t oneIn(std::size_t every, std::size_t count)
{
    return count < 2 ? 0 : std::max<std::size_t>(1, (count + (every / 2)) / every);
}

/// Per machine and SNR, the first normal samples, as many as there are novel ones; two are always left to learn from.
std::vector<SampleId> mimiiTestNormals(const Dataset& dataset, const ContextScheme& scheme, const Roles& roles,
                                       std::span<const SampleId> candidates)
{
    std::vector<const Column*> columns;
    for (const QString& name : dataset.contextColumns + scheme.by + QStringList{"snr"}) {
        if (const Column* column = dataset.findColumn(name)) {
            columns.push_back(column);
        }
    }
    struct Machine {
        std::vector<SampleId> normals;
        std::ptrdiff_t novelCount = 0;
    };
    std::map<std::vector<int>, Machine> machines;
    std::vector<int> codes(columns.size());
    for (const SampleId sample : candidates) {
        std::ranges::transform(columns, codes.begin(),
                               [sample](const Column* column) { return column->codeOf(sample); });
        if (roles.isAnywhere(sample, Standing::Normal)) {
            machines[codes].normals.push_back(sample);
        } else if (roles.isAnywhere(sample, Standing::Novel)) {
            ++machines[codes].novelCount;
        }
    }
    std::vector<SampleId> chosen;
    for (const auto& [key, machine] : machines) {
        std::copy_n(machine.normals.begin(), std::min(machine.novelCount, std::ssize(machine.normals) - 2),
                    std::back_inserter(chosen));
    }
    return chosen;
}

/// Draws the sides of the origins of `samples` that have none yet.
void drawSides(const Dataset& dataset, std::span<const SampleId> samples, bool drawsTest, Random& random,
               std::vector<Side>& sideOfOrigin)
{
    std::vector<SampleId> origins;
    for (const SampleId sample : samples) {
        const SampleId origin = dataset.origins[sample.index()];
        if (sideOfOrigin[origin.index()] == Side::None) {
            sideOfOrigin[origin.index()] = Side::Training;
            origins.push_back(origin);
        }
    }
    random.shuffle(origins);
    const std::size_t testCount = drawsTest && origins.size() > 2 ? oneIn(5, origins.size()) : 0;
    for (std::size_t i = 0; i < testCount + oneIn(10, origins.size() - testCount); ++i) {
        sideOfOrigin[origins[i].index()] = i < testCount ? Side::Test : Side::Validation;
    }
}

std::vector<Side> assignSides(const Dataset& dataset, const Protocol& protocol, const Roles& roles, std::uint32_t seed)
{
    const SplitKind kind = protocol.split;
    std::vector<Side> sides(dataset.size(), Side::None);
    std::vector<SampleId> candidates;
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        const Part part = dataset.parts[index];
        const bool drawn = kind != SplitKind::Given && part != Part::LeftOut;
        if (drawn || part == Part::Test) {
            sides[index] = Side::Test;
        }
        if (drawn || part == Part::Training) {
            candidates.emplace_back(index);
        }
    }
    std::vector<Side> sideOfOrigin(dataset.size(), Side::None);
    if (kind == SplitKind::Mimii) {
        for (const SampleId sample : mimiiTestNormals(dataset, protocol.scheme, roles, candidates)) {
            sideOfOrigin[dataset.origins[sample.index()].index()] = Side::Test;
        }
    }
    for (const SampleId sample : candidates) {
        // What shares its source with a novelty does not train.
        if ((kind == SplitKind::Random || kind == SplitKind::Mimii) && roles.isAnywhere(sample, Standing::Novel) &&
            !roles.isAnywhere(sample, Standing::Normal)) {
            sideOfOrigin[dataset.origins[sample.index()].index()] = Side::Test;
        }
    }
    Random random(seed, "split");
    for (const auto& [profile, samples] : groupTrainable(roles, candidates, kind)) {
        drawSides(dataset, samples, kind == SplitKind::Random || kind == SplitKind::Contaminated, random, sideOfOrigin);
    }
    for (const SampleId sample : candidates) {
        if (const Side side = sideOfOrigin[dataset.origins[sample.index()].index()]; side != Side::None) {
            sides[sample.index()] = side;
        }
    }
    return sides;
}

/// Of the novel samples that the split could use, all but `mostNovel`.
std::vector<SampleId> surplusNovelties(const Dataset& dataset, const Protocol& protocol, const Roles& roles,
                                       std::uint32_t seed)
{
    std::vector<SampleId> novelties;
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        const Part part = dataset.parts[index];
        if ((protocol.split == SplitKind::Given ? part == Part::Test : part != Part::LeftOut) &&
            roles.isAnywhere(SampleId(index), Standing::Novel)) {
            novelties.emplace_back(index);
        }
    }
    Random(seed, "novelties").shuffle(novelties);
    novelties.resize(novelties.size() - std::min<std::size_t>(novelties.size(), protocol.mostNovel));
    return novelties;
}

} // namespace

Split makeSplit(const Dataset& dataset, const Protocol& protocol, std::uint32_t seed)
{
    Roles roles(dataset, protocol.scheme);
    if (protocol.mostNovel > 0) {
        roles.dropNovelties(surplusNovelties(dataset, protocol, roles, seed));
    }
    const std::vector<Side> sides = assignSides(dataset, protocol, roles, seed);
    Split split;
    for (std::size_t context = 0; context < protocol.scheme.contexts.size(); ++context) {
        for (std::size_t index = 0; index < sides.size(); ++index) {
            const Case source{SampleId(index), ContextId(context)};
            const Standing standing = roles.standingOf(source);
            if (sides[index] == Side::Test && standing != Standing::Absent) {
                split.test.push_back(source);
                split.roles.push_back(roles.roleOf(split.test.back()));
            } else if (sides[index] != Side::None && mayTrain(standing, protocol.split)) {
                (sides[index] == Side::Training ? split.training : split.validation).push_back(source);
            }
        }
    }
    return split;
}

} // namespace oddscope
