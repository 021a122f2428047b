#include "core/numeric/text.h"

#include <algorithm>

namespace oddscope {

std::vector<std::string> splitText(std::string_view text, std::string_view separators)
{
    std::vector<std::string> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        const std::string_view piece = text.substr(start, end - start);
        if (const std::size_t first = piece.find_first_not_of(' '); first != std::string_view::npos) {
            pieces.emplace_back(piece.substr(first, piece.find_last_not_of(' ') - first + 1));
        }
        start = end + 1;
    }
    return pieces;
}

std::string joinText(const std::vector<std::string>& pieces, std::string_view separator)
{
    std::string text;
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data()) {
            text += separator;
        }
        text += piece;
    }
    return text;
}

} // namespace oddscope
