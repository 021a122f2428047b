#include "widgets/verdicts/verdicts_page.h"

#include "core/data/files.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/text_table.h"
#include "core/experiment/verdicts/judge.h"
#include "core/experiment/verdicts/new_context.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/job_control.h"
#include "core/project/model_file.h"
#include "widgets/common/captions.h"
#include "widgets/explore/inspector/inspection.h"
#include "widgets/plot/scatter_view.h"
#include "widgets/verdicts/new_context_dialog.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QItemSelectionModel>

#include <algorithm>

#include <QHeaderView>

namespace oddscope {

VerdictsPage::VerdictsPage(Document* document) : Page(tr("Verdicts")), m_chooser(new ModelChooser(document))
{
    QPushButton* open = makeIconButton("openModel", tr("Open a model file"), "folder");
    header()->addWidget(makeLabel(tr("Model"), Look::Muted));
    header()->addWidget(m_chooser);
    header()->addWidget(open);
    m_context = addCombo(header(), "verdictContext", tr("Context"));
    m_context->setMaximumWidth(180);
    m_context->setToolTip(
        tr("Automatic goes by an input's columns or path, or else takes the context that fits best."));
    header()->addStretch();
    header()->addWidget(m_addContext);
    header()->addWidget(m_export);

    auto* plot = new Card;
    plot->body()->addWidget(m_timelineTitle);
    plot->body()->addWidget(m_timeline, 1);
    auto* left = new QVBoxLayout;
    left->addWidget(plot, 2);
    left->addWidget(makeListCard(), 3);
    m_columns->addLayout(left, 1);
    // Above the body, which gives way to a hint while there is no model.
    qobject_cast<QBoxLayout*>(layout())->insertWidget(1, m_error);
    body()->addLayout(m_columns, 1);

    connect(open, &QPushButton::clicked, this, [this] {
        const QString path = askForModelFile(*this);
        if (!path.isEmpty()) {
            m_chooser->open(path);
        }
    });
    connect(m_addContext, &QPushButton::clicked, this, [this] {
        auto* dialog = new NewContextDialog(m_chooser->chosen().file, this);
        connect(dialog, &NewContextDialog::saved, m_chooser, &ModelChooser::open);
        dialog->show();
    });
    connect(m_export, &QPushButton::clicked, this, &VerdictsPage::exportCsv);
    connect(m_chooser, &ModelChooser::chosenChanged, this, &VerdictsPage::followModel);
    connect(m_context, &QComboBox::activated, this, &VerdictsPage::rejudge);
    connect(m_chooser, &ModelChooser::failed, m_error, &Notice::say);
    connect(&m_judging, &Judging::failed, m_error, &Notice::say);
    connect(&m_saver, &FileSaver::failed, m_error, &Notice::say);
    connect(&m_judging, &Judging::found, this, &VerdictsPage::addFindings);
    connect(&m_judging, &Judging::restarted, this, &VerdictsPage::renewList);
    connect(m_timeline, &ScatterView::dotPicked, this, [this](std::size_t dot) {
        m_table->selectRow(m_timeline->rowOfDot(dot));
        emit m_inspection->playRequested();
    });
    m_addContext->setEnabled(false);
    m_context->setEnabled(false);
    summarise();
    showHint(tr("Verdicts on new data need a model. Train a method, or drop a model file here."), document != nullptr);
}

VerdictsPage::~VerdictsPage()
{
    // It points into the inspection.
    delete m_inspector;
}

void VerdictsPage::take(const QStringList& paths)
{
    m_error->say({});
    m_chooser->activate();
    QStringList inputs;
    for (const QString& path : paths) {
        isModelFile(path) ? m_chooser->open(path) : inputs.append(path);
    }
    inputs.removeAll(QString());
    m_judging.add(inputs);
}

void VerdictsPage::showEvent(QShowEvent* /*event*/)
{
    m_chooser->activate();
}

QWidget* VerdictsPage::makeListCard()
{
    QPushButton* files = makeButton("addFiles", tr("Add files…"), "add");
    QPushButton* folder = makeButton("addFolder", tr("Add folder…"));
    QPushButton* clear = makeButton("clearVerdicts", tr("Clear"));
    m_watch->setToolTip(tr("Judge the files of a folder as they finish arriving."));
    m_summary->setObjectName("verdictSummary");
    m_table->setAccessibleName(tr("Verdicts"));
    m_table->setTextElideMode(Qt::ElideLeft);
    m_table->verticalHeader()->setDefaultSectionSize(26);
    QHeaderView* headings = m_table->horizontalHeader();
    headings->setSectionResizeMode(VerdictList::InputColumn, QHeaderView::Stretch);
    for (const auto& [column, width] : {std::pair(VerdictList::TimeColumn, 142),
                                        {VerdictList::ContextColumn, 110},
                                        {VerdictList::ScoreColumn, 64},
                                        {VerdictList::VerdictColumn, 92}}) {
        m_table->setColumnWidth(column, width);
    }
    headings->setSectionsClickable(true);
    headings->setSortIndicator(VerdictList::VerdictColumn, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);

    auto* tools = new QHBoxLayout;
    for (QPushButton* button : {files, folder, m_watch, clear}) {
        tools->addWidget(button);
    }
    tools->insertStretch(3);
    auto* card = new Card;
    card->body()->addLayout(tools);
    card->body()->addWidget(m_summary);
    card->body()->addWidget(m_complaints);
    card->body()->addWidget(m_table, 1);

    connect(files, &QPushButton::clicked, this, [this] { take(QFileDialog::getOpenFileNames(this, tr("New data"))); });
    connect(folder, &QPushButton::clicked, this,
            [this] { take({QFileDialog::getExistingDirectory(this, tr("New data"))}); });
    connect(m_watch, &QPushButton::clicked, this, [this] {
        m_judging.watch(isWatching() ? QString() : QFileDialog::getExistingDirectory(this, tr("Folder to watch")));
    });
    connect(clear, &QPushButton::clicked, &m_judging, &Judging::clear);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &VerdictsPage::followRow);
    connect(m_table, &QAbstractItemView::activated, this, [this] { emit m_inspection->playRequested(); });
    connect(headings, &QHeaderView::sortIndicatorChanged, this, &VerdictsPage::drawTimeline);
    return card;
}

