#pragma once

#include <optional>
#include <string_view>

namespace oddscope {

/// A number as people and spreadsheets write it: perhaps quoted, grouped in thousands, or with a sign, a percent sign
/// or a currency. `mark`, a point or a comma, decides only where the other reading is possible too, as in 1,234.
std::optional<double> readNumber(std::string_view text, char mark);

} // namespace oddscope
