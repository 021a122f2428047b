#include "widgets/data/columns_panel.h"

#include "core/data/tables/column_roles.h"
#include "core/data/tables/text_layout.h"
#include "widgets/common/captions.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QMenu>
#include <QShortcut>

namespace oddscope {
namespace {

enum Heading : std::uint8_t { Name, Type, Missing, RoleChoice, HeadingCount };

QString titleOf(ColumnRole role)
{
    return QStringList{ColumnsPanel::tr("Numeric"), ColumnsPanel::tr("Categorical"), ColumnsPanel::tr("Ignored"),
                       ColumnsPanel::tr("Label"), ColumnsPanel::tr("Context")}
        .at(static_cast<int>(role));
}

class ColumnsModel : public QAbstractTableModel {
public:
    ColumnsModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(&document)
    {
        connect(&document, &Document::protocolChanged, this,
                [this] { emit dataChanged(index(0, 0), index(rowCount({}) - 1, RoleChoice)); });
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_document->dataset().table.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : HeadingCount;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid()) {
            return {};
        }
        const TableColumn& column = m_document->dataset().table[index.row()];
        const ColumnRole own = roleOf(column, m_document->protocol());
        switch (role) {
        case Qt::DisplayRole:
            return QStringList{column.name,
                               QStringList{QObject::tr("number"), QObject::tr("category"), QObject::tr("text")}.at(
                                   static_cast<int>(column.type)),
                               column.missingCount > 0 ? countText(column.missingCount) : "", titleOf(own) + "  ▾"}
                .at(index.column());
        case Qt::ToolTipRole:
            return Qt::convertFromPlainText(column.name + ": " + column.summary() +
                                            (column.remark.isEmpty() ? "" : "; " + column.remark));
        case Qt::ForegroundRole:
            if (own > ColumnRole::Ignored && index.column() == RoleChoice) {
                return theme().accent;
            }
            return own == ColumnRole::Ignored || index.column() == Type ? theme().muted : QVariant();
        default:
            return headerData(index.column(), Qt::Horizontal, role);
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
            return QStringList{ColumnsPanel::tr("Column"), ColumnsPanel::tr("Type"), ColumnsPanel::tr("Missing"),
                               ColumnsPanel::tr("Role")}
                .value(section);
        }
        return role == Qt::TextAlignmentRole
                   ? ((section >= Missing ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt()
                   : QVariant();
    }

private:
    Document* m_document;
};

} // namespace

ColumnsPanel::ColumnsPanel(Document& document)
    : m_document(&document), m_table(makeTable("columns", new ColumnsModel(document, this)))
{
    m_table->setAccessibleName(tr("Columns"));
    setFixedWidth(456);
    m_table->verticalHeader()->setDefaultSectionSize(26);
    m_table->horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
    m_table->setColumnWidth(Type, 80);
    m_table->setColumnWidth(Missing, 72);
    m_table->setColumnWidth(RoleChoice, 116);
    m_table->setColumnHidden(Missing, document.dataset().missingCellCount() == 0);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Columns"), Look::Heading), 1);
    heading->addWidget(makeLabel(tr("Click a role to change it"), Look::Muted));
    body()->addLayout(heading);
    body()->addWidget(m_table, 1);
    if (!document.dataset().features.values().empty()) {
        body()->addLayout(makeReadingTools());
    }
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == RoleChoice) {
            offerRoles(index.row());
        }
    });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space}) {
        new QShortcut(
            key, m_table, [this] { offerRoles(std::max(0, m_table->currentIndex().row())); }, Qt::WidgetShortcut);
    }
}

QLayout* ColumnsPanel::makeReadingTools()
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    const SettingValues values = m_document->dataset().features.values();
    for (const SettingSpec& spec : tableSpecs()) {
        auto* combo = new QComboBox;
        combo->setObjectName("reading " + QString::fromStdString(spec.key));
        combo->setAccessibleName(QString::fromStdString(spec.label));
        combo->setToolTip(QString::fromStdString(spec.help));
        for (const std::string& choice : spec.choices) {
            combo->addItem(QString::fromStdString(choice));
        }
        const QString current = QString::fromStdString(values.at(spec.key));
        combo->setCurrentText(current);
        connect(combo, &QComboBox::textActivated, this,
                [this, combo, current, values, key = spec.key](const QString& text) {
                    // If the file can be read that way, a new page takes this one's place.
                    combo->setCurrentText(current);
                    SettingValues changed = values;
                    changed[key] = text.toStdString();
                    if (changed != values) {
                        emit m_document->featuresRequested(changed);
                    }
                });
        const int column = grid->count() / 2;
        grid->addWidget(makeLabel(combo->accessibleName(), Look::Muted), 0, column);
        grid->addWidget(combo, 1, column);
    }
    return grid;
}

void ColumnsPanel::offerRoles(int row)
{
    const Dataset& dataset = m_document->dataset();
    const TableColumn& column = dataset.table.at(row);
    auto* menu = new QMenu(this);
    menu->setObjectName("roles");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    for (const ColumnRole role :
         {ColumnRole::Numeric, ColumnRole::Categorical, ColumnRole::Label, ColumnRole::Context, ColumnRole::Ignored}) {
        QAction* action = menu->addAction(titleOf(role), this, [this, &dataset, &column, role] {
            try {
                m_document->changeProtocol(tr("Change a column's role"),
                                           withRole(dataset, m_document->protocol(), column, role));
            } catch (const Error& error) {
                emit m_document->failed(error.what());
            }
        });
        const QString reason = whyNot(dataset, column, role);
        action->setEnabled(reason.isEmpty());
        action->setToolTip(reason.isEmpty() ? QString() : Qt::convertFromPlainText(reason));
        action->setCheckable(true);
        action->setChecked(role == roleOf(column, m_document->protocol()));
    }
    menu->popup(
        m_table->viewport()->mapToGlobal(m_table->visualRect(m_table->model()->index(row, RoleChoice)).bottomLeft()));
}

} // namespace oddscope
