#include "core/numeric/message.h"

namespace oddscope {
namespace {

using Translator = std::string (*)(const char*);

Translator& translator()
{
    static Translator translate = nullptr;
    return translate;
}

} // namespace

std::string Message::filled(const std::vector<std::string>& values) const
{
    std::string text;
    for (std::size_t place = 0; place < size(); ++place) {
        const auto number = static_cast<std::size_t>((*this)[place + 1] - '1');
        if ((*this)[place] == '%' && number < values.size()) {
            text += values[number];
            ++place;
        } else {
            text += (*this)[place];
        }
    }
    return text;
}

} // namespace oddscope

using namespace oddscope;

Message Core::tr(const char* text)
{
    return Message(translator() != nullptr ? translator()(text) : text);
}

void Core::setTranslator(std::string (*translate)(const char*))
{
    translator() = translate;
}
