#include "widgets/samples/sample_grid.h"

#include "widgets/common/captions.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QtMath>

namespace oddscope {
namespace {

constexpr int pictureSide = 56;
constexpr int padding = 5;
constexpr int captionHeight = 17;

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(TileModel* model) : QStyledItemDelegate(model), m_model(model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {pictureSide + (2 * padding), pictureSide + captionHeight + (2 * padding) - 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Tile& tile = m_model->tiles()[index.row()];
        const Theme& colours = theme();
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(colours.accent, 2));
            painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? QBrush(colours.tint) : QBrush());
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
            painter->setRenderHint(QPainter::Antialiasing, false);
        }
        const QRect picture(option.rect.topLeft() + QPoint(padding, padding), QSize(pictureSide, pictureSide));
        drawPicture(*painter, picture, pictureOf(m_model->dataset(), tile.item.sample));

        QRect caption(picture.left() - 2, picture.bottom() + 1, pictureSide + 4, captionHeight);
        if (tile.item.context) {
            drawRoleMark(*painter, QPointF(caption.left() + 7, caption.center().y() + 1), 4.5, tile.role,
                         contextColour(*tile.item.context));
            caption.setLeft(caption.left() + 13);
        }
        QFont font = option.font;
        font.setPointSizeF(font.pointSizeF() * 0.8);
        font.setBold(tile.isFlagged);
        painter->setFont(font);
        painter->setPen(tile.isFlagged ? colours.error : colours.muted);
        painter->drawText(caption, Qt::AlignCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, caption.width()));
        drawBadges(*painter, picture.topRight() + QPoint(4, -3), tile);
        painter->restore();
    }

private:
    const TileModel* m_model;
};

} // namespace

void TileModel::setTiles(std::vector<Tile> tiles, bool areSameItems)
{
    if (areSameItems) {
        m_tiles = std::move(tiles);
        return;
    }

    beginResetModel();
    m_tiles = std::move(tiles);
    endResetModel();
}

int TileModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_tiles.size());
}

QVariant TileModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Tile& tile = m_tiles[index.row()];
    const Column& label = m_dataset->columns.front();
    switch (role) {
    case Qt::DisplayRole:
        return tile.score ? describeScore(*tile.score) : label.caption(label.codeOf(tile.item.sample));
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText(describeSample(*m_dataset, tile.item.sample));
    case Qt::AccessibleTextRole:
        return describeSample(*m_dataset, tile.item.sample);
    default:
        return {};
    }
}

SampleGrid::SampleGrid(const QString& name, const Dataset& dataset, Selection& selection)
    : m_model(new TileModel(dataset, this))
{
    setObjectName(name);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setItemDelegate(new TileDelegate(m_model));
    QListView::setModel(m_model);
    attach(this, selection);
}

void SampleGrid::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    drawHint();
}

void SampleGrid::updateGeometries()
{
    QListView::updateGeometries();
    // One wheel notch moves one row, not three.
    verticalScrollBar()->setSingleStep((pictureSide + captionHeight) / 3);
}

} // namespace oddscope
