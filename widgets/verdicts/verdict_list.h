#pragma once

#include "core/data/dataset.h"
#include "core/experiment/verdicts/judge.h"
#include "core/experiment/verdicts/verdict_feed.h"
#include "core/project/model_file.h"
#include "widgets/verdicts/judging.h"

#include <QMap>
#include <QModelIndex>

#include <cstdint>
#include <memory>
#include <vector>

namespace oddscope {

/// A verdict, and the finding that holds it.
struct VerdictEntry {
    const Finding* finding = nullptr;
    const Verdict* verdict = nullptr;

    [[nodiscard]] QString path() const { return finding->batch.nameOf(verdict->sample); }
    /// From the folder that was dropped or is watched.
    [[nodiscard]] QString name() const
    {
        return finding->batch.input.file.name + path().mid(finding->batch.input.name.size());
    }
};

/// The verdicts so far, a row each. A file's later finding replaces its earlier one.
class VerdictList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { InputColumn, TimeColumn, ContextColumn, ScoreColumn, VerdictColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Empties the list.
    void reset(const std::shared_ptr<const ModelFile>& model);
    void add(const std::vector<FindingPointer>& findings);

    /// In the order of the rows. They last until the next change.
    [[nodiscard]] const std::vector<VerdictEntry>& entries() const { return m_entries; }
    /// By name.
    [[nodiscard]] const QMap<QString, FindingPointer>& findings() const { return m_findings; }
    [[nodiscard]] QStringList complaints() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    /// The entries from `first` on are not in order yet. The selection stays on its entry.
    void arrange(std::size_t first);

    std::shared_ptr<const ModelFile> m_model;
    QMap<QString, FindingPointer> m_findings;
    QMap<QString, QStringList> m_complaints;
    std::vector<VerdictEntry> m_entries;
    int m_sortColumn = VerdictColumn;
    Qt::SortOrder m_order = Qt::DescendingOrder;
};

} // namespace oddscope
