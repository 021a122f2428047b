#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace oddscope {

/// The part of readNumber() for all but a plain number with a decimal point.
std::optional<double> readUnusualNumber(std::string_view text, char mark);

/// A number as people and spreadsheets write it: perhaps quoted, grouped in thousands, or with a sign, a percent sign
/// or a currency. `mark`, a point or a comma, decides only where the other reading is possible too, as in 1,234.
inline std::optional<double> readNumber(std::string_view text, char mark)
{
    // Inline, since returning an optional from a call takes as long as the parsing.
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (mark == '.' && error == std::errc() && end == text.end() && std::isfinite(number)) {
        return number;
    }
    return readUnusualNumber(text, mark);
}

} // namespace oddscope
