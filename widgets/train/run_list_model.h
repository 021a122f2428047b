#pragma once

#include "widgets/document/document.h"

#include <QAbstractTableModel>

namespace oddscope {

/// A job of this window, a stored run, or a damaged one.
struct RunEntry {
    JobPointer job{};
    RunPointer stored{};
    QString damagedId{};
    QString damage{};

    /// Null until there is one.
    [[nodiscard]] RunPointer result() const { return job ? job->result() : stored; }
    /// Null for a damaged run.
    [[nodiscard]] const RunSpec* spec() const;
    [[nodiscard]] bool isActive() const { return job && !job->isOver(); }
    /// Why it failed or cannot be read.
    [[nodiscard]] QString trouble() const { return job ? job->failure() : damage; }
    bool operator==(const RunEntry&) const = default;
};

/// This window's jobs in queue order, then the project's other runs.
class RunListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        MethodColumn,
        SeedColumn,
        StateColumn,
        ProgressColumn,
        AucColumn,
        TimeColumn,
        ColumnCount
    };

    RunListModel(Document& document, QObject* parent);

    [[nodiscard]] const std::vector<RunEntry>& entries() const { return m_entries; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void rebuild();
    void refresh();
    [[nodiscard]] QString text(const RunEntry& entry, int column) const;
    [[nodiscard]] QString stateOf(const RunEntry& entry) const;

    Document* m_document;
    std::vector<RunEntry> m_entries;
    QString m_fingerprint;
};

} // namespace oddscope
