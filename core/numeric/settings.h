#pragma once

#include "core/numeric/data_kind.h"

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace oddscope {

/// A full set of defaults: Oddscope's own, or the ones that the method's authors published.
enum class Recipe : std::uint8_t { Default, Paper };

std::string recipeName(Recipe recipe);
/// Throws UsageError for an unknown name.
Recipe recipeNamed(const std::string& name);

/// An empty paper value is the standard one, and an empty audio or table value is the one for images.
struct SettingDefaults {
    std::string standard{};
    std::string paper{};
    std::string audioStandard{};
    std::string audioPaper{};
    std::string tableStandard{};
};

/// One setting of a method or of the audio features. The form, `--set` and the help text all come from this.
struct SettingSpec {
    enum class Type : std::uint8_t { Integer, Real, Choice, Widths };

    std::string key;
    std::string label;
    Type type = Type::Integer;
    /// Bounds of the number, or of each width.
    double minimum = 0;
    double maximum = 0;
    std::vector<std::string> choices{};
    SettingDefaults defaults;
    /// The key of another way to say the same thing. Exactly one of the two is above 0.
    std::string alternative{};
    std::string help;
    /// The heading that the form puts it under, if not the first one.
    std::string group{};

    [[nodiscard]] const std::string& valueIn(Recipe recipe, DataKind kind) const;
    /// For example "a whole number from 1 to 100".
    [[nodiscard]] std::string describeRange() const;
    /// The one spelling of `text`, so that equal values compare equal. Throws UsageError if it is not allowed.
    [[nodiscard]] std::string canonical(const std::string& text) const;
};

SettingSpec numberSetting(SettingSpec::Type type, std::string key, std::string label, std::pair<double, double> range,
                          SettingDefaults defaults, std::string help);
SettingSpec choiceSetting(std::string key, std::string label, std::vector<std::string> choices,
                          SettingDefaults defaults, std::string help);

/// Values by key, as text.
using SettingValues = std::map<std::string, std::string>;

/// A checked value for every setting of one method.
class Settings {
public:
    Settings() = default;
    /// The recipe's values with `changes` applied; changes to keys outside `specs` are passed over.
    /// Throws UsageError for a value that is not allowed.
    Settings(std::span<const SettingSpec> specs, Recipe recipe, const SettingValues& changes,
             DataKind kind = DataKind::Images);

    [[nodiscard]] std::int64_t integer(const std::string& key) const;
    [[nodiscard]] double real(const std::string& key) const;
    [[nodiscard]] const std::string& choice(const std::string& key) const { return m_values.at(key); }
    [[nodiscard]] std::vector<std::int64_t> widths(const std::string& key) const;
    [[nodiscard]] const SettingValues& values() const { return m_values; }

private:
    SettingValues m_values;
};

} // namespace oddscope
