#include "core/experiment/wording.h"

#include <QObject>

namespace oddscope {

QString metricName(Metric metric)
{
    if (metric == &Metrics::auc) {
        return "AUC";
    }
    return metric == &Metrics::partialAuc ? "pAUC" : "AP";
}

QString metricHelp(Metric metric)
{
    if (metric == &Metrics::auc) {
        return QObject::tr(
            "AUC: the chance that a novel sample scores above a normal one. 0.5 is guessing, and 1 is perfect.");
    }
    return metric == &Metrics::partialAuc
               ? QObject::tr("pAUC: the area under the ROC curve up to a false-alarm rate of 0.1, scaled so that "
                             "guessing is 0.5.")
               : QObject::tr("AP: the average precision. Guessing gives the share of novel samples, and 1 is perfect.");
}

QString describeAuc(std::optional<double> auc)
{
    return auc ? QString::number(*auc, 'f', 3) : notAvailable;
}

QString describeDuration(double seconds)
{
    const qint64 minutes = qRound64(seconds / 60);
    if (seconds < 9.95) {
        return QObject::tr("%1 s").arg(seconds, 0, 'f', 1);
    }
    if (seconds < 120) {
        return QObject::tr("%1 s").arg(qRound(seconds));
    }
    return minutes < 60 ? QObject::tr("%1 min").arg(minutes)
                        : QObject::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString withVariant(const std::string& name, const QString& variant)
{
    return QString::fromStdString(name) + (variant.isEmpty() ? QString() : " (" + variant + ')');
}

} // namespace oddscope
