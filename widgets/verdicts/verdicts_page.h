#pragma once

#include "core/numeric/ids.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_saver.h"
#include "widgets/common/page.h"
#include "widgets/document/document.h"
#include "widgets/explore/inspector/inspector.h"
#include "widgets/verdicts/judging.h"
#include "widgets/verdicts/model_chooser.h"
#include "widgets/verdicts/timeline.h"
#include "widgets/verdicts/verdict_inspection.h"
#include "widgets/verdicts/verdict_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QShowEvent>
#include <QTableView>
#include <QWidget>

#include <vector>

namespace oddscope {

/// Verdicts on new data: dropped files and a watched folder, each score against its threshold, and the inspector.
class VerdictsPage : public Page {
    Q_OBJECT

public:
    /// Without a document, there are only model files. It must otherwise outlive the page.
    explicit VerdictsPage(Document* document);
    ~VerdictsPage() override;

    /// Opens the model files among the paths, and judges the others.
    void take(const QStringList& paths);
    [[nodiscard]] bool isWatching() const { return !m_judging.watchedFolder().isEmpty(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeListCard();
    void followModel();
    void rejudge();
    /// With a new inspector.
    void renewList();
    void addFindings(const std::vector<FindingPointer>& findings);
    void followRow();
    void drawTimeline();
    void summarise();
    void exportCsv();

    ModelChooser* m_chooser;
    QComboBox* m_context = nullptr;
    QPushButton* m_addContext = makeButton("addContext", tr("Add context…"));
    QPushButton* m_export = makeButton("exportVerdicts", tr("Export CSV…"));
    QPushButton* m_watch = makeButton("watch", {});
    Notice* m_error = new Notice("verdictsError", Look::Error);
    Notice* m_complaints = new Notice("complaints", Look::Error);
    QLabel* m_summary = makeParagraph({}, Look::Muted);
    QLabel* m_timelineTitle = makeParagraph({}, Look::Heading);
    VerdictList* m_list = new VerdictList(this);
    QTableView* m_table = makeTable("verdicts", m_list);
    Timeline* m_timeline = new Timeline(*m_list);
    QHBoxLayout* m_columns = new QHBoxLayout;
    /// Both are made anew for each model.
    VerdictInspection* m_inspection = nullptr;
    Inspector* m_inspector = nullptr;
    ContextId m_shownContext;
    /// Until the user picks a row, the first one stays selected.
    bool m_followsTop = true;
    Judging m_judging;
    FileSaver m_saver{this};
};

} // namespace oddscope
