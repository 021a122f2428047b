#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/detectors/registry.h"
#include "core/numeric/message.h"
#include "core/numeric/text.h"

#include <map>

namespace oddscope {
namespace {

std::string describeDefaults(const SettingSpec& spec)
{
    const auto on = [&spec](DataKind kind) {
        return Core::tr("%1 (paper: %2)").with(spec.valueIn(Recipe::Default, kind), spec.valueIn(Recipe::Paper, kind));
    };
    std::string text = on(DataKind::Images);
    for (const auto& [kind, name] :
         {std::pair(DataKind::Audio, Core::tr(", on audio %1")), {DataKind::Table, Core::tr(", on tables %1")}}) {
        text += on(kind) == on(DataKind::Images) ? "" : name.with(on(kind));
    }
    return text;
}

int listMethods(const QCommandLineParser& /*call*/)
{
    std::string methods;
    // By key: what it means, and the methods that have each set of defaults.
    std::map<std::string, std::pair<const SettingSpec*, std::map<std::string, std::vector<std::string>>>> byKey;
    for (const Method& method : allMethods()) {
        methods += method.name + "\n    " + method.summary + "\n    " + Core::tr("Settings:");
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
            settings += "      = " + defaults +
                        (entry.second.size() > 1 ? Core::tr(" for %1").with(joinText(names, ", ")) : "") + '\n';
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
