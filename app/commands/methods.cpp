#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/detectors/registry.h"
#include "core/numeric/text.h"

#include <map>

namespace oddscope {
namespace {

std::string describeDefaults(const SettingSpec& spec)
{
    const auto on = [&spec](DataKind kind) {
        return spec.valueIn(Recipe::Default, kind) + " (paper: " + spec.valueIn(Recipe::Paper, kind) + ")";
    };
    std::string text = on(DataKind::Images);
    for (const auto& [kind, name] : {std::pair(DataKind::Audio, "audio"), {DataKind::Table, "tables"}}) {
        text += on(kind) == on(DataKind::Images) ? "" : std::string(", on ") + name + ' ' + on(kind);
    }
    return text;
}

int listMethods(const QCommandLineParser& /*call*/)
{
    std::string methods;
    // By key: what it means, and the methods that have each set of defaults.
    std::map<std::string, std::pair<const SettingSpec*, std::map<std::string, std::vector<std::string>>>> byKey;
    for (const Method& method : allMethods()) {
        methods += method.name + "\n    " + method.summary + "\n    Settings:";
        for (const SettingSpec& spec : method.settings) {
            methods += ' ' + spec.key;
            byKey[spec.key].first = &spec;
            byKey[spec.key].second[describeDefaults(spec)].push_back(method.name);
        }
        methods += '\n';
    }
    std::string settings;
    for (const auto& [key, entry] : byKey) {
        settings += "  " + key + ": " + entry.first->describeRange() + "\n      " + entry.first->help + '\n';
        for (const auto& [defaults, names] : entry.second) {
            settings += "      = " + defaults + (entry.second.size() > 1 ? " for " + joinText(names, ", ") : "") + '\n';
        }
    }
    print(QString::fromStdString(methods) + QObject::tr("\nSettings, for train --set KEY=VALUE:\n") +
          QString::fromStdString(settings));
    return 0;
}

} // namespace

Command methodsCommand()
{
    return {.name = "methods", .summary = QObject::tr("List the methods and their settings"), .run = listMethods};
}

} // namespace oddscope
