#include "widgets/common/captions.h"

#include "core/detectors/registry.h"
#include "core/experiment/wording.h"
#include <QLocale>
#include <QtMath>
#include <cmath>

namespace oddscope {

QString percentText(double share)
{
    return QString::number(100 * share, 'f', 1) + '%';
}

QString countText(std::size_t count)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(count));
}

QString describeScore(float score)
{
    const int decimals = 2 - qFloor(std::log10(std::max(std::abs(score), 1e-9F)));
    return decimals >= -2 && decimals <= 5 ? QString::number(score, 'f', std::max(0, decimals))
                                           : QString::number(score, 'e', 1);
}

QString describeSample(const Dataset& dataset, SampleId sample)
{
    QStringList facts{dataset.nameOf(sample)};
    for (std::size_t index = 0; index < dataset.table.size(); ++index) {
        const TableColumn& column = dataset.table[index];
        if (column.isId || column.name == dataset.columns.front().name) {
            facts << column.name + ' ' + dataset.cellText(sample, index);
        }
    }
    for (const Column& column :
         std::span(dataset.columns).first(dataset.layout == Layout::Table ? 0 : dataset.columns.size())) {
        // A file's name says most of it already.
        const QString& value = column.caption(column.codeOf(sample));
        if (dataset.layout == Layout::Idx ||
            !(facts.front().contains(value, Qt::CaseInsensitive) || column.name == "snr")) {
            facts << column.name + ' ' + value;
        }
    }
    return facts.join(", ");
}

QString captionOf(Role role)
{
    return QStringList{QObject::tr("No label"), QObject::tr("● Normal"), QObject::tr("◆ Novel")}.at(
        static_cast<int>(role));
}

QString titleOfRun(const RunResult& run)
{
    const RunSpec& spec = run.record().spec;
    return QObject::tr("%1, seed %2").arg(withVariant(methodNamed(spec.method).title, run.variant())).arg(spec.seed);
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace oddscope
