#pragma once

#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oddscope {

/// The shortest text that reads back as the same number, in every locale.
template <typename Number>
std::string exactText(Number value)
{
    std::array<char, 32> buffer{};
    if constexpr (std::is_floating_point_v<Number>) {
        return {buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::general).ptr};
    } else {
        return {buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value).ptr};
    }
}

/// Nothing unless the whole of `text` is a number.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text)
{
    Number value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

/// The non-empty pieces between any of `separators`, without spaces around them.
std::vector<std::string> splitText(std::string_view text, std::string_view separators);
std::string joinText(const std::vector<std::string>& pieces, std::string_view separator);

} // namespace oddscope
