#include "widgets/contexts/scheme_view.h"

#include "widgets/common/controls.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace oddscope {
namespace {

constexpr int thumbnailSide = 40;
constexpr int headerHeight = 68;

class ThumbnailHeader : public QHeaderView {
public:
    explicit ThumbnailHeader(const SchemeModel& model) : QHeaderView(Qt::Horizontal), m_model(&model)
    {
        setFixedHeight(model.hasThumbnails() ? headerHeight : 40);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const QString text = model()->headerData(section, Qt::Horizontal).toString();
        const auto thumbnail = model()->headerData(section, Qt::Horizontal, Qt::DecorationRole).value<QPixmap>();
        painter->save();
        painter->fillRect(rect, theme().surface);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().outline);
        painter->setPen(theme().muted);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        painter->setFont(small);
        if (!m_model->isClassColumn(section)) {
            painter->drawText(rect.adjusted(smallGap, 0, -smallGap, -6),
                              Qt::AlignBottom | (section == 0 ? Qt::AlignLeft : Qt::AlignRight), text);
        } else {
            painter->setRenderHint(QPainter::SmoothPixmapTransform);
            painter->drawPixmap(rect.center().x() - (thumbnailSide / 2) + 1, 2, thumbnailSide, thumbnailSide,
                                thumbnail);
            painter->drawText(rect.adjusted(0, 0, 0, -6), Qt::AlignBottom | Qt::AlignHCenter,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
        }
        painter->restore();
    }

private:
    const SchemeModel* m_model;
};

class RoleDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QVariant value = index.data(SchemeModel::classRole);
        if (!value.isValid()) {
            return;
        }
        const auto role = static_cast<Role>(value.toInt());
        const QColor colour = contextColour(ContextId(index.row()));
        QRectF cell(0, 0, thumbnailSide, 30);
        cell.moveCenter(QRectF(option.rect).center());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(role == Role::Unused ? QPen(theme().outline, 1, Qt::DotLine) : QPen(colour, 1.5));
        painter->setBrush(role == Role::Normal ? colour : theme().surface);
        painter->drawRoundedRect(cell, 6, 6);
        if (role != Role::Unused) {
            drawRoleMark(*painter, cell.center(), role == Role::Normal ? 6 : 7.5, role,
                         role == Role::Normal ? Qt::white : colour);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(theme().accent, 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(cell.adjusted(-3, -3, 3, 3), 8, 8);
        }
        painter->restore();
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& /*option*/,
                     const QModelIndex& index) override
    {
        const QVariant value = index.data(SchemeModel::classRole);
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        // The view does not pass on the release that ends a double click.
        const bool endsClick =
            event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::MouseButtonDblClick;
        // With Ctrl or Shift, a click selects rows.
        const bool clicked =
            mouse != nullptr && endsClick && mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier;
        const bool pressed = key != nullptr && key->key() == Qt::Key_Space;
        return value.isValid() && (clicked || pressed) &&
               model->setData(index, (value.toInt() + 1) % 3, SchemeModel::classRole);
    }
};

} // namespace

QTableView* makeSchemeView(SchemeModel* model)
{
    QTableView* view = makeTable("scheme", model);
    view->setAccessibleName(QObject::tr("Contexts"));
    view->setHorizontalHeader(new ThumbnailHeader(*model));
    view->setItemDelegate(new RoleDelegate(view));
    view->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    view->setIconSize({10, 10});
    view->verticalHeader()->setDefaultSectionSize(42);
    view->horizontalHeader()->setDefaultSectionSize(72);
    view->horizontalHeader()->setMinimumSectionSize(thumbnailSide + 10);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    const auto arrange = [view, model] {
        for (int column = 0; column < model->columnCount(); ++column) {
            view->horizontalHeader()->setSectionResizeMode(
                column, model->isClassColumn(column) ? QHeaderView::Stretch : QHeaderView::Interactive);
        }
        view->setColumnWidth(0, model->columnCount() > 10 ? 140 : 320);
    };
    arrange();
    QObject::connect(model, &SchemeModel::modelReset, view, arrange);
    view->horizontalHeader()->setSectionsClickable(true);
    view->horizontalHeader()->setToolTip(SchemeModel::tr("Click a class to change it in every context."));
    QObject::connect(view->horizontalHeader(), &QHeaderView::sectionClicked, model, &SchemeModel::advanceColumn);
    return view;
}

} // namespace oddscope
