#include "widgets/start/start_page.h"

#include "core/data/tables/table_reader.h"
#include "widgets/common/captions.h"
#include "widgets/desktop/preferences.h"
#include "widgets/theme/theme.h"

#include <QFileDialog>
#include <QListWidget>
#include <QProgressBar>
#include <QScrollArea>

namespace oddscope {
namespace {

constexpr int progressSteps = 1000;

QLayout* makeMasthead(QPushButton* returnButton)
{
    auto* logo = new QLabel;
    logo->setPixmap(themedIcon("oddscope").pixmap(QSize(60, 60), logo->devicePixelRatio()));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(makeLabel("Oddscope", Look::Display));
    words->addWidget(makeLabel(StartPage::tr("Find what is novel in its context, and see why."), Look::Muted));
    auto* row = new QHBoxLayout;
    row->setSpacing(pageMargin);
    row->addWidget(logo);
    row->addLayout(words, 1);
    row->addWidget(returnButton);
    return row;
}

} // namespace

StartPage::StartPage(Opener& opener, const std::vector<Example>& examples)
    : m_opener(&opener), m_recent(new QListWidget)
{
    auto* cards = new QGridLayout;
    for (const Example& example : examples) {
        const int position = cards->count();
        cards->addWidget(makeExampleCard(example), position / 2, position % 2);
        cards->setColumnStretch(position % 2, 1);
    }
    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(tr("Recent projects"));
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recentCard->body()->addWidget(m_recent);
    m_progressRow = makeProgressRow();

    auto* column = new QWidget;
    column->setMaximumWidth(760);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(gap);
    layout->addStretch(2);
    layout->addLayout(makeMasthead(m_return));
    layout->addSpacing(gap);
    layout->addWidget(m_error);
    layout->addWidget(m_locate, 0, Qt::AlignLeft);
    layout->addWidget(m_progressRow);
    layout->addLayout(cards);
    layout->addWidget(makeDropTarget());
    layout->addWidget(m_recentCard);
    layout->addStretch(3);
    // It scrolls, since an error or a list of projects would otherwise make the window grow for good.
    auto* centred = new QWidget;
    (new QHBoxLayout(centred))->addWidget(column);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(centred);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(scroller);
    m_progressRow->hide();
    m_return->hide();
    m_locate->hide();
    listRecent();

    const auto openRecent = [this](const QListWidgetItem* item) {
        m_opener->open(item->data(Qt::UserRole).toString());
    };
    connect(m_recent, &QListWidget::itemClicked, this, openRecent);
    connect(m_recent, &QListWidget::itemActivated, this, openRecent);
    connect(m_locate, &QPushButton::clicked, this, &StartPage::locate);
    connect(m_return, &QPushButton::clicked, this, &StartPage::returnRequested);
    connect(&opener, &Opener::failed, this, [this](const QString& message) {
        m_progressRow->hide();
        m_error->say(message);
        m_locate->setVisible(!m_opener->lastProject().isEmpty() && !lostDataOf(m_opener->lastProject()).isEmpty());
        listRecent();
    });
    connect(&opener, &Opener::opened, this, [this](const Experiment& experiment) {
        m_progressRow->hide();
        addRecentProject(experiment.store.folder());
        listRecent();
    });
}

void StartPage::browse()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a data folder or a project"));
    if (!folder.isEmpty()) {
        m_opener->open(folder);
    }
}

void StartPage::browseFile()
{
    const QString file =
        QFileDialog::getOpenFileName(this, tr("Open a table or an archive"), {},
                                     tr("Tables and archives (*.%1 *.zip)").arg(tableSuffixes().join(" *.")));
    if (!file.isEmpty()) {
        m_opener->open(file);
    }
}

void StartPage::offerReturnTo(const QString& projectName)
{
    m_return->setText(
        tr("Back to %1").arg(withoutMnemonics(fontMetrics().elidedText(projectName, Qt::ElideMiddle, 160))));
    m_return->setVisible(!projectName.isEmpty());
}

