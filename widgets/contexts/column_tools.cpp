#include "widgets/contexts/column_tools.h"
#include "widgets/common/captions.h"

#include <QMenu>

namespace oddscope {
namespace {

void addTick(QMenu* menu, const QString& text, bool checked, const std::function<void(bool)>& toggled)
{
    QAction* action = menu->addAction(withoutMnemonics(text));
    action->setCheckable(true);
    action->setChecked(checked);
    QObject::connect(action, &QAction::triggered, toggled);
}

} // namespace

ColumnTools::ColumnTools(Document& document) : m_document(&document)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(makeLabel(tr("A context per"), Look::Muted));
    row->addWidget(m_by);
    row->addSpacing(gap);
    m_label = addCombo(row, "labelColumn", tr("Label"));
    row->addSpacing(gap);
    row->addWidget(makeLabel(tr("Samples"), Look::Muted));
    row->addWidget(m_filter);
    row->addStretch();
    for (const Column& column : document.dataset().columns) {
        m_label->addItem(column.name);
    }
    m_by->setMenu(new QMenu(m_by));
    m_filter->setMenu(new QMenu(m_filter));

    connect(m_by->menu(), &QMenu::aboutToShow, this, &ColumnTools::fillColumnMenu);
    connect(m_filter->menu(), &QMenu::aboutToShow, this, &ColumnTools::fillFilterMenu);
    connect(m_label, &QComboBox::textActivated, this, [this](const QString& label) {
        ContextScheme scheme = m_document->protocol().scheme;
        if (label != scheme.labelColumn) {
            scheme.by.removeAll(label);
            regroup(scheme.by, label);
        }
    });
    connect(&document, &Document::protocolChanged, this, &ColumnTools::follow);
    follow();
}

void ColumnTools::fillColumnMenu()
{
    m_by->menu()->clear();
    const ContextScheme& scheme = m_document->protocol().scheme;
    for (const Column& column : m_document->dataset().columns) {
        if (column.name != scheme.labelColumn) {
            addTick(m_by->menu(), column.name, scheme.by.contains(column.name),
                    [this, scheme, name = column.name](bool used) {
                        QStringList by = scheme.by;
                        by.removeAll(name);
                        regroup(used ? by + QStringList{name} : by, scheme.labelColumn);
                    });
        }
    }
}

void ColumnTools::fillFilterMenu()
{
    qDeleteAll(m_filter->menu()->findChildren<QMenu*>());
    for (const Column& column : m_document->dataset().columns) {
        QMenu* values = m_filter->menu()->addMenu(withoutMnemonics(column.name));
        const QStringList excluded = m_document->protocol().scheme.excluded.value(column.name);
        for (int code = 0; code < column.values.size(); ++code) {
            addTick(
                values, column.caption(code), !excluded.contains(column.values[code]),
                [this, name = column.name, value = column.values[code]](bool used) { toggleValue(name, value, used); });
        }
    }
}

void ColumnTools::regroup(const QStringList& by, const QString& label)
{
    Protocol protocol = m_document->protocol();
    try {
        protocol.scheme = regrouped(m_document->dataset(), protocol.scheme, by, label);
    } catch (const Error& error) {
        emit m_document->failed(error.what());
        return;
    }
    m_document->changeProtocol(tr("Change columns"), protocol);
}

void ColumnTools::toggleValue(const QString& column, const QString& value, bool used)
{
    Protocol protocol = m_document->protocol();
    QStringList values = protocol.scheme.excluded.value(column);
    values.removeAll(value);
    protocol.scheme.exclude(column, used ? values : values + QStringList{value});
    if (used && protocol.scheme.by.contains(column)) {
        // Its contexts went when it was excluded.
        const Dataset& dataset = m_document->dataset();
        const Column& own = columnNamed(dataset, column);
        try {
            protocol.scheme.addContexts(dataset, protocol.scheme.usualRoles(dataset),
                                        [&](SampleId sample) { return own.values[own.codeOf(sample)] == value; });
        } catch (const Error& error) {
            emit m_document->failed(error.what());
        }
    }
    m_document->changeProtocol(tr("Filter samples"), protocol);
}

void ColumnTools::follow()
{
    const ContextScheme& scheme = m_document->protocol().scheme;
    m_by->setText(withoutMnemonics(scheme.by.isEmpty() ? tr("no column") : scheme.by.join(", ")) + "  ▾");
    m_filter->setText(withoutMnemonics(scheme.excluded.isEmpty()
                                           ? tr("All")
                                           : tr("Filtered by %1").arg(scheme.excluded.keys().join(", "))) +
                      "  ▾");
    m_label->setCurrentText(scheme.labelColumn);
}

} // namespace oddscope
