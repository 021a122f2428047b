#pragma once

#include "core/experiment/text_table.h"
#include "widgets/common/page.h"
#include "widgets/document/document.h"

namespace oddscope {

/// The comparison of the project's runs, laid out as the CANDE paper's tables are.
class ReportPage : public Page {
    Q_OBJECT

public:
    explicit ReportPage(Document& document);

private:
    QPushButton* makeCopyButton();
    void writeSubmission();
    void refresh();

    Document* m_document;
    TextTable m_aucs;
    QComboBox* m_metric;
    QComboBox* m_condition;
    QPushButton* m_submit = makeButton("submission", tr("Write submission files"), "download");
    Worker m_writer;
    QPushButton* m_copy;
    QTableView* m_aucView;
    QTableView* m_accuracyView;
    Card* m_accuracyCard = new Card(tr("Context discriminators"));
    Notice* m_written = new Notice("written", Look::Note);
    Notice* m_leftOut = new Notice("leftOut", Look::Note);
};

} // namespace oddscope
