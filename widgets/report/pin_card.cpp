#include "widgets/report/pin_card.h"

#include "core/numeric/job_control.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/export_layout.h"

#include <QBoxLayout>
#include <QSizePolicy>

#include <algorithm>
#include <map>

namespace oddscope {

PinCard::PinCard(Document& document, QString id) : m_document(&document), m_id(std::move(id))
{
    m_view->setFixedSize(440, 250);
    m_caption->setObjectName("pinCaption");
    m_caption->setAccessibleName(tr("Caption"));
    m_caption->setPlaceholderText(tr("Caption"));
    m_caption->setTabChangesFocus(true);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_caption->installEventFilter(this);
    QPushButton* remove = makeIconButton("pinRemove", tr("Remove from the report"), "remove");
    auto* tools = new QHBoxLayout;
    for (QWidget* tool : std::initializer_list<QWidget*>{m_number, m_export, m_up, m_down, remove}) {
        tools->addWidget(tool);
    }
    tools->insertStretch(1);
    auto* side = new QVBoxLayout;
    side->addLayout(tools);
    side->addWidget(m_caption, 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(gap);
    columns->addWidget(m_view);
    columns->addLayout(side, 1);
    body()->addLayout(columns);

    connect(m_export, &QPushButton::clicked, this, &PinCard::openExport);
    connect(m_up, &QPushButton::clicked, this, [this] { shift(-1); });
    connect(m_down, &QPushButton::clicked, this, [this] { shift(1); });
    connect(remove, &QPushButton::clicked, this,
            [this] { m_document->decisions().change(tr("Remove figure"), {.pins = {{m_id, std::nullopt}}}); });
    setFigure(nullptr, {});
}

void PinCard::display(const Pin& pin, int number, bool isLast)
{
    m_number->setText(tr("Figure %1").arg(number));
    m_up->setEnabled(number > 1);
    m_down->setEnabled(!isLast);
    if (!m_caption->document()->isModified() && m_caption->toPlainText() != pin.caption) {
        m_caption->setPlainText(pin.caption);
    }
}

void PinCard::setFigure(const std::shared_ptr<const Figure>& figure, const QImage& picture)
{
    m_figure = figure;
    m_view->setPicture(picture, figure ? figure->message : tr("Drawing…"));
    m_export->setEnabled(figure && !figure->isEmpty());
}

bool PinCard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
        keepCaption();
    }
    return Card::eventFilter(watched, event);
}

void PinCard::change(const QString& action, const std::function<void(Pin&)>& edit)
{
    const std::map<QString, Pin>& pins = m_document->decisions().current().pins;
    if (const auto found = pins.find(m_id); found != pins.end()) {
        Pin pin = found->second;
        edit(pin);
        m_document->decisions().change(action, {.pins = {{m_id, pin}}});
    }
}

void PinCard::shift(int direction)
{
    std::vector<std::pair<QString, Pin>> pins = m_document->decisions().current().pinsInOrder();
    const auto own = std::ranges::find(pins, m_id, &std::pair<QString, Pin>::first);
    std::iter_swap(own, own + direction);
    DecisionChange renumbering;
    for (auto& [id, pin] : pins) {
        pin.position = static_cast<double>(renumbering.pins.size() + 1);
        renumbering.pins[id] = pin;
    }
    m_document->decisions().change(tr("Move figure"), renumbering);
}

void PinCard::keepCaption()
{
    if (m_caption->document()->isModified()) {
        m_caption->document()->setModified(false);
        change(tr("Change caption"), [this](Pin& pin) { pin.caption = m_caption->toPlainText(); });
    }
}

void PinCard::openExport()
{
    const Pin& pin = m_document->decisions().current().pins.at(m_id);
    auto* dialog = new ExportDialog(
        {.draw = [figure = m_figure](JobControl& /*control*/) { return *figure; }, .recipe = pin.recipe},
        ExportLayout::fromJson(pin.layout), tr("Keep this layout"), this);
    connect(dialog, &ExportDialog::kept, this, [this](const ExportLayout& layout) {
        change(tr("Change layout"), [&layout](Pin& own) { own.layout = layout.toJson(); });
    });
    dialog->show();
}

} // namespace oddscope
