#include "widgets/common/controls.h"

#include "widgets/desktop/log.h"
#include "widgets/theme/theme.h"

#include <QDropEvent>
#include <QEvent>
#include <QHeaderView>
#include <QMimeData>

#include <array>

namespace oddscope {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool passesBy = event->type() == QEvent::Wheel && !qobject_cast<QWidget*>(watched)->hasFocus();
        if (passesBy) {
            event->ignore();
        }
        return passesBy;
    }
};

} // namespace

void setLook(QWidget* widget, Look look)
{
    static constexpr std::array names{"plain", "display", "title", "heading", "muted", "card",
                                      "drop",  "error",   "note",  "primary", "cell",  "quiet"};
    widget->setProperty("look", names.at(static_cast<std::size_t>(look)));
}

QLabel* makeLabel(const QString& text, Look look)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setLook(label, look);
    return label;
}

QLabel* makeParagraph(const QString& text, Look look)
{
    QLabel* label = makeLabel(text, look);
    label->setWordWrap(true);
    // Without this, one long word would widen the window.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(const QString& name, const QString& text, const QString& icon, Look look)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    if (!icon.isEmpty()) {
        button->setIcon(themedIcon(icon, look == Look::Primary ? QColor(Qt::white) : QColor()));
    }
    setLook(button, look);
    return button;
}

QComboBox* makeCombo(const QString& name, const QString& label)
{
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setAccessibleName(label);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    combo->setMinimumWidth(96);
    combo->setMaxVisibleItems(20);
    combo->setToolTip(label);
    return combo;
}

QPushButton* makeIconButton(const QString& name, const QString& label, const QString& icon)
{
    QPushButton* button = makeButton(name, {}, icon);
    button->setToolTip(label);
    button->setAccessibleName(label);
    button->setFixedWidth(34);
    return button;
}

QComboBox* addCombo(QBoxLayout* row, const QString& name, const QString& label)
{
    QComboBox* combo = makeCombo(name, label);
    combo->setToolTip({});
    row->addWidget(makeLabel(label, Look::Muted));
    row->addWidget(combo);
    return combo;
}

void setItems(QComboBox& combo, const QStringList& items)
{
    QStringList present;
    for (int index = 0; index < combo.count(); ++index) {
        present << combo.itemText(index);
    }
    if (present != items) {
        combo.clear();
        combo.addItems(items);
    }
}

QTabBar* makeTabBar(const QString& name, const QStringList& titles)
{
    auto* bar = new QTabBar;
    bar->setObjectName(name);
    bar->setDrawBase(false);
    bar->setExpanding(false);
    for (const QString& title : titles) {
        bar->addTab(title);
    }
    return bar;
}

void ignorePassingWheel(QWidget* field)
{
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new WheelGuard(field));
}

void addFormRow(QFormLayout* form, const QString& label, QWidget* field)
{
    QLabel* caption = makeLabel(label, Look::Muted);
    caption->setMinimumWidth(96);
    field->setAccessibleName(label);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ignorePassingWheel(field);
    form->addRow(caption, field);
}

QTableView* makeTable(const QString& name, QAbstractItemModel* model)
{
    auto* table = new QTableView;
    setUpTable(table, name, model);
    return table;
}

void setUpTable(QTableView* table, const QString& name, QAbstractItemModel* model)
{
    table->setObjectName(name);
    table->setModel(model);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(30);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionsClickable(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

QStringList takeDroppedPaths(QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll(QString());
    // Never the proposed action: after a move, the source deletes the files.
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!paths.isEmpty());
    return paths;
}

Card::Card(const QString& heading) : m_body(new QVBoxLayout(this))
{
    setLook(this, Look::Card);
    m_body->setContentsMargins(gap, gap, gap, gap);
    m_body->setSpacing(smallGap);
    if (!heading.isEmpty()) {
        m_body->addWidget(makeLabel(heading, Look::Heading));
    }
}

Notice::Notice(const QString& name, Look look) : m_isError(look == Look::Error)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setWordWrap(true);
    setMinimumWidth(1);
    setLook(this, look);
    hide();
}

void Notice::say(const QString& text)
{
    if (m_isError && !text.isEmpty() && text != this->text()) {
        addToLog(text);
    }
    setText(text);
    setVisible(!text.isEmpty());
}

} // namespace oddscope
