#pragma once

#include "core/experiment/review/nearest_normals.h"
#include "widgets/common/bar_list.h"
#include "widgets/common/controls.h"
#include "widgets/document/selection.h"
#include "widgets/explore/inspector/inspection.h"
#include "widgets/explore/inspector/side_by_side.h"
#include "widgets/explore/view_task.h"
#include "widgets/export/export_dialog.h"
#include "widgets/samples/sample_grid.h"

#include <QLabel>
#include <QWidget>

#include <memory>

namespace oddscope {

/// The normal training samples of the context that are most like the selected one, and one of them beside it.
class NearestPanel : public QWidget {
    Q_OBJECT

public:
    /// `dataset` is that of the model's project, and must outlive the panel.
    NearestPanel(Inspection& scope, const Dataset& dataset);

    /// Of pictures only.
    [[nodiscard]] FigureOffer offer() const;

private:
    void find();
    void compare();

    Inspection* m_scope;
    const Dataset* m_dataset;
    /// Its own, so that looking at a neighbour does not replace the sample that it is a neighbour of.
    Selection* m_chosen = new Selection;
    SampleGrid* m_strip;
    QLabel* m_name = makeParagraph({});
    BarList* m_row = new BarList("nearestRow", {tr("Column"), tr("Selected"), tr("Normal"), tr("Apart")});
    SideBySide* m_pictures;
    std::shared_ptr<NearestNormals> m_finder = std::make_shared<NearestNormals>();
    ViewTask m_finding;
};

} // namespace oddscope
