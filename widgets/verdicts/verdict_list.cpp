#include "widgets/verdicts/verdict_list.h"

#include "widgets/common/captions.h"
#include "widgets/samples/sample_view.h"
#include "widgets/theme/theme.h"

#include <QModelIndexList>
#include <QSet>
#include <QTextDocument>

#include <algorithm>
#include <ranges>

namespace oddscope {
namespace {

bool comesBefore(const VerdictEntry& one, const VerdictEntry& other, int column)
{
    switch (column) {
    case VerdictList::InputColumn:
        return one.finding == other.finding ? one.verdict->sample < other.verdict->sample
                                            : one.finding->batch.input.name < other.finding->batch.input.name;
    case VerdictList::TimeColumn:
        return one.finding != other.finding && one.finding->time < other.finding->time;
    case VerdictList::ContextColumn:
        return one.verdict->context < other.verdict->context;
    case VerdictList::ScoreColumn:
        return one.verdict->score < other.verdict->score;
    default:
        return std::pair(one.verdict->isNovel, one.verdict->unusualness) <
               std::pair(other.verdict->isNovel, other.verdict->unusualness);
    }
}

int alignmentOf(int column)
{
    return ((column == VerdictList::ScoreColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace

void VerdictList::reset(const std::shared_ptr<const ModelFile>& model)
{
    beginResetModel();
    m_model = model;
    m_entries.clear();
    m_findings.clear();
    m_complaints.clear();
    endResetModel();
}

void VerdictList::add(const std::vector<FindingPointer>& findings)
{
    QMap<QString, FindingPointer> newest;
    for (const FindingPointer& finding : findings) {
        const QString& name = finding->batch.input.name;
        newest[name.isEmpty() ? finding->complaints.value(0) : name] = finding;
    }
    QSet<const Finding*> replaced;
    std::vector<VerdictEntry> added;
    for (const auto& [name, finding] : std::as_const(newest).asKeyValueRange()) {
        if (m_findings.contains(name)) {
            replaced << m_findings[name].get();
        }
        for (const Verdict& verdict : finding->verdicts) {
            added.push_back({.finding = finding.get(), .verdict = &verdict});
        }
        m_complaints.remove(name);
        if (!finding->complaints.isEmpty()) {
            m_complaints[name] = finding->complaints;
        }
    }
    if (!replaced.isEmpty()) {
        beginResetModel();
        std::erase_if(m_entries, [&replaced](const VerdictEntry& entry) { return replaced.contains(entry.finding); });
        endResetModel();
    }
    m_findings.insert(newest);
    if (const std::size_t first = m_entries.size(); !added.empty()) {
        beginInsertRows({}, static_cast<int>(first), static_cast<int>(first + added.size() - 1));
        m_entries.append_range(added);
        endInsertRows();
        arrange(first);
    }
}

QStringList VerdictList::complaints() const
{
    QStringList all;
    for (const QStringList& own : m_complaints) {
        all << own;
    }
    return all;
}

int VerdictList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int VerdictList::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant VerdictList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const VerdictEntry& entry = m_entries[index.row()];
    const Verdict& verdict = *entry.verdict;
    const bool isSuggested = verdict.basis == Verdict::Basis::Model;
    switch (role) {
    case Qt::DisplayRole: {
        const QString& context = m_model->contexts()[verdict.context.index()].name;
        return QStringList{entry.name(), entry.finding->time.toString("yyyy-MM-dd hh:mm"),
                           isSuggested ? context + " ?" : context, describeScore(verdict.score),
                           verdict.isNovel ? tr("◆ Novel") : tr("● Normal")}
            .at(index.column());
    }
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText(index.column() == ContextColumn && isSuggested
                                            ? tr("The model chose the context that fits best.")
                                            : entry.path());
    case Qt::ForegroundRole:
        return verdict.isNovel && index.column() >= ScoreColumn ? QVariant(theme().error) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    default:
        return {};
    }
}

QVariant VerdictList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return orientation == Qt::Horizontal && role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
    }
    return QStringList{tr("Input"), tr("Written"), tr("Context"), tr("Score"), tr("Verdict")}.at(section);
}

void VerdictList::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_order = order;
    arrange(0);
}

void VerdictList::arrange(std::size_t first)
{
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList held = persistentIndexList();
    const auto verdicts =
        held | std::views::transform([this](const QModelIndex& each) { return m_entries[each.row()].verdict; }) |
        std::ranges::to<std::vector>();
    const auto isBefore = [this](const VerdictEntry& left, const VerdictEntry& right) {
        const bool ascends = m_order == Qt::AscendingOrder;
        return comesBefore(ascends ? left : right, ascends ? right : left, m_sortColumn);
    };
    const auto middle = m_entries.begin() + static_cast<std::ptrdiff_t>(first);
    std::ranges::stable_sort(middle, m_entries.end(), isBefore);
    std::ranges::inplace_merge(m_entries, middle, isBefore);
    for (qsizetype i = 0; i < held.size(); ++i) {
        const auto row = std::ranges::find(m_entries, verdicts[i], &VerdictEntry::verdict) - m_entries.begin();
        changePersistentIndex(held[i], index(static_cast<int>(row), held[i].column()));
    }
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace oddscope
