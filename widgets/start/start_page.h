#pragma once

#include "widgets/common/controls.h"
#include "widgets/document/opener.h"

class QListWidget;
class QProgressBar;

namespace oddscope {

/// Offers examples, recent projects and the user's own data, and shows how opening them goes.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// `opener` must outlive the page.
    StartPage(Opener& opener, const std::vector<Example>& examples);

    /// Asks for a folder of data, or a project, and opens it.
    void browse();
    /// The same for a table or a zip archive.
    void browseFile();
    /// Offers the way back to the project that is open, or with an empty name to none.
    void offerReturnTo(const QString& projectName);

    /// Call it when recentProjects() have changed.
    void listRecent();

signals:
    void returnRequested();

private:
    QWidget* makeExampleCard(const Example& example);
    QWidget* makeDropTarget();
    QWidget* makeProgressRow();
    void locate();

    Opener* m_opener;
    QPushButton* m_return = makeButton("return", {});
    Notice* m_error = new Notice("openError", Look::Error);
    QPushButton* m_locate = makeButton("locate", tr("Locate the data…"), "folder", Look::Primary);
    QWidget* m_progressRow = nullptr;
    Card* m_recentCard = new Card(tr("Recent projects"));
    QListWidget* m_recent;
};

} // namespace oddscope
