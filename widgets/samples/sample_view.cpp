#include "widgets/samples/sample_view.h"

#include "widgets/samples/row_table.h"
#include "widgets/samples/sample_grid.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QtMath>

namespace oddscope {

void SampleView::setTiles(std::vector<Tile> tiles, const QString& whyEmpty)
{
    m_whyEmpty = whyEmpty;
    replaceTiles(std::move(tiles));
    m_view->scrollToTop();
    followSelection();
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

QString describeSample(const Dataset& dataset, SampleId sample)
{
    QStringList facts{dataset.nameOf(sample)};
    for (std::size_t index = 0; index < dataset.table.size(); ++index) {
        const TableColumn& column = dataset.table[index];
        if (column.isId || column.name == dataset.columns.front().name) {
            facts << column.name + ' ' + dataset.cellText(sample, index);
        }
    }
    for (const Column& column :
         std::span(dataset.columns).first(dataset.layout == Layout::Table ? 0 : dataset.columns.size())) {
        // A file's name says most of it already.
        const QString& value = column.caption(column.codeOf(sample));
        if (dataset.layout == Layout::Idx ||
            !(facts.front().contains(value, Qt::CaseInsensitive) || column.name == "snr")) {
            facts << column.name + ' ' + value;
        }
    }
    return facts.join(", ");
}

QString describeScore(float score)
{
    const int decimals = 2 - qFloor(std::log10(std::max(std::abs(score), 1e-9F)));
    return decimals >= -2 && decimals <= 5 ? QString::number(score, 'f', std::max(0, decimals))
                                           : QString::number(score, 'e', 1);
}

} // namespace oddscope
