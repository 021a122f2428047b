#pragma once

#include "widgets/common/controls.h"
#include "widgets/document/document.h"
#include "widgets/plot/figure_view.h"

namespace oddscope {

/// Two figures that compare the document's runs.
class CurvesView : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Roc, PrecisionRecall, OverTime };

    explicit CurvesView(Document& document);

    /// `run` is current in the document, or null.
    void display(Kind kind, const RunPointer& run, std::optional<ContextId> context);

private:
    Document* m_document;
    QBoxLayout* m_layout;
    std::array<Card*, 2> m_cards{};
    std::array<QLabel*, 2> m_titles{};
    std::array<FigureView*, 2> m_figures{new FigureView("firstCurves"), new FigureView("secondCurves")};
    Worker m_worker;
};

} // namespace oddscope