void VerdictsPage::followModel()
{
    const ModelFile& model = *m_chooser->chosen().file;
    const QString before = m_context->currentIndex() > 0 ? m_context->currentText() : QString();
    const QStringList names = model.run.protocol.scheme.names();
    m_context->clear();
    m_context->addItems(QStringList{tr("Automatic")} + names);
    m_context->setCurrentIndex(static_cast<int>(names.indexOf(before)) + 1);
    m_context->setEnabled(true);
    const QString obstacle = whyNoNewContext(model.run.spec.method);
    m_addContext->setEnabled(obstacle.isEmpty());
    m_addContext->setToolTip(
        obstacle.isEmpty() ? tr("Teach the model another machine from a few of its normal samples.") : obstacle);
    m_error->say({});
    showHint({});
    rejudge();
}

void VerdictsPage::rejudge()
{
    m_judging.useModel(m_chooser->chosen().file, m_context->currentIndex() > 0 ? m_context->currentText() : QString());
}

void VerdictsPage::renewList()
{
    const TrainedModel& model = m_chooser->chosen();
    m_list->reset(model.file);
    delete m_inspector;
    delete m_inspection;
    m_inspection = new VerdictInspection(model, this);
    const DataKind kind = model.run->record().spec.kind;
    m_inspector = new Inspector(*m_inspection, kind, kind == DataKind::Audio && !model.file->run.features.empty(),
                                model.experiment ? model.experiment->dataset.get() : nullptr,
                                tr("Select one in the list to see what the model makes of it."));
    m_columns->addWidget(m_inspector);
    connect(m_inspection, &Inspection::failed, m_error, &Notice::say);
    connect(m_inspection, &Inspection::picked, m_error, &QWidget::hide);
    m_shownContext = {};
    m_followsTop = true;
    drawTimeline();
    summarise();
}

