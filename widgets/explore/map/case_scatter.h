#pragma once

#include "core/project/run_record.h"
#include "widgets/explore/scope.h"
#include "widgets/explore/view_task.h"
#include "widgets/figures/colouring.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/scatter_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QImage>

#include <memory>
#include <optional>
#include <vector>

namespace oddscope {

/// A scatter whose dots are cases of the scope's run. It colours them, and follows and sets the selection. It empties
/// when the scope changes.
class CaseScatter : public ScatterView {
    Q_OBJECT

public:
    using Cases = SharedCases;

    /// The names of its tools start with `name`. `own` comes before the usual colourings, and is the one to start with.
    CaseScatter(const QString& name, Scope& scope, Drag drag, const std::optional<Colouring>& own = {});

    /// Adds the choice of colours, a stretch, and buttons for the lasso and for showing all. Call it once.
    void addToolsTo(QBoxLayout* row);

    /// Adds a FigureMenu. The recipe gets the run, the context and the colouring besides `options`.
    void offerExport(const QString& kind, std::function<QJsonObject()> options);

    /// `figure` has a dot for each case, which needs only its place and spread.
    void display(Cases cases, Figure figure, Zoom zoom = Zoom::Reset);
    void displayMessage(const QString& message);

    /// One for each dot.
    [[nodiscard]] const std::vector<ScoredCase>& cases() const { return *m_cases; }
    [[nodiscard]] std::optional<std::size_t> selectedDot() const;

protected:
    [[nodiscard]] QString describeDot(std::size_t index) const override;

private:
    void paint(Figure figure, Zoom zoom);

    Scope* m_scope;
    Drag m_usualDrag;
    std::vector<Colouring> m_colourings;
    QComboBox* m_colour;
    bool m_isColourChosen;
    Cases m_cases;

    ViewTask m_painting;
    ViewTask m_marking;
};

/// For a hint under a map: what its shapes mean.
QString describeShapes(const std::vector<ScoredCase>& cases);

/// For a hint under a map: which part of the candidates it shows, or nothing if all.
QString describePart(std::size_t shown, std::size_t candidates);

} // namespace oddscope
