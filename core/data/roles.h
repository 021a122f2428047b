#pragma once

#include "core/data/context_scheme.h"

namespace oddscope {

/// Each sample's role in each context of a scheme.
class Roles {
public:
    /// What a sample is in a context. Unlike Role, it tells a sample without a label from one that is not there.
    enum class Standing : std::uint8_t { Absent, Normal, Novel, Unlabelled };
    using Profile = std::vector<Standing>;

    /// Throws Error if a column does not exist.
    Roles(const Dataset& dataset, const ContextScheme& scheme);

    /// Samples with the same label, context columns and exclusion share a profile: their standing in each context.
    [[nodiscard]] const std::vector<Profile>& profiles() const { return m_profiles; }
    [[nodiscard]] std::size_t profileOf(SampleId sample) const { return m_profileOfSample[sample.index()]; }
    [[nodiscard]] Standing standingOf(Case source) const
    {
        return m_profiles[profileOf(source.sample)][source.context.index()];
    }
    /// As far as labels tell. Where a context has no novel class, a sample without a label may stand as normal so that
    /// there is something to train on, but its role is Unused: nobody has said that it is normal.
    [[nodiscard]] Role roleOf(Case source) const;
    [[nodiscard]] bool isAnywhere(SampleId sample, Standing standing) const;
    /// From now on these samples are absent wherever they were novel.
    void dropNovelties(std::span<const SampleId> samples);
    /// It is not excluded, but no context has its values in the context columns.
    [[nodiscard]] bool lacksContext(SampleId sample) const { return m_lacksContext[profileOf(sample)]; }

private:
    std::vector<Profile> m_profiles;
    std::vector<bool> m_lacksContext{false}; ///< per profile
    std::vector<bool> m_lacksLabel{false};   ///< per profile
    std::vector<bool> m_hasNovelClass;       ///< per context
    std::vector<std::size_t> m_profileOfSample;
};

} // namespace oddscope
