#include "core/numeric/settings.h"

#include "core/numeric/error.h"
#include "core/numeric/message.h"
#include "core/numeric/text.h"

#include <algorithm>

namespace oddscope {
namespace {

constexpr std::size_t mostWidths = 16;

template <typename Number>
std::optional<std::string> numberWithin(const SettingSpec& spec, const std::string& text)
{
    const std::optional<Number> number = parseNumber<Number>(text);
    if (number && static_cast<double>(*number) >= spec.minimum && static_cast<double>(*number) <= spec.maximum) {
        return exactText(*number);
    }
    return std::nullopt;
}

std::optional<std::string> widthsWithin(const SettingSpec& spec, const std::string& text)
{
    std::vector<std::string> widths = splitText(text, ", ");
    if (widths.empty() || widths.size() > mostWidths) {
        return std::nullopt;
    }
    for (std::string& width : widths) {
        const std::optional<std::string> checked = numberWithin<std::int64_t>(spec, width);
        if (!checked) {
            return std::nullopt;
        }
        width = *checked;
    }
    return joinText(widths, ",");
}

std::optional<std::string> allowedValue(const SettingSpec& spec, const std::string& text)
{
    switch (spec.type) {
    case SettingSpec::Type::Integer:
        return numberWithin<std::int64_t>(spec, text);
    case SettingSpec::Type::Real:
        return numberWithin<double>(spec, text);
    case SettingSpec::Type::Widths:
        return widthsWithin(spec, text);
    case SettingSpec::Type::Choice:
        break;
    }
    return std::ranges::contains(spec.choices, text) ? std::optional(text) : std::nullopt;
}

} // namespace

std::string recipeName(Recipe recipe)
{
    return recipe == Recipe::Paper ? "paper" : "default";
}

Recipe recipeNamed(const std::string& name)
{
    for (const Recipe recipe : {Recipe::Default, Recipe::Paper}) {
        if (recipeName(recipe) == name) {
            return recipe;
        }
    }
    throw UsageError(Core::tr("Unknown recipe \"%1\". Use default or paper.").with(name));
}

SettingSpec numberSetting(SettingSpec::Type type, std::string key, std::string label, std::pair<double, double> range,
                          SettingDefaults defaults, std::string help)
{
    return {.key = std::move(key),
            .label = std::move(label),
            .type = type,
            .minimum = range.first,
            .maximum = range.second,
            .defaults = std::move(defaults),
            .help = std::move(help)};
}

SettingSpec choiceSetting(std::string key, std::string label, std::vector<std::string> choices,
                          SettingDefaults defaults, std::string help)
{
    SettingSpec spec = numberSetting(SettingSpec::Type::Choice, std::move(key), std::move(label), {},
                                     std::move(defaults), std::move(help));
    spec.choices = std::move(choices);
    return spec;
}

const std::string& SettingSpec::valueIn(Recipe recipe, DataKind kind) const
{
    const std::string& forAudio = recipe == Recipe::Paper ? defaults.audioPaper : defaults.audioStandard;
    if (kind == DataKind::Audio && !forAudio.empty()) {
        return forAudio;
    }
    if (recipe == Recipe::Paper && !defaults.paper.empty()) {
        return defaults.paper;
    }
    return kind == DataKind::Table && !defaults.tableStandard.empty() ? defaults.tableStandard : defaults.standard;
}

std::string SettingSpec::describeRange() const
{
    const auto low = static_cast<std::int64_t>(minimum);
    const auto high = static_cast<std::int64_t>(maximum);
    switch (type) {
    case Type::Integer:
        return Core::tr("a whole number from %1 to %2").with(low, high);
    case Type::Real:
        return Core::tr("a number from %1 to %2").with(minimum, maximum);
    case Type::Widths:
        return Core::tr("1 to %1 comma-separated widths from %2 to %3").with(mostWidths, low, high);
    case Type::Choice:
        break;
    }
    return Core::tr("one of %1").with(joinText(choices, ", "));
}

std::string SettingSpec::canonical(const std::string& text) const
{
    if (const std::optional<std::string> value = allowedValue(*this, text)) {
        return *value;
    }
    throw UsageError(Core::tr("The setting %1 must be %2, not \"%3\".").with(key, describeRange(), text));
}

Settings::Settings(std::span<const SettingSpec> specs, Recipe recipe, const SettingValues& changes, DataKind kind)
{
    for (const SettingSpec& spec : specs) {
        const auto changed = changes.find(spec.key);
        m_values[spec.key] = spec.canonical(changed == changes.end() ? spec.valueIn(recipe, kind) : changed->second);
    }
    for (const SettingSpec& spec : specs) {
        if (changes.contains(spec.alternative) && !changes.contains(spec.key) && !spec.alternative.empty() &&
            integer(spec.alternative) > 0) {
            m_values[spec.key] = "0";
        }
    }
    for (const SettingSpec& spec : specs) {
        if (!spec.alternative.empty() && (integer(spec.key) > 0) == (integer(spec.alternative) > 0)) {
            throw UsageError(
                Core::tr("Exactly one of the settings %1 and %2 must be above 0.").with(spec.key, spec.alternative));
        }
    }
}

std::int64_t Settings::integer(const std::string& key) const
{
    return parseNumber<std::int64_t>(m_values.at(key)).value_or(0);
}

double Settings::real(const std::string& key) const
{
    return parseNumber<double>(m_values.at(key)).value_or(0);
}

std::vector<std::int64_t> Settings::widths(const std::string& key) const
{
    std::vector<std::int64_t> widths;
    for (const std::string& width : splitText(m_values.at(key), ",")) {
        widths.push_back(parseNumber<std::int64_t>(width).value_or(0));
    }
    return widths;
}

} // namespace oddscope
