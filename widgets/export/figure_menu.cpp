#include "widgets/export/figure_menu.h"

#include "core/numeric/job_control.h"
#include "widgets/common/controls.h"
#include "widgets/common/worker.h"
#include "widgets/figures/figure_kinds.h"
#include "widgets/plot/figure.h"

#include <QAction>
#include <QJsonArray>
#include <QMenu>
#include <QToolTip>

#include "widgets/theme/theme.h"
#include <QTextDocument>

namespace oddscope {

FigureMenu::FigureMenu(const QString& name, Document* document, std::function<FigureOffer()> offer)
    : m_document(document), m_offer(std::move(offer))
{
    setObjectName(name + "Menu");
    setIcon(themedIcon("export"));
    setLook(this, Look::Quiet);
    setFixedSize(24, 22);
    setToolTip(tr("Export, copy or pin this figure"));
    setAccessibleName(toolTip());
    auto* menu = new QMenu(this);
    setMenu(menu);
    menu->addAction(tr("&Export…"), this, [this] {
        const FigureOffer shown = m_offer();
        const bool canPin = m_document != nullptr && !shown.recipe.kind.isEmpty();
        auto* dialog = new ExportDialog(shown, lastUsedLayout(), canPin ? tr("Pin to report") : QString(), this);
        connect(dialog, &ExportDialog::kept, this,
                [this, recipe = shown.recipe](const ExportLayout& layout) { pin(recipe, layout); });
        dialog->show();
    });
    menu->addAction(tr("&Copy"), this, [this] {
        if (m_copier == nullptr) {
            m_copier = new FigureCopier;
            m_copier->setParent(this);
            connect(m_copier, &FigureCopier::copied, this, [this] { tell(tr("Copied")); });
            connect(m_copier, &Worker::failed, this, &FigureMenu::tell);
        }
        m_copier->copy(m_offer().draw, lastUsedLayout());
    });
    QAction* pinning = menu->addAction(tr("&Pin to report"), this, [this] { pin(m_offer().recipe, lastUsedLayout()); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu, pinning] {
        const FigureOffer shown = m_offer();
        for (QAction* action : menu->actions()) {
            action->setEnabled(shown.draw &&
                               (action != pinning || (m_document != nullptr && !shown.recipe.kind.isEmpty())));
        }
    });
}

void FigureMenu::addTo(FigureView& view, Document* document, std::function<FigureRecipe()> recipe)
{
    auto* button = new FigureMenu(view.objectName(), document, [&view, recipe = std::move(recipe)] {
        FigureOffer offer{.draw = [figure = view.figure()](JobControl& /*control*/) { return figure; },
                          .name = view.objectName(),
                          .recipe = recipe()};
        if (const auto& zoom = view.figure().zoom) {
            offer.recipe.options["zoom"] =
                QJsonArray{zoom->first.x(), zoom->first.y(), zoom->second.x(), zoom->second.y()};
        }
        return offer;
    });
    button->setParent(&view);
    button->hide();
    view.installEventFilter(button);
    connect(&view, &FigureView::figureChanged, button, [&view, button] {
        const Figure& figure = view.figure();
        button->setVisible(!figure.isEmpty() &&
                           figure.series.size() + figure.dots.size() + figure.heatmap.cells.size() > 0);
    });
}

bool FigureMenu::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parent() && event->type() == QEvent::Resize) {
        move(0, parentWidget()->height() - height());
    }
    return QPushButton::eventFilter(watched, event);
}

void FigureMenu::pin(const FigureRecipe& recipe, const ExportLayout& layout)
{
    m_document->decisions().pin({.caption = captionFor(recipe), .recipe = recipe, .layout = layout.toJson()});
    tell(tr("Pinned to the Report page"));
}

void FigureMenu::tell(const QString& text)
{
    QToolTip::showText(mapToGlobal(rect().topRight()), Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal), this, {},
                       3000);
}

} // namespace oddscope
