#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/detectors/registry.h"

#include <set>

namespace oddscope {
namespace {

std::string describeDefaults(const SettingSpec& spec)
{
    const auto on = [&spec](DataKind kind) {
        return spec.valueIn(Recipe::Default, kind) + " (paper: " + spec.valueIn(Recipe::Paper, kind) + ")";
    };
    return on(DataKind::Images) +
           (on(DataKind::Audio) == on(DataKind::Images) ? "" : ", on audio " + on(DataKind::Audio));
}

int listMethods(const QCommandLineParser& /*call*/)
{
    std::string methods;
    std::string settings;
    std::set<std::string> described;
    for (const Method& method : allMethods()) {
        methods += method.name + "\n    " + method.summary + "\n    Settings:";
        for (const SettingSpec& spec : method.settings) {
            methods += ' ' + spec.key;
            const std::string entry = "  " + spec.key + " = " + describeDefaults(spec) + "; " + spec.describeRange() +
                                      "\n      " + spec.help + '\n';
            settings += described.insert(entry).second ? entry : "";
        }
        methods += '\n';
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
