#pragma once

#include <QStyledItemDelegate>

namespace oddscope {

/// Draws a bar in each cell that has a fraction, from 0 to 1, under fractionRole. It goes below any text.
class BarDelegate : public QStyledItemDelegate {
public:
    static constexpr int fractionRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace oddscope
