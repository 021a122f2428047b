#pragma once

#include "core/project/decisions.h"
#include "widgets/document/document.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/export_layout.h"
#include "widgets/export/figure_copier.h"
#include "widgets/plot/figure_view.h"

#include <QEvent>
#include <QObject>
#include <QPushButton>

#include <functional>

namespace oddscope {

/// A small button that exports, copies or pins what a view shows.
class FigureMenu : public QPushButton {
    Q_OBJECT

public:
    /// Its object name is `name` followed by "Menu". Without a document, or a recipe in the offer, nothing can be
    /// pinned.
    FigureMenu(const QString& name, Document* document, std::function<FigureOffer()> offer);

    /// Floats one over a corner of the view, while that has a figure. `recipe` need not hold the zoom.
    static void addTo(FigureView& view, Document* document, std::function<FigureRecipe()> recipe);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pin(const FigureRecipe& recipe, const ExportLayout& layout);
    void tell(const QString& text);

    Document* m_document;
    std::function<FigureOffer()> m_offer;
    /// Made on first use, as it has a thread.
    FigureCopier* m_copier = nullptr;
};

} // namespace oddscope
