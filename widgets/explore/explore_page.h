#pragma once

#include "widgets/common/page.h"
#include "widgets/explore/curves_view.h"
#include "widgets/explore/inspector.h"
#include "widgets/explore/latent/latent_view.h"
#include "widgets/samples/sample_view.h"

#include <QTabBar>

namespace oddscope {

/// A run's curves or latent space, its test samples ranked by score, and the selected one explained.
class ExplorePage : public Page {
    Q_OBJECT

public:
    explicit ExplorePage(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeGalleryCard();
    void followRuns();
    void refreshView();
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
    QTabBar* m_views = new QTabBar;
    CurvesView* m_curves;
    LatentView* m_latent;
    QLabel* m_galleryTitle = makeLabel({}, Look::Heading);
    SampleView* m_gallery;
    QWidget* m_galleryCard = nullptr;
    Inspector* m_inspector;
    RunPointer m_galleryRun; ///< whose scores the gallery shows
    bool m_hasBeenShown = false;
    Worker m_galleryWorker;
};

} // namespace oddscope
