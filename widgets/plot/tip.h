#pragma once

#include <QImage>

namespace oddscope {

/// What a figure says of the place that the pointer is at.
struct Tip {
    QPointF pixel{};
    /// Empty for no tip.
    QString text{};
    QImage picture{};
};

} // namespace oddscope
