#include "widgets/plot/axis_style.h"

#include "widgets/theme/theme.h"

#include <QFontMetrics>
#include <QLocale>
#include <QPen>
#include <QSharedPointer>
#include <QVector>

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

/// Ticks at 1, 2 and 5 times the powers of ten. QCustomPlot's own leave a narrow range with one tick or none.
class LogTicker : public QCPAxisTicker {
protected:
    QVector<double> createTickVector(double /*tickStep*/, const QCPRange& range) override
    {
        const int first = qFloor(std::log10(range.lower));
        const int last = qCeil(std::log10(range.upper));
        QVector<double> factors{1};
        if (const double decades = std::log10(range.upper / range.lower); decades < 1) {
            factors = {1, 1.2, 1.5, 2, 3, 4, 5, 6, 8};
        } else if (decades < 3) {
            factors = {1, 2, 5};
        }
        QVector<double> ticks;
        for (int power = first; power <= last; ++power) {
            for (const double factor : factors) {
                ticks << factor * std::pow(10.0, power);
            }
        }
        return ticks;
    }
};

/// Of more names than have room, every so many.
class NameTicker : public QCPAxisTicker {
public:
    NameTicker(const QCPAxis& axis, QStringList names) : m_axis(&axis), m_names(std::move(names)) {}

protected:
    QVector<double> createTickVector(double /*tickStep*/, const QCPRange& /*range*/) override
    {
        const int room = m_axis->orientation() == Qt::Vertical ? m_axis->axisRect()->outerRect().height() * 4 / 5
                                                               : m_axis->axisRect()->outerRect().width() / 2;
        const qsizetype step =
            (m_names.size() * (QFontMetrics(m_axis->tickLabelFont()).height() - 4) / std::max(1, room)) + 1;
        QVector<double> ticks;
        for (qsizetype index = 0; index < m_names.size(); index += step) {
            ticks << static_cast<double>(index);
        }
        return ticks;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return QFontMetrics(m_axis->tickLabelFont()).elidedText(m_names.value(qRound(tick)), Qt::ElideMiddle, 96);
    }

private:
    const QCPAxis* m_axis;
    QStringList m_names;
};

QSharedPointer<QCPAxisTicker> tickerFor(const QCPAxis& axis, const Figure::Axis& spec)
{
    if (!spec.names.isEmpty()) {
        return QSharedPointer<NameTicker>::create(axis, spec.names);
    }
    return spec.logarithmic ? QSharedPointer<LogTicker>::create() : QSharedPointer<QCPAxisTicker>::create();
}

} // namespace

void styleAxis(QCPAxis& axis, const Figure::Axis& spec, const QFont& font, bool hasGrid)
{
    const Theme& colours = theme();
    axis.setLabel(spec.label);
    axis.setLabelFont(font);
    axis.setTickLabelFont(font);
    axis.setLabelColor(colours.muted);
    axis.setTickLabelColor(colours.muted);
    axis.setBasePen(spec.isBare ? QPen(Qt::NoPen) : QPen(colours.outline));
    axis.setTickPen(colours.outline);
    axis.setTickLength(0, 3);
    axis.setSubTicks(false);
    axis.setTicks(!spec.isBare);
    axis.setTickLabels(!spec.isBare);
    axis.setNumberFormat("g");
    axis.setNumberPrecision(8);
    axis.grid()->setVisible(hasGrid && !spec.isBare);
    axis.grid()->setPen(colours.border);
    axis.grid()->setZeroLinePen(Qt::NoPen);
    axis.setScaleType(spec.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRangeReversed(!spec.names.isEmpty() && axis.orientation() == Qt::Vertical);
    axis.setTicker(tickerFor(axis, spec));
}

void fitAxis(QCPAxis& axis, const Figure::Axis& spec)
{
    if (spec.range) {
        axis.setRange(spec.range->first, spec.range->second);
    } else {
        axis.setRange(spec.logarithmic ? QCPRange(0.01, 1) : QCPRange(0, 100));
        axis.rescale();
    }
    if (spec.hasMargin) {
        axis.scaleRange(spec.range ? 1.02 : 1.06);
    }
}

} // namespace oddscope
