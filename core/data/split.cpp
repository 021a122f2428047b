#include "core/data/split.h"

#include "core/data/failure.h"
#include "core/numeric/random.h"

#include <QObject>

#include <map>

namespace oddscope {
namespace {

enum class Side : std::uint8_t { None, Training, Validation, Test };

/// Each sample's role in each context.
class Roles {
public:
    Roles(const Dataset& dataset, const ContextScheme& scheme) : m_label(dataset.findColumn(scheme.labelColumn))
    {
        if (m_label == nullptr) {
            fail(QObject::tr("The data has no column \"%1\".").arg(scheme.labelColumn));
        }
        for (const QString& value : m_label->values) {
            std::vector<Role>& roles = m_byProfile.emplace_back();
            for (const Context& context : scheme.contexts) {
                roles.push_back(context.roleOf(value));
            }
        }
    }

    /// Samples of one profile have the same roles.
    [[nodiscard]] std::size_t profileOf(SampleId sample) const { return m_label->codeOf(sample); }
    [[nodiscard]] const std::vector<std::vector<Role>>& byProfile() const { return m_byProfile; }

private:
    const Column* m_label;
    std::vector<std::vector<Role>> m_byProfile;
};

/// The samples that may train, grouped by the contexts in which they are normal. Drawing from each group gives every
/// context its share, and which classes are novel has no say.
std::map<std::vector<bool>, std::vector<SampleId>> groupNormals(const Roles& roles,
                                                                std::span<const SampleId> candidates)
{
    std::map<std::vector<bool>, std::vector<SampleId>> groups;
    std::vector<std::vector<SampleId>*> groupOfProfile;
    for (const std::vector<Role>& profile : roles.byProfile()) {
        std::vector<bool> normalIn;
        std::ranges::transform(profile, std::back_inserter(normalIn), [](Role role) { return role == Role::Normal; });
        groupOfProfile.push_back(std::ranges::count(profile, Role::Normal) > 0 ? &groups[normalIn] : nullptr);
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

std::vector<Side> assignSides(const Dataset& dataset, const Roles& roles, SplitKind kind, std::uint32_t seed)
{
    std::vector<Side> sides(dataset.size(), Side::None);
    std::vector<SampleId> candidates;
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        const Part part = dataset.parts[index];
        const bool drawn = kind == SplitKind::Random && part != Part::LeftOut;
        if (drawn || part == Part::Test) {
            sides[index] = Side::Test;
        }
        if (drawn || part == Part::Training) {
            candidates.emplace_back(index);
        }
    }
    std::vector<Side> sideOfOrigin(dataset.size(), Side::None);
    Random random(seed, "split");
    for (const auto& [normalIn, samples] : groupNormals(roles, candidates)) {
        std::vector<SampleId> origins;
        for (const SampleId sample : samples) {
            const SampleId origin = dataset.origins[sample.index()];
            if (sideOfOrigin[origin.index()] == Side::None) {
                sideOfOrigin[origin.index()] = Side::Training;
                origins.push_back(origin);
            }
        }
        random.shuffle(origins);
        const std::size_t testCount = kind == SplitKind::Random ? oneIn(5, origins.size()) : 0;
        for (std::size_t i = 0; i < testCount + oneIn(10, origins.size() - testCount); ++i) {
            sideOfOrigin[origins[i].index()] = i < testCount ? Side::Test : Side::Validation;
        }
    }
    for (const SampleId sample : candidates) {
        if (const Side side = sideOfOrigin[dataset.origins[sample.index()].index()]; side != Side::None) {
            sides[sample.index()] = side;
        }
    }
    return sides;
}

} // namespace

Split makeSplit(const Dataset& dataset, const Protocol& protocol, std::uint32_t seed)
{
    const Roles roles(dataset, protocol.scheme);
    const std::vector<Side> sides = assignSides(dataset, roles, protocol.split, seed);
    Split split;
    for (std::size_t context = 0; context < protocol.scheme.contexts.size(); ++context) {
        for (std::size_t index = 0; index < sides.size(); ++index) {
            const Case source{SampleId(index), ContextId(context)};
            const Role role = roles.byProfile()[roles.profileOf(source.sample)][context];
            if (sides[index] == Side::Test && role != Role::Unused) {
                split.test.push_back(source);
                split.novel.push_back(role == Role::Novel);
            } else if (sides[index] != Side::None && role == Role::Normal) {
                (sides[index] == Side::Training ? split.training : split.validation).push_back(source);
            }
        }
    }
    return split;
}

} // namespace oddscope
