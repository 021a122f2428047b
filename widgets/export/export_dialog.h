#pragma once

#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_saver.h"
#include "widgets/common/worker.h"
#include "widgets/export/export_layout.h"
#include "widgets/export/figure_copier.h"
#include "widgets/export/layout_form.h"
#include "widgets/export/sheet_view.h"
#include "widgets/plot/figure.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QWidget>

#include <functional>
#include <memory>

namespace oddscope {

/// A figure that a view offers for export.
struct FigureOffer {
    /// It runs on another thread, so it must hold copies. Null where there is nothing to export.
    std::function<Figure(JobControl&)> draw{};
    /// The start of a file's name, where there is no recipe.
    QString name{};
    FigureRecipe recipe{};
};

/// The width, font and resolution that the user last exported with.
ExportLayout lastUsedLayout();

/// Sets a figure for print, with a preview, and saves or copies it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// With a `keepText`, it has a button of that text which emits kept().
    ExportDialog(const FigureOffer& offer, const ExportLayout& layout, const QString& keepText, QWidget* parent);

    /// Not during a save, whose failure would go unseen.
    void done(int result) override;

signals:
    void kept(const oddscope::ExportLayout& layout);

private:
    void preview();
    void save();
    void remember() const;

    QString m_name;
    /// Null until it is drawn.
    std::shared_ptr<const Figure> m_figure;
    LayoutForm* m_form;
    SheetView* m_preview = new SheetView("exportPreview");
    QCheckBox* m_grey = new QCheckBox(tr("Preview in greyscale"));
    QComboBox* m_format = makeCombo("exportFormat", tr("Format"));
    Notice* m_error = new Notice("exportError", Look::Error);
    Notice* m_done = new Notice("exportDone", Look::Note);
    Worker m_previewer;
    FigureCopier m_copier;
    FileSaver m_saver{this};
};

} // namespace oddscope