void VerdictsPage::addFindings(const std::vector<FindingPointer>& findings)
{
    if (!findings.empty()) {
        m_list->add(findings);
        if (!m_list->entries().empty() && (m_followsTop || !m_table->currentIndex().isValid())) {
            m_table->selectRow(0);
            m_followsTop = true;
        }
        drawTimeline();
    }
    summarise();
}

void VerdictsPage::followRow()
{
    if (const int row = m_table->currentIndex().row(); row >= 0) {
        const VerdictEntry& entry = m_list->entries()[row];
        m_followsTop = false;
        m_inspection->select(entry);
        std::exchange(m_shownContext, entry.verdict->context) == entry.verdict->context ? m_timeline->ringRow(row)
                                                                                        : drawTimeline();
    }
}

void VerdictsPage::drawTimeline()
{
    const ModelFile& model = *m_chooser->chosen().file;
    m_timelineTitle->setText(m_list->entries().empty() || model.contexts().size() == 1
                                 ? tr("Scores")
                                 : tr("Scores in %1").arg(model.contexts()[m_shownContext.index()].name));
    m_timeline->display(model, m_shownContext, m_table->currentIndex().row());
}

void VerdictsPage::summarise()
{
    const std::vector<VerdictEntry>& entries = m_list->entries();
    const auto novel = std::ranges::count_if(entries, [](const VerdictEntry& entry) { return entry.verdict->isNovel; });
    QStringList parts;
    if (!entries.empty()) {
        parts << tr("%1 of %2 are novel.").arg(countText(novel), countText(entries.size()));
    }
    if (m_judging.waitingCount() > 0) {
        parts << tr("Judging: %1 to go.").arg(countText(m_judging.waitingCount()));
    }
    if (isWatching()) {
        parts << tr("Watching %1.").arg(m_judging.watchedFolder());
    }
    if (parts.isEmpty()) {
        parts << tr("Drop new files, folders or a table anywhere on the window.");
    }
    if (std::ranges::any_of(entries,
                            [](const VerdictEntry& entry) { return entry.verdict->basis == Verdict::Basis::Model; })) {
        parts << tr("At a ? the model chose the context, so what is normal in any context passes.");
    }
    if (const std::shared_ptr<const ModelFile>& model = m_chooser->chosen().file) {
        parts << doubtOnThresholds(*model);
    }
    m_summary->setText(parts.join(' ').trimmed());
    m_watch->setText(isWatching() ? tr("Stop watching") : tr("Watch folder…"));
    m_export->setEnabled(!entries.empty());

    constexpr qsizetype mostShown = 2;
    const QStringList complaints = m_list->complaints();
    QStringList shown;
    for (const QString& complaint : complaints.mid(0, mostShown)) {
        shown << (complaint.size() > 300 ? complaint.first(300) + "…" : complaint);
    }
    if (complaints.size() > mostShown) {
        shown << tr("And %1 more; point here to see them.").arg(countText(complaints.size() - mostShown));
    } else if (!complaints.isEmpty() && entries.empty()) {
        shown << tr("To open other data as a project, drop it on the start page (Ctrl+0).");
    }
    m_complaints->say(shown.join('\n'));
    m_complaints->setToolTip(Qt::convertFromPlainText(complaints.mid(0, 30).join('\n')));
}

void VerdictsPage::exportCsv()
{
    m_saver.ask(*this, tr("Export verdicts"), tr("verdicts"), tr("CSV files (*.csv)"),
                [model = m_chooser->chosen().file, findings = m_list->findings()](const QString& path,
                                                                                  JobControl& /*control*/) {
                    QByteArray text = verdictsCsvHeader();
                    for (const FindingPointer& finding : findings) {
                        for (const Verdict& verdict : finding->verdicts) {
                            text += verdictCsv(*model, finding->batch.nameOf(verdict.sample), verdict);
                        }
                    }
                    writeFile(path, forSpreadsheets(text));
                });
}

} // namespace oddscope
