#pragma once

#include "widgets/common/page.h"
#include "widgets/explore/inspector.h"
#include "widgets/plot/figure_view.h"
#include "widgets/samples/sample_grid.h"

namespace oddscope {

/// A run's ROC curves, its test samples ranked by score, and the selected one explained.
class ExplorePage : public Page {
    Q_OBJECT

public:
    explicit ExplorePage(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeGalleryCard();
    void followRuns();
    void refreshCurves();
    void refreshGallery();
    void inspectSelection();
    /// Null while there are no runs.
    [[nodiscard]] RunPointer chosenRun() const;
    [[nodiscard]] std::optional<ContextId> chosenContext() const;

    Document* m_document;
    QComboBox* m_run;
    QComboBox* m_context;
    QComboBox* m_show = nullptr;
    QComboBox* m_order = nullptr;
    QLabel* m_byMethodTitle = makeParagraph({}, Look::Heading);
    Card* m_byContextCard = new Card(tr("ROC and AUC by context"));
    FigureView* m_byContext = new FigureView("rocByContext");
    FigureView* m_byMethod = new FigureView("rocByMethod");
    QLabel* m_galleryTitle = makeLabel({}, Look::Heading);
    SampleGrid* m_gallery;
    Inspector* m_inspector;
    RunPointer m_galleryRun; ///< whose scores the gallery shows
    bool m_hasBeenShown = false;
    Worker m_curveWorker;
    Worker m_galleryWorker;
};

} // namespace oddscope
