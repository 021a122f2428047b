#pragma once

#include "widgets/document/document.h"

#include <QAbstractTableModel>

namespace oddscope {

/// A row per context: its name, its role for each class, then its counts. Edits go through the document's undo stack.
class SchemeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The Role of a class cell, as an int. Other cells have none.
    static constexpr int classRole = Qt::UserRole;

    SchemeModel(Document& document, QObject* parent);

    [[nodiscard]] bool isClassColumn(int column) const { return column >= 1 && column <= m_label->values.size(); }

    [[nodiscard]] bool hasThumbnails() const { return m_document->dataset().kind != DataKind::Table; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// Takes the class of that column to its next role in every context.
    void advanceColumn(int column);

private:
    void follow();
    [[nodiscard]] QVariant classData(const QModelIndex& index, int role) const;
    [[nodiscard]] QVariant countData(const QModelIndex& index, int role) const;

    Document* m_document;
    const Column* m_label = nullptr;
    std::vector<Context> m_contexts;
    QList<QPixmap> m_thumbnails;
};

} // namespace oddscope
