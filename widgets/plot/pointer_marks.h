#pragma once

#include "widgets/plot/plot_layout.h"
#include "widgets/plot/plot_style.h"

#include <QImage>
#include <QPainter>
#include <QPolygonF>

#include <optional>

namespace oddscope {

/// What a figure says of the place that the pointer is at.
struct Tip {
    QPointF pixel{};
    /// Empty for no tip.
    QString text{};
    QImage picture{};
};

/// What follows the pointer or the keys. It is no part of a Figure, and so never of a file.
struct PointerMarks {
    std::optional<QPointF> cursorPlace;
    /// In pixels.
    QPolygonF lasso;
    Tip tip;

    void paint(QPainter& painter, const PlotLayout& layout, const PlotStyle& style) const;
};

} // namespace oddscope
