#include "core/experiment/results/dcase_submission.h"

#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/experiment/text_table.h"
#include "core/numeric/text.h"

#include <QDir>

namespace oddscope {
namespace {

QMap<QString, QByteArray> filesOf(const RunResult& run, const Dataset& dataset)
{
    const QString typeName = "type";
    const Column& type = columnNamed(dataset, typeName);
    const Column& unit = columnNamed(dataset, dataset.contextColumns.back());
    const bool hasSections = unit.name == "section";
    // Never the user's own, which may have been fitted to test labels.
    const std::vector<Threshold> thresholds = run.thresholds({.falseAlarmRate = 0.1});
    QMap<QString, QByteArray> files;
    for (const ScoredCase& each : run.record().test) {
        const SampleId sample = each.source.sample;
        // From the path, because the column is in lower case and the challenge writes ToyCar.
        const SourceFile& source = dataset.clips.at(sample.index()).file;
        const QString& path = source.member.isEmpty() ? source.path : source.name;
        const QString spelled = path.section('/', -3, -3);
        // In 2021 each domain has a folder and a file of its own.
        const QString folder = path.section('/', -2, -2).toLower();
        const QString part = folder.endsWith("_test") ? '_' + folder : "_test";
        const QString machine =
            spelled.toLower() == type.values[type.codeOf(sample)] ? spelled : type.values[type.codeOf(sample)];
        const QString ending =
            QString("_%1_%2%3.csv").arg(machine, unit.values[unit.codeOf(sample)], hasSections ? part : "");
        const QByteArray name = csvField(dataset.nameOf(sample).section('/', -1)).toUtf8() + ',';
        files["anomaly_score" + ending].append(name).append(exactText(each.score)).append('\n');
        if (hasSections) {
            files["decision_result" + ending].append(name).append(
                thresholds.at(each.source.context.index()).flags(each.score) ? "1\n" : "0\n");
        }
    }
    return files;
}

} // namespace

void writeDcaseSubmissions(const RunList& runs, const Experiment& experiment, const QString& folder)
{
    if (experiment.dataset->layout != Layout::Dcase || experiment.dataset->kind != DataKind::Audio) {
        fail(QObject::tr("Submission files need sounds in DCASE's layout."));
    }
    for (const RunPointer& run : runs) {
        const QDir own(QDir(folder).absoluteFilePath(run->record().id));
        makeFolder(own.path());
        const QMap<QString, QByteArray> files = filesOf(*run, *experiment.dataset);
        for (const auto& [name, text] : files.asKeyValueRange()) {
            // A column can hold any text, and a project any link.
            writeFile(ProjectStore(folder).pathOf(run->record().id + '/' + QString(name).replace('/', '_')), text);
        }
    }
}

} // namespace oddscope
