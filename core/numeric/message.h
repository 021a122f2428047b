#pragma once

#include "core/numeric/text.h"

#include <string>
#include <vector>

#include <type_traits>

namespace oddscope {

/// A text for the user, in which %1 to %9 stand for values.
class Message : public std::string {
public:
    explicit Message(std::string text) : std::string(std::move(text)) {}

    /// Each value is a text or a number.
    template <typename... Values>
    [[nodiscard]] std::string with(const Values&... values) const
    {
        return filled({textOf(values)...});
    }

private:
    template <typename Value>
    static std::string textOf(const Value& value)
    {
        if constexpr (std::is_arithmetic_v<Value>) {
            return exactText(value);
        } else {
            return std::string(value);
        }
    }
    [[nodiscard]] std::string filled(const std::vector<std::string>& values) const;
};

} // namespace oddscope

/// Translation for the code that has no Qt. Qt Linguist finds Core::tr() as it finds any other, but
/// gives it one context only outside of a namespace.
struct Core {
    static oddscope::Message tr(const char* text);
    /// Before any other thread runs. Without one, texts stay English.
    static void setTranslator(std::string (*translate)(const char*));
};
