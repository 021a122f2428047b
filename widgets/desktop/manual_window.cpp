#include "widgets/desktop/manual_window.h"

#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QFrame>
#include <QImage>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextDocument>
#include <QUrl>

#include <algorithm>

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>

namespace oddscope {
namespace {

constexpr int textWidth = 860;

class PageView : public QTextBrowser {
public:
    /// Pictures are made to fit.
    QVariant loadResource(int type, const QUrl& name) override
    {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        QImage image(":/docs/images/" + name.fileName());
        const qreal ratio = devicePixelRatio();
        image = image.scaledToWidth(qRound(ratio * std::min(image.width(), textWidth)), Qt::SmoothTransformation);
        image.setDevicePixelRatio(ratio);
        return image;
    }

protected:
    /// Qt gives Markdown's headings no anchors, so a link's fragment is looked for among them.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) override
    {
        static const QRegularExpression dropped("[^a-z0-9 -]");
        QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(dropped).replace(' ', '-') == name.fragment()) {
                verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
            }
        }
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent)
{
    setObjectName("manual");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual, in English"));
    auto* view = new PageView;
    view->setObjectName("manualPage");
    view->setAccessibleName(windowTitle());
    view->setFrameShape(QFrame::NoFrame);
    view->document()->setDocumentMargin(pageMargin);
    view->setSource(QUrl("qrc:/README.md"));
    QPushButton* back = makeButton("manualBack", tr("Back"), "undo");
    QPushButton* home = makeButton("manualHome", tr("First page"));
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, view, &QTextBrowser::backward);
    connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(home, &QPushButton::clicked, view, &QTextBrowser::home);
    auto* tools = new QHBoxLayout;
    tools->addWidget(back);
    tools->addWidget(home);
    tools->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(tools);
    layout->addWidget(view, 1);
    view->setFocus();
    resize(textWidth + 80, 660);
}

} // namespace oddscope
