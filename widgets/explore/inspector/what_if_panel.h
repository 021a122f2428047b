#pragma once

#include "widgets/common/bar_list.h"
#include "widgets/common/controls.h"
#include "widgets/explore/inspector/explanation.h"
#include "widgets/explore/inspector/inspection.h"
#include "widgets/explore/inspector/side_by_side.h"
#include "widgets/explore/view_task.h"
#include "widgets/export/export_dialog.h"
#include "widgets/samples/row_entries.h"

#include <QImage>
#include <QLabel>
#include <QSlider>
#include <QWidget>

#include <vector>

namespace oddscope {

/// The selected sample scored under every context, and rebuilt under any blend of its own with another.
class WhatIfPanel : public QWidget {
    Q_OBJECT

public:
    WhatIfPanel(Inspection& scope, DataKind kind);

    [[nodiscard]] FigureOffer offer() const { return m_trials.scores.empty() ? FigureOffer() : m_offer; }

private:
    struct Trials {
        /// By context. With very many contexts, there are no pictures.
        std::vector<float> scores;
        std::vector<QImage> pictures;
        bool canBlend = false;
    };

    void tryContexts();
    void adopt(const Trials& trials);
    void listContexts();
    void blend();

    Inspection* m_scope;
    QLabel* m_hint = makeParagraph({}, Look::Muted);
    QWidget* m_contents = new QWidget;
    BarList* m_contexts = new BarList("whatIfContexts", {tr("Context"), tr("Score"), tr("Verdict")});
    QSlider* m_share = new QSlider(Qt::Horizontal);
    QLabel* m_outcome = makeParagraph({});
    BarList* m_row = makeRowList("whatIfRow");
    SideBySide* m_pictures;

    /// Without scores from a change of the selection until they follow.
    Trials m_trials;
    /// Of the blend that shows.
    FigureOffer m_offer;
    ViewTask m_trying;
    ViewTask m_blending;
};

} // namespace oddscope
