#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/file_saver.h"
#include "widgets/common/page.h"
#include "widgets/common/worker.h"
#include "widgets/document/document.h"
#include "widgets/report/comparison_view.h"

#include <QComboBox>
#include <QPushButton>
#include <QTabBar>

namespace oddscope {

/// The comparison of the project's runs, the pinned figures, and the whole report as a file.
class ReportPage : public Page {
    Q_OBJECT

public:
    explicit ReportPage(Document& document);

private:
    void addReportButtons();
    void writeSubmission();
    void refresh();
    void compare();

    Document* m_document;
    QComboBox* m_metric;
    QComboBox* m_condition = makeCombo("condition", tr("SNR or domain"));
    QPushButton* m_submit = makeButton("submission", tr("Write submission files"), "download");
    QList<QPushButton*> m_reportButtons;
    QTabBar* m_tabs = makeTabBar("reportTabs", {tr("Comparison"), QString()});
    ComparisonView* m_comparison;
    Notice* m_written = new Notice("written", Look::Note);
    Notice* m_error = new Notice("reportError", Look::Error);
    Worker m_writer;
    FileSaver m_saver{this};
};

} // namespace oddscope
