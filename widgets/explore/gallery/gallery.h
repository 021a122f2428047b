#pragma once

#include "core/project/run_record.h"
#include "widgets/common/controls.h"
#include "widgets/explore/gallery/confusion_matrix.h"
#include "widgets/explore/scope.h"
#include "widgets/explore/view_task.h"
#include "widgets/figures/gallery_filters.h"
#include "widgets/samples/sample_view.h"

#include <QComboBox>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace oddscope {

/// The run's test samples, or the selected group: their confusion matrix, and a list to sort, filter and search.
class Gallery : public Card {
    Q_OBJECT

public:
    explicit Gallery(Scope& scope);

    /// Moves the selection on by one, if it is in the list and not at its end.
    void selectNext();

private:
    /// What becomes of the selection when the list is new. A user who asks for another list wants to see its start.
    enum class Selected : std::uint8_t { Stays, MovesToFirst };

    [[nodiscard]] FigureRecipe recipeFor(const QString& kind) const;
    QLayout* makeTools();
    void rank();
    /// One pass from the ranked cases to the matrix and the list.
    void sift(SampleView::Scroll scroll);
    void settleSelection(Selected selected);
    void listCell(ConfusionCell cell);

    Scope* m_scope;
    std::vector<GalleryFilter> m_filters = galleryFilters();
    ConfusionCounts m_counts{};
    ConfusionMatrix* m_matrix = new ConfusionMatrix;
    QLineEdit* m_search = new QLineEdit;
    QComboBox* m_show = makeCombo("show", tr("Which samples to list"));
    QComboBox* m_order = makeCombo("order", tr("Their order"));
    QPushButton* m_group = makeButton("group", {}, "cancel");
    QLabel* m_elsewhere = makeParagraph({}, Look::Muted);
    SampleView* m_list;

    /// Null from a change of the scope until they are ranked again.
    std::shared_ptr<const std::vector<ScoredCase>> m_ranked;
    QString m_searchError;
    Selected m_selected = Selected::Stays;
    ViewTask m_ranking;
};

} // namespace oddscope
