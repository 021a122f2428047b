#include "widgets/common/check_menu.h"

#include "widgets/common/captions.h"
#include "widgets/theme/theme.h"

#include <QListWidgetItem>
#include <QMenu>
#include <QModelIndex>
#include <QShortcut>
#include <QWidgetAction>

#include <algorithm>

namespace oddscope {

CheckMenu::CheckMenu(const QString& name, QString label) : m_label(std::move(label))
{
    setObjectName(name);
    setIcon(themedIcon("down"));
    setLayoutDirection(Qt::RightToLeft);
    auto* popup = new QMenu(this);
    popup->setLayoutDirection(Qt::LeftToRight);
    auto* holder = new QWidgetAction(popup);
    holder->setDefaultWidget(m_list);
    popup->addAction(holder);
    m_list->setObjectName(name + "List");
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QPushButton::clicked, this, [this, popup] {
        popup->popup(mapToGlobal(rect().bottomLeft()));
        m_list->setFocus();
    });

    const auto toggle = [this](int row) {
        if (row >= 0) {
            m_list->item(row)->setData(Qt::UserRole, !isItemChecked(row));
            showChecks();
            emit toggledItem(row);
        }
    };
    connect(m_list, &QListWidget::clicked, this, [toggle](const QModelIndex& index) { toggle(index.row()); });
    connect(new QShortcut(Qt::Key_Space, m_list, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
            [this, toggle] { toggle(m_list->currentRow()); });
}

void CheckMenu::setItems(const QStringList& texts, const std::function<bool(int)>& isChecked)
{
    m_list->clear();
    for (const QString& text : texts) {
        auto* item = new QListWidgetItem(text, m_list);
        // The whole row toggles it, so the box must not do so as well.
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setData(Qt::UserRole, isChecked(m_list->count() - 1));
    }
    showChecks();
    m_list->setFixedSize(std::clamp(m_list->sizeHintForColumn(0) + 32, 160, 480),
                         std::clamp((m_list->count() * (m_list->sizeHintForRow(0) + 4)) + 8, 32, 400));
}

void CheckMenu::showChecks()
{
    QStringList checked;
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->item(row)->setCheckState(isItemChecked(row) ? Qt::Checked : Qt::Unchecked);
        if (isItemChecked(row)) {
            checked << m_list->item(row)->text();
        }
    }
    const QString one = withoutMnemonics(fontMetrics().elidedText(checked.value(0), Qt::ElideRight, 96));
    setText(tr("%1: %2 ").arg(m_label, checked.size() == 1 ? one : QString::number(checked.size())));
}

} // namespace oddscope
