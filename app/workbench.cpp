#include "app/workbench.h"

#include "app/queue_bar.h"
#include "widgets/contexts/contexts_page.h"
#include "widgets/data/data_page.h"
#include "widgets/explore/explore_page.h"
#include "widgets/report/report_page.h"
#include "widgets/theme/theme.h"
#include "widgets/train/train_page.h"
#include "widgets/verdicts/verdicts_page.h"

#include <QFileInfo>
#include <QListWidget>
#include <QStackedWidget>
#include <QTextDocument>

namespace oddscope {

QStringList Workbench::pageTitles()
{
    return {tr("Data"), tr("Contexts"), tr("Train"), tr("Explore"), tr("Report"), tr("Verdicts")};
}

Workbench::Workbench(const Experiment& experiment, const RunInventory& inventory)
    : m_document(experiment, inventory), m_navigation(new QListWidget), m_stack(new QStackedWidget)
{
    auto* right = new QVBoxLayout;
    auto* saveError = new Notice("saveError", Look::Error);
    right->addWidget(saveError);
    right->addWidget(m_error);
    right->addWidget(makeDataNotice());
    right->addWidget(m_stack, 1);
    auto* columns = new QHBoxLayout;
    columns->addWidget(makeSidebar());
    columns->addLayout(right, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(columns, 1);
    layout->addWidget(new QueueBar(m_document));

    connect(m_navigation, &QListWidget::currentRowChanged, this,
            [this](int row) { showPage(static_cast<PageId>(row)); });
    connect(&m_document, &Document::saveErrorChanged, saveError, &Notice::say);
    connect(&m_document, &Document::failed, m_error, &Notice::say);
    connect(&m_document, &Document::protocolChanged, m_error, &QWidget::hide);
    connect(&m_document, &Document::trainingQueued, m_error, &QWidget::hide);
    showPage(m_document.currentRuns().empty() ? PageId::Data : PageId::Explore);
    // The other pages are made one at a time, so that neither opening nor a first visit holds up the window.
    for (int index = 0; index < pageTitles().size(); ++index) {
        QTimer::singleShot(60 * (index + 1), this, [this, index] { pageFor(static_cast<PageId>(index)); });
    }
}

Workbench::~Workbench()
{
    // The pages point into the document, so they go first.
    delete m_stack;
}

QString Workbench::projectName() const
{
    return QFileInfo(m_document.experiment().store.folder()).fileName();
}

void Workbench::showPage(PageId page)
{
    m_stack->setCurrentWidget(pageFor(page));
    m_navigation->setCurrentRow(static_cast<int>(page));
}

VerdictsPage& Workbench::verdicts()
{
    return dynamic_cast<VerdictsPage&>(*pageFor(PageId::Verdicts));
}

Page* Workbench::pageFor(PageId page)
{
    if (!m_pages.contains(page)) {
        m_pages[page] = makePage(page);
        m_stack->addWidget(m_pages[page]);
        connect(m_pages[page], &Page::pageRequested, this, &Workbench::showPage);
    }
    return m_pages[page];
}

QWidget* Workbench::makeDataNotice()
{
    auto* notice = new Notice("dataChanged", Look::Note);
    const auto follow = [this, notice] {
        notice->say(
            m_document.inventory().isOfOtherData(m_document.dataset())
                ? tr("The data, or the way it is read, has changed since the runs trained. They are kept as outdated.")
                : QString());
    };
    connect(&m_document, &Document::runsChanged, notice, follow);
    QTimer::singleShot(0, notice, follow);
    return notice;
}

QWidget* Workbench::makeSidebar()
{
    const QStringList icons{"data", "contexts", "train", "explore", "report", "verdicts"};
    for (qsizetype i = 0; i < icons.size(); ++i) {
        (new QListWidgetItem(themedIcon(icons[i]), pageTitles().at(i), m_navigation))->setSizeHint({0, 40});
    }
    m_navigation->setObjectName("navigation");
    m_navigation->setAccessibleName(tr("Pages"));
    m_navigation->setIconSize({20, 20});
    QLabel* name = makeParagraph(projectName(), Look::Heading);
    name->setContentsMargins(smallGap, smallGap, 0, 4);
    name->setToolTip(Qt::convertFromPlainText(m_document.experiment().store.folder()));

    auto* sidebar = new QFrame;
    sidebar->setObjectName("sidebar");
    sidebar->setFixedWidth(152);
    auto* layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins(smallGap, gap, smallGap, gap);
    layout->setSpacing(smallGap);
    layout->addWidget(name);
    layout->addWidget(m_navigation);
    return sidebar;
}

Page* Workbench::makePage(PageId page)
{
    switch (page) {
    case PageId::Data:
        return new DataPage(m_document);
    case PageId::Contexts:
        return new ContextsPage(m_document);
    case PageId::Train:
        return new TrainPage(m_document);
    case PageId::Explore:
        return new ExplorePage(m_document);
    case PageId::Verdicts:
        return new VerdictsPage(&m_document);
    case PageId::Report:
        break;
    }
    return new ReportPage(m_document);
}

} // namespace oddscope
