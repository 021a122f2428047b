#pragma once

#include "core/experiment/run_result.h"
#include "core/numeric/case_set.h"
#include "core/project/run_record.h"
#include "widgets/common/controls.h"
#include "widgets/explore/map/case_scatter.h"
#include "widgets/explore/scope.h"
#include "widgets/explore/view_task.h"
#include "widgets/figures/colouring.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include <array>
#include <cstdint>

namespace oddscope {

/// The scope's run against another, score by score, on the test cases that they share.
class TwoRunsView : public Card {
    Q_OBJECT

public:
    explicit TwoRunsView(Scope& scope);

private:
    /// Which of the two flag a case.
    enum class Flags : std::uint8_t { Neither, ThisOnly, OtherOnly, Both };

    void listRuns();
    void pair();
    void countDisagreements();
    [[nodiscard]] Flags flagsOf(const ScoredCase& each) const;

    Scope* m_scope;
    /// What the other run flags, at its own thresholds.
    CaseSet m_flaggedByOther;
    CaseScatter* m_scatter;
    QComboBox* m_against = makeCombo("against", tr("The other run"));
    std::array<QPushButton*, 2> m_only{makeButton("onlyThis", {}), makeButton("onlyOther", {})};
    QLabel* m_summary = makeParagraph({}, Look::Muted);

    RunList m_others;
    RunPointer m_other;
    /// Of the scope's run, when the other was chosen.
    std::uint32_t m_seed = 0;
    ViewTask m_pairing;
    ViewTask m_counting;
};

} // namespace oddscope
