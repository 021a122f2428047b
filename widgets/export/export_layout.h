#pragma once

#include <QJsonObject>

#include <optional>

namespace oddscope {

/// How a figure is set for a file.
struct ExportLayout {
    static constexpr double millimetresPerInch = 25.4;
    static constexpr double smallestSide = 20;
    static constexpr double largestSide = 600;
    static constexpr double smallestPoints = 4;
    static constexpr double largestPoints = 48;
    static constexpr int lowestDpi = 72;
    static constexpr int highestDpi = 1200;

    /// In millimetres. A height of 0 is the one that suits the figure.
    double width = 85;
    double height = 0;
    QString font = "Inter";
    double pointSize = 7;
    /// Of a PNG, and of what a vector file holds as an image.
    int dpi = 300;
    bool readsInGrey = true;
    /// The ring around the selected dot, and the fading of those outside a lasso.
    bool showsSelection = false;

    QString title{};
    /// Nothing keeps the figure's own.
    std::optional<QString> xLabel{};
    std::optional<QString> yLabel{};
    std::optional<Qt::Alignment> legend{};

    [[nodiscard]] QJsonObject toJson() const;
    /// What is missing gets its default, and what is out of range its limit.
    static ExportLayout fromJson(const QJsonObject& json);

    bool operator==(const ExportLayout&) const = default;
};

} // namespace oddscope
