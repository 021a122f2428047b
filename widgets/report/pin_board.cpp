#include "widgets/report/pin_board.h"

#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "widgets/document/decision_keeper.h"
#include "widgets/export/export_layout.h"
#include "widgets/export/sheet.h"
#include "widgets/figures/figure_kinds.h"

#include <QImage>

#include <algorithm>

namespace oddscope {

PinBoard::PinBoard(Document& document) : m_document(&document)
{
    m_hint->setObjectName("pinHint");
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setText(tr("Nothing is pinned, so a report gets a standard set of figures.\nTo choose your own, use the "
                       "button in the corner of any figure."));
    m_cards->setSpacing(gap);
    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins({});
    layout->addWidget(m_hint, 1000);
    layout->addLayout(m_cards);
    layout->addStretch(1);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setWidget(sheet);

    const DecisionKeeper& decisions = document.decisions();
    connect(&m_drawer, &Worker::failed, this, &PinBoard::failed);
    connect(&decisions, &DecisionKeeper::pinsChanged, this, &PinBoard::followPins);
    connect(&decisions, &DecisionKeeper::thresholdsChanged, this, &PinBoard::forgetFigures);
    connect(&decisions, &DecisionKeeper::marksChanged, this, &PinBoard::forgetFigures);
    connect(&document, &Document::runsChanged, this, &PinBoard::forgetFigures);
    followPins();
}

void PinBoard::showEvent(QShowEvent* /*event*/)
{
    drawNext();
}

void PinBoard::followPins()
{
    const Decisions& decisions = m_document->decisions().current();
    std::erase_if(m_entries, [&decisions](const auto& entry) {
        const bool isGone = !decisions.pins.contains(entry.first);
        if (isGone) {
            entry.second.card->hide();
            entry.second.card->deleteLater();
        }
        return isGone;
    });
    int position = 0;
    for (const auto& [id, pin] : decisions.pinsInOrder()) {
        PinCard*& card = m_entries[id].card;
        card = card != nullptr ? card : new PinCard(*m_document, id);
        m_cards->removeWidget(card);
        m_cards->insertWidget(position++, card);
        card->display(pin, position, std::cmp_equal(position, decisions.pins.size()));
    }
    m_hint->setVisible(m_entries.empty());
    drawNext();
}

void PinBoard::forgetFigures()
{
    m_drawer.cancel();
    for (auto& [id, entry] : m_entries) {
        entry = {.card = entry.card};
        entry.card->setFigure(nullptr, {});
    }
    drawNext();
}

void PinBoard::drawNext()
{
    if (!isVisible() || m_drawer.isBusy()) {
        return;
    }
    for (const auto& [id, pin] : m_document->decisions().current().pinsInOrder()) {
        const Entry& entry = m_entries[id];
        if (entry.layout == pin.layout) {
            continue;
        }
        m_drawer.request(
            [pin = pin, known = entry.figure, sources = figureSourcesOf(*m_document), models = m_models,
             width = qRound(880 * devicePixelRatio())](JobControl& control) {
                const auto figure =
                    known ? known : std::make_shared<const Figure>(drawRecipe(pin.recipe, sources, *models, control));
                ExportLayout layout = ExportLayout::fromJson(pin.layout);
                layout.dpi = std::min(layout.dpi, ExportLayout().dpi);
                return std::pair(figure, figure->isEmpty() ? QImage() : Sheet(*figure, layout).image(width));
            },
            [this, id = id, layout = pin.layout](const std::pair<std::shared_ptr<const Figure>, QImage>& drawn) {
                if (const auto found = m_entries.find(id); found != m_entries.end()) {
                    found->second = {.card = found->second.card, .figure = drawn.first, .layout = layout};
                    found->second.card->setFigure(drawn.first, drawn.second);
                }
                drawNext();
            });
        return;
    }
}

FigureSources figureSourcesOf(Document& document)
{
    return {.experiment = document.experiment(),
            .runs = document.currentRuns(),
            .decisions = document.decisions().current()};
}

} // namespace oddscope
