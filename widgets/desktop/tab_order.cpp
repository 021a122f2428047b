#include "widgets/desktop/tab_order.h"

#include <QBoxLayout>
#include <QLayoutItem>
#include <QWidgetList>

#include <algorithm>

#include <QLayout>

namespace oddscope {
namespace {

void collect(QWidget& widget, QWidgetList& stops);

// NOLINTBEGIN(misc-no-recursion): widgets and layouts nest.
void collect(const QLayout& layout, QWidgetList& stops)
{
    std::vector<QLayoutItem*> items(layout.count());
    std::ranges::generate(items, [&layout, index = 0]() mutable { return layout.itemAt(index++); });
    if (qobject_cast<const QBoxLayout*>(&layout) == nullptr) {
        std::ranges::stable_sort(items, {}, [](const QLayoutItem* item) {
            return std::pair(item->geometry().top(), item->geometry().left());
        });
    }
    for (QLayoutItem* item : items) {
        if (item->widget() != nullptr) {
            collect(*item->widget(), stops);
        } else if (item->layout() != nullptr) {
            collect(*item->layout(), stops);
        }
    }
}

void collect(QWidget& widget, QWidgetList& stops)
{
    if (!widget.isVisible()) {
        return;
    }
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr) {
        stops << &widget;
    }
    if (widget.layout() != nullptr) {
        collect(*widget.layout(), stops);
        return;
    }
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isWindow()) {
            collect(*child, stops);
        }
    }
}
// NOLINTEND(misc-no-recursion)

} // namespace

void orderTabsAsLaidOut(QWidget& root)
{
    QWidgetList stops;
    collect(root, stops);
    for (qsizetype index = 1; index < stops.size(); ++index) {
        QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
}

} // namespace oddscope