QWidget* StartPage::makeExampleCard(const Example& example)
{
    auto* card = new Card(example.title);
    card->body()->addWidget(makeParagraph(example.description));
    card->body()->addWidget(makeParagraph(example.credit, Look::Muted));
    card->body()->addStretch();
    QPushButton* open = makeButton("example " + example.title, {}, {}, Look::Primary);
    auto* row = new QHBoxLayout;
    auto* choice = new QComboBox(card);
    row->addWidget(choice);
    row->addWidget(open);
    row->addStretch();
    card->body()->addLayout(row);
    choice->setObjectName("choice " + example.title);
    choice->setAccessibleName(tr("Archive"));
    choice->setToolTip(tr("Downloaded archives open together."));
    choice->setVisible(example.offersChoice);
    for (const RemoteFile& file : example.downloads) {
        choice->addItem(QFileInfo(file.name).completeBaseName());
    }
    const auto chosen = [example, choice] {
        Example part = example;
        if (example.offersChoice) {
            part.downloads = {example.downloads.at(choice->currentIndex())};
        }
        return part;
    };
    const auto describe = [open, chosen] {
        const qint64 missing = chosen().missingBytes();
        open->setText(
            missing > 0
                ? tr("Download %1 and open").arg(QLocale().formattedDataSize(missing, 1, QLocale::DataSizeSIFormat))
                : tr("Open example"));
    };
    describe();
    connect(m_opener, &Opener::opened, open, describe);
    connect(choice, &QComboBox::activated, open, describe);
    connect(open, &QPushButton::clicked, this, [this, chosen] { m_opener->openExample(chosen()); });
    return card;
}

QWidget* StartPage::makeDropTarget()
{
    auto* target = new QFrame;
    setLook(target, Look::Drop);
    auto* layout = new QVBoxLayout(target);
    layout->setContentsMargins(pageMargin, gap, pageMargin, gap);
    layout->setSpacing(smallGap);
    layout->addWidget(makeLabel(tr("Drop data or a project here"), Look::Heading), 0, Qt::AlignCenter);
    layout->addWidget(
        makeLabel(tr("Sounds, MIMII, DCASE, zips, PNG or JPEG images, MNIST's format, CSV, ARFF or NumPy arrays"),
                  Look::Muted),
        0, Qt::AlignCenter);
    QPushButton* open = makeButton("browse", tr("Open folder…"), "folder");
    connect(open, &QPushButton::clicked, this, &StartPage::browse);
    QPushButton* openFile = makeButton("browseFile", tr("Open table or zip…"));
    connect(openFile, &QPushButton::clicked, this, &StartPage::browseFile);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(open);
    buttons->addWidget(openFile);
    buttons->addStretch();
    layout->addLayout(buttons);
    return target;
}

QWidget* StartPage::makeProgressRow()
{
    auto* card = new Card;
    QLabel* activity = makeParagraph({});
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setMaximum(progressSteps);
    QPushButton* cancel = makeButton("cancelOpening", tr("Cancel"));
    auto* row = new QHBoxLayout;
    row->addWidget(activity, 1);
    row->addWidget(cancel);
    card->body()->addLayout(row);
    card->body()->addWidget(bar);

    connect(m_opener, &Opener::started, card, [this, card, activity, bar](const QString& text) {
        m_error->say({});
        m_locate->hide();
        activity->setText(text);
        bar->setValue(0);
        card->show();
        m_recentCard->hide();
    });
    connect(m_opener, &Opener::progressed, bar, [bar, activity](double fraction, const QString& note) {
        bar->setValue(qRound(fraction * progressSteps));
        if (!note.isEmpty()) {
            activity->setText(note);
        }
    });
    connect(cancel, &QPushButton::clicked, card, [this, card] {
        m_opener->cancel();
        card->hide();
        listRecent();
    });
    return card;
}

void StartPage::locate()
{
    const QString lost = lostDataOf(m_opener->lastProject());
    const QString title = tr("Where is %1 now?").arg(QFileInfo(lost).fileName());
    const bool isFile =
        (tableSuffixes() + QStringList{"zip", "gz"}).contains(QFileInfo(lost).suffix(), Qt::CaseInsensitive);
    if (const QString path =
            isFile ? QFileDialog::getOpenFileName(this, title) : QFileDialog::getExistingDirectory(this, title);
        !path.isEmpty()) {
        m_opener->relocate(path);
    }
}

void StartPage::listRecent()
{
    m_recent->clear();
    for (const QString& folder : recentProjects()) {
        const QFileInfo place(folder);
        (new QListWidgetItem(themedIcon("folder"), tr("%1   in %2").arg(place.fileName(), place.path()), m_recent))
            ->setData(Qt::UserRole, folder);
    }
    m_recent->ensurePolished();
    m_recent->setFixedHeight(m_recent->sizeHintForRow(0) * std::min(m_recent->count(), 3));
    m_recentCard->setVisible(m_recent->count() > 0);
}

} // namespace oddscope
