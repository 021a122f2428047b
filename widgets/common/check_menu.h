#pragma once

#include <QListWidget>
#include <QPushButton>

#include <functional>

namespace oddscope {

/// A button that drops down a list in which any items can be checked, by a click or by Space.
class CheckMenu : public QPushButton {
    Q_OBJECT

public:
    /// The list's object name is `name` followed by "List".
    CheckMenu(const QString& name, QString label);

    /// Emits nothing.
    void setItems(const QStringList& texts, const std::function<bool(int)>& isChecked);
    [[nodiscard]] bool isItemChecked(int index) const { return m_list->item(index)->data(Qt::UserRole).toBool(); }

signals:
    void toggledItem(int index);

private:
    void showChecks();

    QString m_label;
    QListWidget* m_list = new QListWidget;
};

} // namespace oddscope
