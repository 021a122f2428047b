#pragma once

#include "core/experiment/review/sample_map.h"
#include "core/experiment/run_result.h"
#include "widgets/common/controls.h"
#include "widgets/explore/map/case_scatter.h"
#include "widgets/explore/map/decoding_panel.h"
#include "widgets/explore/scope.h"
#include "widgets/explore/view_task.h"
#include "widgets/figures/latent_figure.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLayout>

#include <memory>
#include <vector>

namespace oddscope {

/// A run's latent space: its samples on two of the dimensions, and what any point of that plane decodes to.
class LatentView : public Card {
    Q_OBJECT

public:
    /// `panel` shows the decodings, and must outlive the view.
    LatentView(Scope& scope, DecodingPanel& panel);

signals:
    /// The user has moved the cursor, and so wants to see the panel.
    void pointedAt();
    void samplePicked();

private:
    QLayout* makeSwitches();
    void map();
    void adopt(std::shared_ptr<const SampleMap> map);
    void redraw();
    void followSelection();
    void decode();
    void decodeGrid();
    [[nodiscard]] LatentPlane plane() const { return {.across = m_across->currentIndex(), .up = m_up->currentIndex()}; }

    Scope* m_scope;
    DecodingPanel* m_panel;
    CaseScatter* m_scatter;
    QComboBox* m_across = makeCombo("latentAcross", tr("Across"));
    QComboBox* m_up = makeCombo("latentUp", tr("Up"));
    QCheckBox* m_uncertainty = new QCheckBox(tr("Uncertainty"));
    QCheckBox* m_grid = new QCheckBox(tr("Decodings"));
    QCheckBox* m_training = new QCheckBox(tr("Training too"));
    QLabel* m_hint = makeParagraph({}, Look::Muted);

    /// Null unless it has cases, and is of the scope's run.
    std::shared_ptr<const SampleMap> m_map;
    /// The run whose dimensions the boxes list.
    RunPointer m_listedRun;
    /// Decodings take their other dimensions and their context from the selected case. Empty while there is no map.
    std::vector<float> m_anchor;
    ContextId m_anchorContext;
    QPointF m_cursor;
    /// Since the selection last changed.
    bool m_isCursorMoved = false;
    ViewTask m_mapping;
    ViewTask m_following;
    ViewTask m_decoding;
    ViewTask m_gridDecoding;
};

} // namespace oddscope
