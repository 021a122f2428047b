#include "widgets/export/export_layout.h"

#include <QJsonValue>

#include <algorithm>

namespace oddscope {

QJsonObject ExportLayout::toJson() const
{
    return {{"width_mm", width},
            {"height_mm", height},
            {"font", font},
            {"points", pointSize},
            {"dpi", dpi},
            {"print", readsInGrey},
            {"title", title},
            {"x_label", xLabel ? *xLabel : QJsonValue()},
            {"y_label", yLabel ? *yLabel : QJsonValue()},
            {"legend", legend ? static_cast<int>(legend->toInt()) : QJsonValue()}};
}

ExportLayout ExportLayout::fromJson(const QJsonObject& json)
{
    const ExportLayout usual;
    const auto textOf = [](const QJsonValue& value) {
        return value.isString() ? std::optional(value.toString()) : std::nullopt;
    };
    const double height = json["height_mm"].toDouble();
    return {.width = std::clamp(json["width_mm"].toDouble(usual.width), smallestSide, largestSide),
            .height = height > 0 ? std::clamp(height, smallestSide, largestSide) : 0,
            .font = json["font"].toString(usual.font),
            .pointSize = std::clamp(json["points"].toDouble(usual.pointSize), smallestPoints, largestPoints),
            .dpi = std::clamp(json["dpi"].toInt(usual.dpi), lowestDpi, highestDpi),
            .readsInGrey = json["print"].toBool(usual.readsInGrey),
            .title = json["title"].toString(),
            .xLabel = textOf(json["x_label"]),
            .yLabel = textOf(json["y_label"]),
            .legend = json["legend"].isDouble() ? std::optional(Qt::Alignment::fromInt(json["legend"].toInt()))
                                                : std::nullopt};
}

} // namespace oddscope
