#pragma once

#include <cstddef>
#include <cstdint>
#include <utility> // for <compare>, which Qt 6.4's moc cannot parse as a first include

namespace oddscope {

/// A position in one particular list. The tag keeps positions in different lists apart.
template <typename Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : m_index(static_cast<std::uint32_t>(index)) {}

    [[nodiscard]] constexpr std::size_t index() const { return m_index; }
    constexpr auto operator<=>(const Id&) const = default;

private:
    std::uint32_t m_index = 0;
};

using SampleId = Id<struct SampleTag>;
using ContextId = Id<struct ContextTag>;

/// A sample as seen in one context. The same sample can be normal in one context and novel in the next.
struct Case {
    SampleId sample;
    ContextId context;

    constexpr auto operator<=>(const Case&) const = default;
};

} // namespace oddscope
