#pragma once

#include "widgets/common/controls.h"
#include "widgets/explore/inspector/explanation.h"
#include "widgets/explore/inspector/inspection.h"
#include "widgets/explore/map/decoding_panel.h"
#include "widgets/explore/view_task.h"
#include "widgets/export/export_dialog.h"

#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

#include <cstdint>

namespace oddscope {

/// The selected case: its verdict, why it got its score, how it would fare elsewhere, and its nearest normal samples.
class Inspector : public Card {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { Why, WhatIf, Nearest, Decoded };

    /// `known` is the data of the model's project, which must outlive the inspector, or null. `hint` shows while
    /// nothing is selected.
    Inspector(Inspection& scope, DataKind kind, bool hasSound, const Dataset* known, QString hint);

    /// For the latent view to fill. Its tab shows while that view does.
    [[nodiscard]] DecodingPanel& decodingPanel() const { return *m_decoding; }
    void offerDecoding(bool isOffered);
    void showTab(Tab tab) { m_tabs->setCurrentIndex(static_cast<int>(tab)); }
    [[nodiscard]] Tab tab() const { return static_cast<Tab>(m_tabs->currentIndex()); }

signals:
    /// It has begun to explain this.
    void explaining(oddscope::Case source);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void describe();
    void explain();
    [[nodiscard]] FigureOffer offerExplanation() const;

    Inspection* m_scope;
    QString m_hint;
    QLabel* m_title = makeParagraph({}, Look::Heading);
    QLabel* m_facts = makeParagraph({}, Look::Muted);
    QTabBar* m_tabs = makeTabBar("inspectorTabs", {tr("Why"), tr("What if"), tr("Nearest"), tr("Decoded")});
    QStackedWidget* m_pages;
    Notice* m_error = new Notice("inspectionError", Look::Error);
    Explanation* m_explanation;
    DecodingPanel* m_decoding;
    bool m_isPlayWanted = false;
    ViewTask m_explaining;
};

} // namespace oddscope
