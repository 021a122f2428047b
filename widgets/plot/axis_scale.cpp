#include "widgets/plot/axis_scale.h"

#include <QDateTime>

#include <array>
#include <tuple>

#include <QtMath>

namespace oddscope {
namespace {

using Ticks = std::vector<AxisScale::Tick>;

/// The least of 1, 2 and 5 times a power of ten that is not below `least`.
double roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    static constexpr std::array factors{1.0, 2.0, 5.0, 10.0};
    return power * *std::ranges::lower_bound(factors, (least / power) - 1e-9);
}

Ticks multiples(double low, double high, double step, const std::function<QString(double)>& write)
{
    Ticks ticks;
    const double first = std::ceil((low / step) - 1e-9);
    for (int index = 0; index < 100 && (first + index) * step <= high + (1e-9 * step); ++index) {
        // Adding 0 turns -0 into 0.
        const double value = ((first + index) * step) + 0.0;
        ticks.push_back({.value = value, .text = write(value)});
    }
    return ticks;
}

QString numberText(double value)
{
    return QString::number(value, 'g', 9);
}

Ticks timeTicks(double low, double high, double least, const QDateTime& origin)
{
    constexpr double day = 86'400;
    static constexpr std::array steps{1.0,   2.0,   5.0,    15.0,   30.0,   60.0,     120.0,
                                      300.0, 900.0, 1800.0, 3600.0, 7200.0, 21'600.0, 43'200.0};
    const double step =
        least > steps.back() ? day * roundStep(std::max(1.0, least / day)) : *std::ranges::lower_bound(steps, least);
    QString format = step < 60 ? "hh:mm:ss" : "hh:mm";
    if (high > day) {
        format = step < day ? "MM-dd " + format : "yyyy-MM-dd";
    }
    // By noon for dates, or a change to summer time would give the day before.
    return multiples(low, high, step, [&](double seconds) {
        return origin.addSecs(qRound64(seconds + (step < day ? 0 : day / 2))).toString(format);
    });
}

Ticks logarithmicTicks(double low, double high, double most)
{
    const double decades = std::log10(high / low);
    const int stride = qCeil(decades / most);
    Ticks ticks;
    for (int power = qFloor(std::log10(low)); power <= qCeil(std::log10(high)); ++power) {
        for (const double factor : {1, 2, 5}) {
            const double value = factor * std::pow(10.0, power);
            if (value >= low && value <= high && (factor == 1 ? power % stride == 0 : 3 * decades <= most + 1)) {
                ticks.push_back({.value = value, .text = numberText(value)});
            }
        }
    }
    return ticks;
}

} // namespace

AxisScale AxisScale::of(const Figure& figure, Qt::Orientation orientation)
{
    const bool isAcross = orientation == Qt::Horizontal;
    const Figure::Axis& axis = isAcross ? figure.x : figure.y;
    const auto along = [isAcross](QPointF place) { return isAcross ? place.x() : place.y(); };
    AxisScale scale{.low = HUGE_VAL, .high = -HUGE_VAL, .isLogarithmic = axis.logarithmic};
    if (figure.zoom) {
        const auto [low, high] = std::minmax({along(figure.zoom->first), along(figure.zoom->second)});
        // A kept zoom can outlast a change of the axis to a logarithmic one.
        if (low < high && std::isfinite(scale.straightened(high) - scale.straightened(low)) &&
            (low > 0 || !axis.logarithmic)) {
            scale.low = low;
            scale.high = high;
            return scale;
        }
    }
    for (const Figure::Series& series : axis.range ? std::span<const Figure::Series>() : std::span(figure.series)) {
        for (qsizetype index = 0; index < series.points.size(); ++index) {
            const double error = isAcross ? series.errors.value(index) : 0;
            scale.low = std::min(scale.low, along(series.points[index]) - error);
            scale.high = std::max(scale.high, along(series.points[index]) + error);
        }
    }
    std::tie(scale.low, scale.high) = axis.range.value_or(
        scale.low <= scale.high ? std::pair(scale.low, scale.high) : std::pair(axis.logarithmic ? 0.01 : 0, 1.0));
    const double span = scale.straightened(scale.high) - scale.straightened(scale.low);
    const double usual = (axis.range ? 0.01 : 0.03) * (axis.hasMargin ? span : 0);
    const double margin = span > 0 ? usual : std::max(0.05 * std::abs(scale.straightened(scale.low)), 0.05);
    scale.low = axis.logarithmic ? scale.low / std::exp(margin) : scale.low - margin;
    scale.high = axis.logarithmic ? scale.high * std::exp(margin) : scale.high + margin;
    return scale;
}

double AxisScale::pixelOf(double value) const
{
    return from + ((to - from) * (straightened(value) - straightened(low)) / (straightened(high) - straightened(low)));
}

double AxisScale::valueOf(double pixel) const
{
    const double value = std::lerp(straightened(low), straightened(high), (pixel - from) / (to - from));
    return isLogarithmic ? std::exp(value) : value;
}

std::vector<AxisScale::Tick> AxisScale::ticks(const Figure::Axis& axis, double spacing) const
{
    const double most = std::max(1.0, std::abs(to - from) / spacing);
    Ticks ticks;
    if (axis.isBare || !std::isfinite(high - low) || high <= low) {
        return ticks;
    }
    if (!axis.ticks.isEmpty()) {
        for (const auto& [value, text] : axis.ticks) {
            ticks.push_back({.value = value, .text = text});
        }
        return ticks;
    }
    if (!axis.names.isEmpty()) {
        const auto count = static_cast<double>(axis.names.size());
        return multiples(0, count - 1, std::ceil(count / most),
                         [&axis](double value) { return axis.names.value(qRound(value)); });
    }
    if (axis.timeOrigin.isValid()) {
        return timeTicks(low, high, (high - low) / most, axis.timeOrigin);
    }
    ticks = isLogarithmic ? logarithmicTicks(low, high, std::max(2.0, most)) : Ticks();
    for (int factor = 1; ticks.size() < 2 && factor < 64; factor *= 2) {
        ticks = multiples(low, high, roundStep((high - low) / (factor * std::max(2.0, most))), numberText);
    }
    return ticks;
}

} // namespace oddscope
