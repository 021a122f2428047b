#pragma once

#include "core/detectors/detector.h"
#include "widgets/common/controls.h"
#include "widgets/explore/map/case_scatter.h"
#include "widgets/explore/scope.h"
#include "widgets/explore/view_task.h"
#include "widgets/figures/map_layout.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include <memory>
#include <optional>

namespace oddscope {

/// The run's samples in one of its spaces, brought into a plane by PCA or t-SNE.
class MapView : public Card {
    Q_OBJECT

public:
    explicit MapView(Scope& scope);

private:
    void layOut();
    void adopt(const MapLayout& layout, bool isSettled);

    Scope* m_scope;
    CaseScatter* m_scatter;
    QComboBox* m_space = makeCombo("mapSpace", tr("Space"));
    QComboBox* m_layout = makeCombo("mapLayout", tr("Layout"));
    QCheckBox* m_training = new QCheckBox(tr("Training too"));
    QSpinBox* m_seed = new QSpinBox;
    QPushButton* m_stop = makeButton("mapStop", tr("Stop"), "stop");
    QLabel* m_hint = makeParagraph({}, Look::Muted);

    std::optional<Space> m_chosenSpace;
    std::shared_ptr<LayoutMailbox> m_mailbox;
    ViewTask m_layingOut;
};

} // namespace oddscope
