#include "core/data/roles.h"

#include "core/data/tables/table_labels.h"

#include <map>
#include <ranges>

namespace oddscope {
namespace {

Roles::Standing standingIn(const Context& context, const QString& label, const QStringList& group)
{
    using enum Roles::Standing;
    if (!group.isEmpty() && !context.groups.contains(group)) {
        return Absent;
    }
    const Role role = context.roleOf(label);
    if (role == Role::Unused) {
        return label.isEmpty() ? Unlabelled : Absent;
    }
    return role == Role::Normal ? Normal : Novel;
}

} // namespace

Roles::Roles(const Dataset& dataset, const ContextScheme& scheme)
    : m_profiles{Profile(scheme.contexts.size(), Standing::Absent)}
{
    for (const Context& context : scheme.contexts) {
        m_hasNovelClass.push_back(!context.novel.isEmpty());
    }
    std::vector<bool> isExcluded(dataset.size());
    for (const auto& [name, values] : scheme.excluded.asKeyValueRange()) {
        const Column& column = columnNamed(dataset, name);
        for (std::size_t index = 0; index < dataset.size(); ++index) {
            isExcluded[index] = isExcluded[index] || values.contains(column.values[column.codes[index]]);
        }
    }
    std::vector<const Column*> columns{&columnNamed(dataset, scheme.labelColumn)};
    for (const QString& name : scheme.by) {
        columns.push_back(&columnNamed(dataset, name));
    }
    std::map<std::vector<int>, std::size_t> profileOfCodes;
    // A table that marks its test rows often labels only those.
    const bool marksParts = dataset.layout == Layout::Table && dataset.count(Part::Test) > 0;
    const bool hasNoLabels = dataset.layout == Layout::Table && scheme.labelColumn == noLabelColumn(dataset);
    std::vector<int> codes(columns.size() + 1);
    m_profileOfSample.resize(dataset.size());
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        if (isExcluded[index]) {
            continue;
        }
        std::ranges::transform(columns, codes.begin(), [index](const Column* column) { return column->codes[index]; });
        codes.back() = marksParts && dataset.parts[index] == Part::Training ? 1 : 0;
        const auto [entry, isNew] = profileOfCodes.try_emplace(codes, m_profiles.size());
        m_profileOfSample[index] = entry->second;
        if (isNew) {
            const auto values =
                columns |
                std::views::transform([index](const Column* column) { return column->values[column->codes[index]]; }) |
                std::ranges::to<QStringList>();
            const auto hasGroup = [&values](const Context& context) { return context.groups.contains(values.mid(1)); };
            m_lacksContext.push_back(!scheme.by.isEmpty() && std::ranges::none_of(scheme.contexts, hasGroup));
            m_lacksLabel.push_back(hasNoLabels || values.front().isEmpty());
            Profile& profile = m_profiles.emplace_back();
            for (const Context& context : scheme.contexts) {
                profile.push_back(standingIn(context, values.front(), values.mid(1)));
            }
            if (codes.back() == 1) {
                std::ranges::replace(profile, Standing::Unlabelled, Standing::Normal);
            }
        }
    }
}

void Roles::dropNovelties(std::span<const SampleId> samples)
{
    const std::size_t count = m_profiles.size();
    for (std::size_t index = 0; index < count; ++index) {
        Profile profile = m_profiles[index];
        std::ranges::replace(profile, Standing::Novel, Standing::Absent);
        m_profiles.push_back(std::move(profile));
        m_lacksContext.push_back(m_lacksContext[index]);
        m_lacksLabel.push_back(m_lacksLabel[index]);
    }
    for (const SampleId sample : samples) {
        m_profileOfSample[sample.index()] += count;
    }
}

Role Roles::roleOf(Case source) const
{
    if (standingOf(source) == Standing::Normal) {
        return m_lacksLabel[profileOf(source.sample)] && !m_hasNovelClass[source.context.index()] ? Role::Unused
                                                                                                  : Role::Normal;
    }
    return standingOf(source) == Standing::Novel ? Role::Novel : Role::Unused;
}

bool Roles::isAnywhere(SampleId sample, Standing standing) const
{
    return std::ranges::contains(m_profiles[profileOf(sample)], standing);
}

} // namespace oddscope
