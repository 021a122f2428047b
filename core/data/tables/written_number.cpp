#include "core/data/tables/written_number.h"

#include "core/numeric/text.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <string>

namespace oddscope {
namespace {

constexpr std::size_t longestNumber = 64;

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

bool remove(std::string& text, std::string_view part)
{
    const std::size_t at = text.find(part);
    if (at != std::string::npos) {
        text.erase(at, part.size());
    }
    return at != std::string::npos;
}

/// Takes `separator` out where it stands between groups of three digits, as in 12,345,678 but not in 0,345.
bool ungroup(std::string& text, std::string_view separator)
{
    std::size_t at = text.find(separator);
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    if (at == std::string::npos || at == first || at > first + 3 || text[first] == '0' ||
        !std::ranges::all_of(text.substr(first, at - first), isDigit)) {
        return false;
    }
    std::string plain = text;
    for (; plain.compare(at, separator.size(), separator) == 0; at += 3) {
        plain.erase(at, separator.size());
        if (std::ranges::find_if_not(plain.begin() + static_cast<std::ptrdiff_t>(at), plain.end(), isDigit) -
                plain.begin() !=
            static_cast<std::ptrdiff_t>(at) + 3) {
            return false;
        }
    }
    text = plain;
    return true;
}

std::optional<double> finiteNumber(std::string_view text)
{
    const std::optional<double> number = parseNumber<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

/// What is left once the plain forms have been tried.
std::optional<double> readDecorated(std::string text, char mark)
{
    // For full-width digits and no-break spaces.
    if (std::ranges::any_of(text, [](char byte) { return (byte & 0x80) != 0; })) {
        text = QString::fromStdString(text).normalized(QString::NormalizationForm_KC).toStdString();
    }
    if (text.size() > 2 && text.front() == text.back() && (text.front() == '\'' || text.front() == '"')) {
        text = text.substr(1, text.size() - 2);
    }
    double factor = text.ends_with('%') && remove(text, "%") ? 0.01 : 1;
    for (const std::string_view currency : {"$", "€", "£", "¥"}) {
        remove(text, currency);
    }
    text.erase(0, text.find_first_not_of(" +"));
    text.erase(text.find_last_not_of(' ') + 1);
    if ((text.starts_with("−") && remove(text, "−")) ||
        (text.ends_with('-') && !text.starts_with('-') && remove(text, "-"))) {
        factor = -factor;
    } else if (text.starts_with('(') && text.ends_with(')')) {
        text = text.substr(1, text.size() - 2);
        factor = -factor;
    }
    // Two marks of a kind, or one before the other kind, can only be grouping.
    const std::size_t firstMark = text.find_first_of(".,");
    const bool hasSeveral = firstMark != text.find_last_of(".,");
    if (!ungroup(text, " ") && !ungroup(text, "'") && firstMark != std::string::npos &&
        (hasSeveral || text[firstMark] != mark)) {
        ungroup(text, std::string(1, text[firstMark]));
    }
    std::ranges::replace(text, ',', '.');
    const std::optional<double> number = finiteNumber(text);
    return number ? std::optional(*number * factor) : std::nullopt;
}

} // namespace

std::optional<double> readUnusualNumber(std::string_view text, char mark)
{
    if (text.empty() || text.size() > longestNumber || (text.front() >= 'A' && text.front() <= 'z')) {
        return std::nullopt;
    }
    std::optional<double> number;
    if (mark != '.' && !text.contains('.')) {
        std::array<char, longestNumber> pointed{};
        std::ranges::replace_copy(text, pointed.begin(), ',', '.');
        number = finiteNumber({pointed.data(), text.size()});
    }
    return number ? number : readDecorated(std::string(text), mark);
}

} // namespace oddscope
