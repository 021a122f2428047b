#include "widgets/common/bar_list.h"

#include "widgets/common/bar_delegate.h"
#include "widgets/common/controls.h"

#include <QHeaderView>

namespace oddscope {

BarList::BarList(const QString& name, const QStringList& headings) : m_model(new QStandardItemModel(this))
{
    m_model->setHorizontalHeaderLabels(headings);
    setUpTable(this, name, m_model);
    setAccessibleName(headings.join(", "));
    setItemDelegate(new BarDelegate(this));
    setSelectionMode(NoSelection);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->setDefaultSectionSize(24);
    horizontalHeader()->setMinimumSectionSize(32);
    horizontalHeader()->setDefaultSectionSize(64);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void BarList::setEntries(const std::vector<Entry>& entries)
{
    constexpr std::size_t mostEntries = 300;
    m_model->setRowCount(static_cast<int>(std::min(entries.size(), mostEntries)));
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const Entry& entry = entries[row];
        for (int column = 0; column < entry.texts.size(); ++column) {
            m_model->setItemData(m_model->index(row, column),
                                 {{Qt::DisplayRole, entry.texts[column]},
                                  {Qt::ToolTipRole, Qt::convertFromPlainText(entry.texts[column])}});
        }
        if (!entry.picture.isNull()) {
            m_model->setData(m_model->index(row, 0),
                             QIcon(QPixmap::fromImage(entry.picture.scaled(iconSize() * 2, Qt::KeepAspectRatio))),
                             Qt::DecorationRole);
        }
        m_model->setData(m_model->index(row, m_model->columnCount() - 1),
                         entry.fraction ? QVariant(*entry.fraction) : QVariant(), BarDelegate::fractionRole);
    }
}

} // namespace oddscope
