#include "core/experiment/dcase_submission.h"

#include "core/data/failure.h"
#include "core/experiment/text_table.h"
#include "core/numeric/text.h"
#include "core/project/files.h"

#include <QDir>

namespace oddscope {
namespace {

/// The conformal quantile for a false-alarm rate of a tenth, or the highest score where there are too few for that.
std::map<ContextId, float> thresholdsOf(const RunRecord& record)
{
    std::map<ContextId, std::vector<float>> normals;
    for (const ScoredCase& each : record.validation) {
        normals[each.source.context].push_back(each.score);
    }
    std::map<ContextId, float> thresholds;
    for (auto& [context, scores] : normals) {
        std::ranges::sort(scores);
        const std::size_t rank = ((scores.size() + 1) * 9 + 9) / 10;
        thresholds[context] = scores[std::min(rank, scores.size()) - 1];
    }
    return thresholds;
}

QMap<QString, QByteArray> filesOf(const RunRecord& record, const Dataset& dataset)
{
    const Column& type = columnNamed(dataset, "type");
    const Column& unit = columnNamed(dataset, dataset.contextColumns.back());
    const bool hasSections = unit.name == "section";
    const std::map<ContextId, float> thresholds = thresholdsOf(record);
    QMap<QString, QByteArray> files;
    for (const ScoredCase& each : record.test) {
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
                each.score > thresholds.at(each.source.context) ? "1\n" : "0\n");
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
        own.mkpath(own.path());
        const QMap<QString, QByteArray> files = filesOf(run->record(), *experiment.dataset);
        for (const auto& [name, text] : files.asKeyValueRange()) {
            writeFile(own.filePath(name), text);
        }
    }
}

} // namespace oddscope
