#pragma once

#include <QStandardItemModel>
#include <QTableView>

namespace oddscope {

/// A small table of texts whose last column is a bar.
class BarList : public QTableView {
    Q_OBJECT

public:
    struct Entry {
        QStringList texts;
        /// From 0 to 1. Nothing for no bar.
        std::optional<double> fraction;
        /// Before the first text.
        QImage picture{};
    };

    /// `headings` has one for each column. An entry may have a text for the bar's too.
    BarList(const QString& name, const QStringList& headings);

    /// The scroll position stays. Of very many, only the first are listed.
    void setEntries(const std::vector<Entry>& entries);

private:
    QStandardItemModel* m_model;
};

} // namespace oddscope
