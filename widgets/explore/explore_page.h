#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/file_saver.h"
#include "widgets/common/page.h"
#include "widgets/common/worker.h"
#include "widgets/document/document.h"
#include "widgets/explore/gallery/gallery.h"
#include "widgets/explore/inspector/inspector.h"
#include "widgets/explore/scope.h"

#include <QComboBox>
#include <QPushButton>
#include <QResizeEvent>
#include <QShowEvent>
#include <QSplitter>
#include <QTabBar>
#include <QWidget>

#include <cstdint>
#include <map>

namespace oddscope {

/// Linked views of one run: a tab of figures over the gallery, beside the selected sample.
class ExplorePage : public Page {
    Q_OBJECT

public:
    explicit ExplorePage(Document& document);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class View : std::uint8_t { Overview, Curves, Map, Latent, TwoRuns, Contexts, OverTime };

    QWidget* makeView(View view);
    void followRuns();
    void followChoice();
    void arrange();
    void exportMarks();
    void exportModel();

    Document* m_document;
    Scope* m_scope;
    QComboBox* m_run;
    QComboBox* m_context;
    QPushButton* m_export = makeButton("exportMarks", tr("Export marks…"));
    QPushButton* m_exportModel = makeButton("exportModel", tr("Export model…"));
    Notice* m_error = new Notice("exploreError", Look::Error);
    QTabBar* m_tabs;
    QSplitter* m_splitter = new QSplitter(Qt::Vertical);
    Gallery* m_gallery;
    Inspector* m_inspector;
    QHBoxLayout* m_viewRow = new QHBoxLayout;
    /// Each is made when it first shows, since all together would hold up the window.
    std::map<View, QWidget*> m_views;
    bool m_hasBeenShown = false;
    FileSaver m_saver{this};
};

} // namespace oddscope
