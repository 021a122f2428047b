#pragma once

#include "widgets/common/page.h"
#include "widgets/document/document.h"

#include <QMap>

class QListWidget;
class QStackedWidget;

namespace oddscope {

class VerdictsPage;

/// One open project: the sidebar, its pages and the queue's status.
class Workbench : public QWidget {
    Q_OBJECT

public:
    static QStringList pageTitles();

    Workbench(const Experiment& experiment, const RunInventory& inventory);
    ~Workbench() override;

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] QString projectName() const;
    void showPage(PageId page);
    VerdictsPage& verdicts();

private:
    QWidget* makeDataNotice();
    QWidget* makeSidebar();
    /// Makes the page if it does not exist yet.
    Page* pageFor(PageId page);
    Page* makePage(PageId page);

    Document m_document;
    QListWidget* m_navigation;
    QStackedWidget* m_stack;
    Notice* m_error = new Notice("documentError", Look::Error);
    QMap<PageId, Page*> m_pages;
};

} // namespace oddscope
