#include "core/numeric/metrics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace oddscope {
namespace {

constexpr double partialLimit = 0.1;

double areaUpTo(std::span<const RocPoint> curve, double limit)
{
    double area = 0;
    for (std::size_t i = 1; i < curve.size() && curve[i - 1].falseAlarmRate < limit; ++i) {
        const RocPoint& left = curve[i - 1];
        const RocPoint& right = curve[i];
        const double width = std::min(right.falseAlarmRate, limit) - left.falseAlarmRate;
        if (width > 0) {
            const double rise = (right.hitRate - left.hitRate) * width / (right.falseAlarmRate - left.falseAlarmRate);
            area += width * (left.hitRate + (rise / 2));
        }
    }
    return area;
}

/// The lowest and the highest hit rate at a false-alarm rate. They differ where the curve rises straight up.
std::pair<double, double> hitRatesAt(std::span<const RocPoint> curve, double rate)
{
    const auto [first, end] = std::ranges::equal_range(curve, rate, {}, &RocPoint::falseAlarmRate);
    const RocPoint& left = *std::prev(end);
    if (first != end) {
        return {first->hitRate, left.hitRate};
    }
    const double between = std::lerp(left.hitRate, end->hitRate,
                                     (rate - left.falseAlarmRate) / (end->falseAlarmRate - left.falseAlarmRate));
    return {between, between};
}

} // namespace

std::vector<RocPoint> rocCurve(std::vector<LabelledScore> scores)
{
    const auto novelCount = static_cast<double>(std::ranges::count_if(scores, &LabelledScore::novel));
    const double normalCount = static_cast<double>(scores.size()) - novelCount;
    if (novelCount == 0 || normalCount == 0) {
        return {};
    }
    std::ranges::sort(scores, std::greater(), &LabelledScore::score);

    std::vector<RocPoint> curve{{.threshold = std::numeric_limits<float>::infinity()}};
    double hits = 0;
    double falseAlarms = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        (scores[i].novel ? hits : falseAlarms) += 1;
        if (i + 1 == scores.size() || scores[i + 1].score != scores[i].score) {
            curve.push_back({.falseAlarmRate = falseAlarms / normalCount,
                             .hitRate = hits / novelCount,
                             .precision = hits / (hits + falseAlarms),
                             .threshold = scores[i].score});
        }
    }
    return curve;
}

std::vector<RocCorner> meanRoc(std::span<const std::vector<RocPoint>> curves)
{
    std::set<double> rates{0, 1};
    for (const std::vector<RocPoint>& curve : curves) {
        for (std::size_t i = 1; i < curve.size(); ++i) {
            if (curve[i].hitRate != curve[i - 1].hitRate) {
                rates.insert({curve[i - 1].falseAlarmRate, curve[i].falseAlarmRate});
            }
        }
    }
    std::vector<RocCorner> corners;
    const auto count = static_cast<double>(curves.size());
    for (const double rate : rates) {
        double lowSum = 0;
        double highSum = 0;
        for (const std::vector<RocPoint>& curve : curves) {
            const auto [low, high] = hitRatesAt(curve, rate);
            lowSum += low;
            highSum += high;
        }
        corners.push_back({.falseAlarmRate = rate, .hitRate = lowSum / count});
        if (highSum != lowSum) {
            corners.push_back({.falseAlarmRate = rate, .hitRate = highSum / count});
        }
    }
    return corners;
}

std::vector<PrecisionCorner> meanPrecisionCurve(std::span<const std::vector<RocPoint>> curves)
{
    std::set<double> recalls;
    for (const std::vector<RocPoint>& curve : curves) {
        std::ranges::transform(curve, std::inserter(recalls, recalls.end()), &RocPoint::hitRate);
    }
    recalls.erase(0);
    std::vector<PrecisionCorner> corners;
    for (const double recall : recalls) {
        double precision = 0;
        for (const std::vector<RocPoint>& curve : curves) {
            precision += std::ranges::lower_bound(curve, recall, {}, &RocPoint::hitRate)->precision /
                         static_cast<double>(curves.size());
        }
        corners.push_back({.recall = corners.empty() ? 0 : corners.back().recall, .precision = precision});
        corners.push_back({.recall = recall, .precision = precision});
    }
    return corners;
}

std::optional<Metrics> metricsOf(std::span<const RocPoint> curve)
{
    if (curve.empty()) {
        return std::nullopt;
    }
    double averagePrecision = 0;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        averagePrecision += (curve[i].hitRate - curve[i - 1].hitRate) * curve[i].precision;
    }
    const double chance = partialLimit * partialLimit / 2;
    return Metrics{.auc = areaUpTo(curve, 1),
                   .partialAuc = 0.5 * (1 + ((areaUpTo(curve, partialLimit) - chance) / (partialLimit - chance))),
                   .averagePrecision = averagePrecision};
}

} // namespace oddscope
