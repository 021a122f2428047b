#include "widgets/common/bar_delegate.h"

#include "widgets/common/controls.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace oddscope {

void BarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const QVariant fraction = index.data(fractionRole);
    if (!fraction.isValid()) {
        return;
    }
    const bool hasText = !index.data().toString().isEmpty();
    const double height = hasText ? 3 : 6;
    QRectF bar(option.rect.left() + smallGap, hasText ? option.rect.bottom() - 3 : option.rect.center().y() - 2,
               option.rect.width() - (2 * smallGap), height);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme().border);
    painter->drawRoundedRect(bar, height / 2, height / 2);
    bar.setWidth(bar.width() * fraction.toDouble());
    painter->setBrush(theme().accent);
    painter->drawRoundedRect(bar, height / 2, height / 2);
    painter->restore();
}

} // namespace oddscope
