#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/data/audio/extractor.h"
#include "core/data/audio/feature_settings.h"
#include "core/data/failure.h"
#include "core/data/tables/text_layout.h"
#include "core/numeric/message.h"
#include "core/numeric/text.h"

#include <QFileInfo>

namespace oddscope {
namespace {

std::vector<float> framesOf(const SourceFile& file, SettingValues changes)
{
    if (featureSettings(changes).integer("rate") == 0) {
        changes["rate"] = exactText(sampleRateOf(*FileOpener().open(file)));
    }
    std::vector<float> frames;
    if (const QString problem = Extractor(featureSettings(changes)).extract(file, frames).problem; !problem.isEmpty()) {
        fail(problem);
    }
    return frames;
}

int printFeatures(const QCommandLineParser& call)
{
    const SettingValues changes = assignmentsOf(call, "set");
    const std::size_t bands = featureSettings(changes).integer("bands");
    const QFileInfo file(call.positionalArguments().front());
    if (!file.isFile()) {
        fail(file.filePath(), QObject::tr("there is no such file."));
    }
    std::vector<float> frames;
    try {
        frames = framesOf({.path = file.filePath(), .name = file.fileName(), .bytes = file.size()}, changes);
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        fail(file.filePath(), error.what());
    }
    QByteArray text;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        text.append(exactText(frames[i])).append((i + 1) % bands == 0 ? '\n' : ',');
    }
    print(text);
    return 0;
}

} // namespace

QCommandLineOption featureOption(bool withTables)
{
    std::string help =
        Core::tr("Change how the data is read. May be repeated.") + "\n        preset: mimii, dcase2020, dcase2023";
    for (const SettingSpec& spec : featureSpecs()) {
        help += "\n        " + spec.key + " (" + spec.defaults.standard + "): " + spec.help;
    }
    for (const SettingSpec& spec : withTables ? tableSpecs() : std::vector<SettingSpec>()) {
        help += "\n        " + spec.key + " (" + joinText(spec.choices, ", ") + "): " + spec.help;
    }
    return {"set", QString::fromStdString(help), "KEY=VALUE"};
}

Command featuresCommand()
{
    return {.name = "features",
            .summary = QObject::tr("Print a sound's log-mel frames as CSV"),
            .arguments = {"AUDIO"},
            .options = {featureOption(false)},
            .run = printFeatures};
}

} // namespace oddscope
