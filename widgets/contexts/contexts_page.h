#pragma once

#include "widgets/common/page.h"
#include "widgets/contexts/scheme_model.h"
#include "widgets/samples/sample_view.h"

#include <QSpinBox>

namespace oddscope {

/// Where the user says what is normal and what is novel in each context, and how the data is split.
class ContextsPage : public Page {
    Q_OBJECT

public:
    explicit ContextsPage(Document& document);

private:
    QLayout* makeTools();
    void addContext();
    void removeContext();
    void mergeContexts();
    /// In order.
    [[nodiscard]] QList<int> selectedRows() const;
    void followProtocol();
    void followReview();
    void showExamples();

    Document* m_document;
    SchemeModel* m_model;
    QTableView* m_table;
    int m_row = 0;
    QPushButton* m_add = makeButton("addContext", tr("Add"), "add");
    QPushButton* m_rename = makeButton("renameContext", tr("Rename"), "rename");
    QPushButton* m_remove = makeButton("removeContext", tr("Remove"), "remove");
    QPushButton* m_merge = makeButton("mergeContexts", tr("Merge"));
    QComboBox* m_split = nullptr;
    QSpinBox* m_mostNovel = new QSpinBox;
    Notice* m_errors = new Notice("schemeErrors", Look::Error);
    Notice* m_notes = new Notice("schemeNotes", Look::Note);
    QLabel* m_normalTitle = makeParagraph({}, Look::Heading);
    QLabel* m_novelTitle = makeParagraph({}, Look::Heading);
    SampleView* m_normalExamples;
    SampleView* m_novelExamples;
    Worker m_worker;
};

} // namespace oddscope
