#include "widgets/contexts/scheme_model.h"

#include "widgets/common/captions.h"
#include "widgets/common/controls.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/theme/theme.h"

#include <array>

namespace oddscope {
namespace {

constexpr std::array countFields{&ContextCounts::training, &ContextCounts::validation, &ContextCounts::testNormal,
                                 &ContextCounts::testNovel};

} // namespace

SchemeModel::SchemeModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(&document)
{
    follow();
    connect(&document, &Document::protocolChanged, this, &SchemeModel::follow);
    connect(&document, &Document::reviewChanged, this, &SchemeModel::follow);
}

int SchemeModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_contexts.size());
}

int SchemeModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(1 + m_label->values.size() + countFields.size());
}

QVariant SchemeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    if (index.column() > 0) {
        return isClassColumn(index.column()) ? classData(index, role) : countData(index, role);
    }
    if (role == Qt::DecorationRole) {
        return contextColour(ContextId(index.row()));
    }
    return role == Qt::DisplayRole || role == Qt::EditRole ? m_contexts[index.row()].name : QVariant();
}

QVariant SchemeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::DecorationRole && isClassColumn(section)) {
        return m_thumbnails[section - 1];
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (isClassColumn(section)) {
        return m_label->caption(section - 1);
    }
    const QStringList others{tr("Context"), tr("Train"), tr("Validation"), tr("Test\nnormal"), tr("Test\nnovel")};
    return others.value(section == 0 ? 0 : section - m_label->values.size());
}

Qt::ItemFlags SchemeModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == 0);
}

bool SchemeModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid()) {
        return false;
    }
    Protocol protocol = m_document->protocol();
    Context& context = protocol.scheme.contexts.at(index.row());
    if (role == classRole && isClassColumn(index.column())) {
        context.setRole(m_label->values[index.column() - 1], static_cast<Role>(value.toInt()));
        m_document->changeProtocol(tr("Change class"), protocol);
        return true;
    }
    if (role == Qt::EditRole && index.column() == 0 && !value.toString().simplified().isEmpty()) {
        context.name = value.toString().simplified();
        m_document->changeProtocol(tr("Rename context"), protocol);
        return true;
    }
    return false;
}

void SchemeModel::advanceColumn(int column)
{
    if (!isClassColumn(column) || m_contexts.empty()) {
        return;
    }
    const QString& value = m_label->values[column - 1];
    Protocol protocol = m_document->protocol();
    for (Context& context : protocol.scheme.contexts) {
        context.setRole(value, static_cast<Role>((static_cast<int>(m_contexts.front().roleOf(value)) + 1) % 3));
    }
    m_document->changeProtocol(tr("Change class everywhere"), protocol);
}

void SchemeModel::follow()
{
    const std::vector<Context>& contexts = m_document->experiment().contexts();
    const Dataset& dataset = m_document->dataset();
    const Column* named = dataset.findColumn(m_document->protocol().scheme.labelColumn);
    const Column* label = named != nullptr ? named : &dataset.columns.front();
    if (contexts.size() != m_contexts.size() || label != m_label) {
        beginResetModel();
        m_label = label;
        m_thumbnails.clear();
        for (int code = 0; code < label->values.size(); ++code) {
            m_thumbnails << thumbnailOf(dataset, *label, code);
        }
        m_contexts = contexts;
        endResetModel();
    } else if (!contexts.empty()) {
        m_contexts = contexts;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

QVariant SchemeModel::classData(const QModelIndex& index, int role) const
{
    const int classState = static_cast<int>(m_contexts[index.row()].roleOf(m_label->values[index.column() - 1]));
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        return QStringList{tr("Unused. Click to make it normal."), tr("Normal. Click to make it novel."),
                           tr("Novel. Click to leave it unused.")}
            .at(classState);
    }
    return role == classRole ? classState : QVariant();
}

QVariant SchemeModel::countData(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    const std::vector<ContextCounts>& counts = m_document->review().counts;
    if (role != Qt::DisplayRole || counts.size() != m_contexts.size()) {
        return {};
    }
    return countText(counts[index.row()].*countFields.at(index.column() - 1 - m_label->values.size()));
}

} // namespace oddscope
