#include "widgets/samples/row_table.h"

#include "widgets/common/captions.h"
#include "widgets/common/controls.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace oddscope {
namespace {

constexpr int scoreColumn = 0;
constexpr int numberColumn = 1;
constexpr int firstCellColumn = 2;

/// Paints by itself: through the style sheet, a screenful of cells takes several frames.
class CellDelegate : public QStyledItemDelegate {
public:
    explicit CellDelegate(RowTable* table) : QStyledItemDelegate(table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& colours = theme();
        const QRect& cell = option.rect;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(cell, colours.tint);
        }
        painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, colours.border);
        const Tile& tile = m_table->tiles()[index.row()];
        if (index.column() == scoreColumn && tile.item.context) {
            drawRoleMark(*painter, QPointF(cell.left() + gap, cell.center().y() + 1), 4.5, tile.role,
                         contextColour(*tile.item.context));
            drawBadges(*painter,
                       cell.topLeft() + QPoint(tile.hasNote && tile.status != Mark::Status::Open ? 54 : 37, 5), tile);
        }
        const QString text = index.data().toString();
        const QRect room = cell.adjusted(smallGap, 0, -smallGap, 0);
        painter->setPen(index.column() == numberColumn || text.isEmpty() ? colours.muted : colours.text);
        if (index.column() == scoreColumn && tile.isFlagged) {
            painter->setPen(colours.error);
        }
        painter->drawText(room, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                          text.isEmpty() ? RowTable::tr("missing")
                                         : option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
    }

private:
    const RowTable* m_table;
};

} // namespace

class RowTable::Model : public QAbstractTableModel {
public:
    Model(const Dataset& dataset, QObject* parent) : QAbstractTableModel(parent), dataset(&dataset) {}

    void setTiles(std::vector<Tile> others)
    {
        beginResetModel();
        tiles = std::move(others);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(tiles.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : firstCellColumn + static_cast<int>(dataset->table.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || role != Qt::DisplayRole) {
            return index.isValid() && role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
        }
        const Tile& tile = tiles[index.row()];
        if (index.column() == scoreColumn) {
            return tile.score ? describeScore(*tile.score) : QString();
        }
        return index.column() == numberColumn ? QString::number(tile.item.sample.index() + 1)
                                              : dataset->cellText(tile.item.sample, index.column() - firstCellColumn);
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return orientation == Qt::Horizontal && role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
        }
        if (section < firstCellColumn) {
            return section == scoreColumn ? RowTable::tr("Score") : RowTable::tr("Row");
        }
        return dataset->table[section - firstCellColumn].name;
    }

    const Dataset* dataset;
    std::vector<Tile> tiles;

private:
    [[nodiscard]] QVariant alignmentOf(int column) const
    {
        const bool isNumber =
            column < firstCellColumn || dataset->table[column - firstCellColumn].type == TableColumn::Type::Number;
        return ((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }
};

RowTable::RowTable(const QString& name, const Dataset& dataset, Selection& selection)
    : m_model(new Model(dataset, this))
{
    constexpr std::size_t mostMeasuredColumns = 200;
    constexpr std::size_t measuredRows = 8;
    setUpTable(this, name, m_model);
    setItemDelegate(new CellDelegate(this));
    verticalHeader()->setDefaultSectionSize(26);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    setColumnWidth(scoreColumn, 112);
    hideColumn(scoreColumn);
    setColumnWidth(numberColumn,
                   fontMetrics().horizontalAdvance(QString::number(dataset.size() * 10)) + (3 * smallGap));
    for (std::size_t column = 0; column < std::min(dataset.table.size(), mostMeasuredColumns); ++column) {
        int width = fontMetrics().horizontalAdvance(dataset.table[column].name);
        for (std::size_t row = 0; row < std::min(dataset.size(), measuredRows); ++row) {
            width = std::max(width, fontMetrics().horizontalAdvance(dataset.cellText(SampleId(row), column)));
        }
        setColumnWidth(firstCellColumn + static_cast<int>(column), std::clamp(width + (4 * smallGap), 72, 220));
    }
    attach(this, selection);
}

const std::vector<Tile>& RowTable::tiles() const
{
    return m_model->tiles;
}

void RowTable::replaceTiles(std::vector<Tile> tiles, bool areSameItems)
{
    if (areSameItems) {
        m_model->tiles = std::move(tiles);
        return;
    }

    const bool hasScores = tiles.empty() ? !isColumnHidden(scoreColumn) : tiles.front().score.has_value();
    m_model->setTiles(std::move(tiles));
    setColumnHidden(scoreColumn, !hasScores);
}

void RowTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    drawHint();
}

} // namespace oddscope
