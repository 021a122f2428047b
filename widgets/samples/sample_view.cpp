#include "widgets/samples/sample_view.h"

#include "widgets/samples/row_table.h"
#include "widgets/samples/sample_grid.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QtMath>

namespace oddscope {

void SampleView::setTiles(std::vector<Tile> tiles, const QString& whyEmpty, Scroll scroll)
{
    m_whyEmpty = whyEmpty;
    const bool areSameItems = !tiles.empty() && std::ranges::equal(tiles, this->tiles(), {}, &Tile::item, &Tile::item);
    const int position = m_view->verticalScrollBar()->value();
    replaceTiles(std::move(tiles), areSameItems);
    if (!areSameItems) {
        m_view->setAutoScroll(false);
        followSelection();
        m_view->setAutoScroll(true);
        m_view->verticalScrollBar()->setValue(position);
    }
    if (scroll == Scroll::ToSelection) {
        scrollToSelection();
    }
    m_view->viewport()->update();
}

void SampleView::scrollToSelection()
{
    const int left = m_view->horizontalScrollBar()->value();
    m_view->scrollToTop();
    if (selectedTile() != nullptr) {
        m_view->scrollTo(m_view->currentIndex());
    }
    m_view->horizontalScrollBar()->setValue(left);
}

const Tile* SampleView::selectedTile() const
{
    const std::optional<Selection::Item>& wanted = m_selection->current();
    if (!wanted) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(tiles(), [&wanted](const Tile& tile) {
        return tile.item.sample == wanted->sample &&
               (!tile.item.context || !wanted->context || tile.item.context == wanted->context);
    });
    return found == tiles().end() ? nullptr : &*found;
}

void SampleView::attach(QAbstractItemView* view, Selection& selection)
{
    m_view = view;
    m_selection = &selection;
    QObject::connect(&selection, &Selection::changed, view, [this] { followSelection(); });
    QObject::connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, view,
                     [this](const QItemSelection& selected) {
                         if (!m_following && !selected.isEmpty()) {
                             m_selection->select(tiles()[selected.front().top()].item);
                         }
                     });
}

void SampleView::drawHint() const
{
    if (tiles().empty()) {
        QPainter painter(m_view->viewport());
        painter.setPen(theme().muted);
        painter.drawText(m_view->viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_whyEmpty);
    }
}

void SampleView::followSelection()
{
    const QScopedValueRollback following(m_following, true);
    if (const Tile* tile = selectedTile()) {
        const int left = m_view->horizontalScrollBar()->value();
        m_view->setCurrentIndex(m_view->model()->index(static_cast<int>(tile - tiles().data()),
                                                       std::max(0, m_view->currentIndex().column())));
        m_view->horizontalScrollBar()->setValue(left);
    } else {
        m_view->clearSelection();
    }
}

SampleView* makeSampleView(const QString& name, const Dataset& dataset, Selection& selection)
{
    if (dataset.kind == DataKind::Table) {
        return new RowTable(name, dataset, selection);
    }
    return new SampleGrid(name, dataset, selection);
}

void drawBadges(QPainter& painter, QPoint corner, const Tile& tile)
{
    constexpr int side = 16;
    const auto draw = [&](const QString& icon, const QColor& colour) {
        static QHash<QString, QIcon> icons;
        if (!icons.contains(icon)) {
            icons[icon] = themedIcon(icon, Qt::white);
        }
        const QRect badge(corner - QPoint(side, 0), QSize(side, side));
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme().surface);
        painter.setBrush(colour);
        painter.drawEllipse(badge);
        icons[icon].paint(&painter, badge.adjusted(3, 3, -3, -3));
        painter.restore();
        corner.rx() -= side + 1;
    };
    if (tile.status != Mark::Status::Open) {
        const bool isConfirmed = tile.status == Mark::Status::Confirmed;
        draw(isConfirmed ? "confirm" : "cancel", isConfirmed ? theme().accent : seriesColour(0));
    }
    if (tile.hasNote) {
        draw("rename", seriesColour(1));
    }
}

} // namespace oddscope
