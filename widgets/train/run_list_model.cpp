#include "widgets/train/run_list_model.h"

#include "core/detectors/registry.h"
#include "core/experiment/run_result.h"
#include "core/experiment/wording.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/theme/theme.h"

#include <QSet>
#include <QTextDocument>

namespace oddscope {
namespace {

QVariant alignmentOf(int column)
{
    const bool isNumber = column == RunListModel::SeedColumn || column >= RunListModel::AucColumn;
    return ((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

QString timeOf(const RunEntry& entry)
{
    if (const RunPointer result = entry.result()) {
        return describeDuration(result->record().trainSeconds);
    }
    const double progress = entry.isActive() ? entry.job->control().progress() : 0;
    if (progress == 0) {
        return {};
    }
    const double secondsLeft = entry.job->control().activeTime().count() * (1 - progress) / progress;
    return RunListModel::tr("%1 left").arg(describeDuration(secondsLeft));
}

} // namespace

const RunSpec* RunEntry::spec() const
{
    if (job) {
        return &job->spec();
    }
    return stored ? &stored->record().spec : nullptr;
}

RunListModel::RunListModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(&document)
{
    connect(&document, &Document::runsChanged, this, &RunListModel::rebuild);
    connect(&document.jobs(), &JobMonitor::jobsChanged, this, &RunListModel::rebuild);
    connect(&document.jobs(), &JobMonitor::ticked, this, &RunListModel::refresh);
    rebuild();
}

int RunListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int RunListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RunListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const RunEntry& entry = m_entries[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return text(entry, index.column());
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText(entry.trouble().isEmpty() ? text(entry, MethodColumn) : entry.trouble(),
                                        Qt::WhiteSpaceNormal);
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::ForegroundRole:
        return index.column() == StateColumn && !entry.trouble().isEmpty() ? theme().error : QVariant();
    case BarDelegate::fractionRole:
        return index.column() == ProgressColumn && entry.isActive() ? entry.job->control().progress() : QVariant();
    default:
        return {};
    }
}

QVariant RunListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Run"),
                           tr("Seed"),
                           tr("State"),
                           tr("Progress"),
                           tr("Mean %1").arg(metricName(usualMetric(m_document->dataset().kind))),
                           tr("Time")}
            .value(section);
    }
    if (role == Qt::ToolTipRole && section == AucColumn) {
        return metricHelp(usualMetric(m_document->dataset().kind));
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

void RunListModel::rebuild()
{
    std::vector<RunEntry> entries;
    QSet<QString> ownIds;
    for (const JobPointer& job : m_document->jobs().jobs()) {
        entries.push_back({.job = job});
        ownIds << (job->result() ? job->result()->record().id : job->isOver() ? QString() : job->key());
    }
    const RunInventory& inventory = m_document->inventory();
    for (const RunPointer& run : inventory.runs) {
        if (!ownIds.contains(run->record().id)) {
            entries.push_back({.stored = run});
        }
    }
    for (auto damaged = inventory.damaged.begin(); damaged != inventory.damaged.end(); ++damaged) {
        entries.push_back({.damagedId = damaged.key(), .damage = damaged.value()});
    }
    m_fingerprint = m_document->experiment().fingerprint();
    if (entries == m_entries) {
        refresh();
        return;
    }
    beginResetModel();
    m_entries = std::move(entries);
    endResetModel();
}

void RunListModel::refresh()
{
    if (!m_entries.empty()) {
        emit dataChanged(index(0, StateColumn), index(rowCount() - 1, TimeColumn));
    }
}

QString RunListModel::text(const RunEntry& entry, int column) const
{
    const RunSpec* spec = entry.spec();
    const RunPointer result = entry.result();
    switch (column) {
    case MethodColumn:
        return spec != nullptr ? withVariant(methodNamed(spec->method).title, spec->variant()) : entry.damagedId;
    case SeedColumn:
        return spec != nullptr ? QString::number(spec->seed) : QString();
    case StateColumn:
        return stateOf(entry);
    case ProgressColumn:
        return result && result->record().summary.steps > 0 ? tr("%1 steps").arg(result->record().summary.steps)
                                                            : QString();
    case AucColumn:
        return result ? describeAuc(result->mean(usualMetric(m_document->dataset().kind))) : QString();
    default:
        return timeOf(entry);
    }
}

QString RunListModel::stateOf(const RunEntry& entry) const
{
    if (const RunPointer result = entry.result()) {
        if (result->record().experimentFingerprint != m_fingerprint) {
            return tr("Outdated");
        }
        return result->record().summary.stoppedEarly ? tr("Stopped") : tr("Done");
    }
    if (!entry.job) {
        return tr("Damaged");
    }
    if (entry.job->isOver()) {
        return entry.job->state() == RunJob::State::Failed ? tr("Failed") : tr("Cancelled");
    }
    if (entry.job->fingerprint() != m_fingerprint) {
        return tr("Outdated");
    }
    if (entry.job->control().isPaused()) {
        return tr("Paused");
    }
    if (entry.job->state() == RunJob::State::Queued) {
        return tr("Queued");
    }
    return entry.job->control().isStopRequested() ? tr("Stopping") : tr("Training");
}

} // namespace oddscope
