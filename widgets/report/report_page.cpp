#include "widgets/report/report_page.h"

#include "core/experiment/dcase_submission.h"
#include "core/experiment/result_tables.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QScrollArea>
#include <QStandardItemModel>

namespace oddscope {
namespace {

constexpr std::array<Metric, 3> metrics{&Metrics::auc, &Metrics::partialAuc, &Metrics::averagePrecision};

void fill(QTableView* view, const TextTable& table)
{
    auto* model = qobject_cast<QStandardItemModel*>(view->model());
    model->clear();
    QFont bold = QApplication::font();
    bold.setBold(true);
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        for (int column = 0; column < std::ssize(table.rows[row]); ++column) {
            const TextTable::Cell& cell = table.rows[row][column];
            auto* item = new QStandardItem(row == 0 ? QString(cell.text).replace(" (", "\n(") : cell.text);
            item->setTextAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
            if (cell.best) {
                item->setFont(bold);
            }
            if (row == 0) {
                model->setHorizontalHeaderItem(column, item);
            } else {
                model->setItem(row - 1, column, item);
            }
        }
    }
    view->verticalHeader()->setDefaultSectionSize(model->rowCount() > 12 ? 25 : 30);
    view->resizeColumnsToContents();
    for (int column = 0; column < model->columnCount(); ++column) {
        view->setColumnWidth(column, std::max(view->columnWidth(column) + smallGap, column == 0 ? 140 : 0));
    }
    view->setFixedHeight(view->horizontalHeader()->sizeHint().height() + view->verticalHeader()->length() + gap);
}

} // namespace

ReportPage::ReportPage(Document& document)
    : Page(tr("Report")),
      m_document(&document),
      m_metric(addCombo(header(), "metric", tr("Metric"))),
      m_condition(new QComboBox),
      m_copy(makeCopyButton()),
      m_aucView(makeTable("aucTable", new QStandardItemModel(this))),
      m_accuracyView(makeTable("accuracyTable", new QStandardItemModel(this)))
{
    for (const Metric metric : metrics) {
        m_metric->addItem(metricName(metric));
    }
    m_metric->setCurrentText(metricName(usualMetric(document.dataset().kind)));
    m_metric->setToolTip(tr("pAUC is the area up to a false-alarm rate of 0.1, scaled so that chance is 0.5. AP is the "
                            "average precision."));
    m_condition->setObjectName("condition");
    m_condition->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    header()->addWidget(m_condition);
    header()->addStretch();
    header()->addWidget(m_submit);
    m_submit->setVisible(document.dataset().layout == Layout::Dcase);
    header()->addWidget(m_copy);

    auto* aucs = new Card(tr("By method and context"));
    aucs->body()->addWidget(m_aucView);
    aucs->body()->addWidget(makeParagraph(
        tr("Mean ± standard deviation over seeds; the best is bold. Methods are ranked within each context, 1 for the "
           "best, and the ranks averaged. Individual AEs, the reference, and stopped runs are not ranked."),
        Look::Muted));
    m_accuracyCard->body()->addWidget(m_accuracyView);

    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addWidget(m_written);
    layout->addWidget(m_leftOut);
    layout->addWidget(aucs);
    layout->addWidget(m_accuracyCard);
    layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(sheet);
    body()->addWidget(scroller);

    connect(m_metric, &QComboBox::activated, this, &ReportPage::refresh);
    connect(m_condition, &QComboBox::activated, this, &ReportPage::refresh);
    connect(m_submit, &QPushButton::clicked, this, &ReportPage::writeSubmission);
    connect(&m_writer, &Worker::failed, &document, &Document::failed);
    connect(&document, &Document::runsChanged, this, &ReportPage::refresh);
    connect(&document.jobs(), &JobMonitor::jobsChanged, this, &ReportPage::refresh);
    connect(&document.jobs(), &JobMonitor::jobEnded, this, &ReportPage::refresh);
    refresh();
}

QPushButton* ReportPage::makeCopyButton()
{
    QPushButton* button = makeButton("copy", tr("Copy as…"), "copy");
    auto* menu = new QMenu(button);
    const auto add = [this, menu](const QString& text, std::function<QString()> write) {
        menu->addAction(text, this, [write = std::move(write)] { QApplication::clipboard()->setText(write()); });
    };
    add(tr("Markdown"), [this] { return toMarkdown(m_aucs); });
    add(tr("LaTeX"), [this] { return toLatex(m_aucs); });
    add(tr("CSV, a line per run and context"),
        [this] { return resultsCsv(m_document->currentRuns(), m_document->protocol().scheme.names()); });
    button->setMenu(menu);
    return button;
}

void ReportPage::writeSubmission()
{
    m_writer.request(
        [experiment = m_document->experiment(), runs = m_document->currentRuns()](JobControl& /*control*/) {
            QString folder = experiment.store.folder() + "/submission";
            writeDcaseSubmissions(runs, experiment, folder);
            return folder;
        },
        [this](const QString& folder) { m_written->say(tr("Each run's submission files are in %1.").arg(folder)); });
}

void ReportPage::refresh()
{
    const RunList& runs = m_document->currentRuns();
    showHint(runs.empty() ? m_document->whyNoRuns() : QString());
    m_copy->setEnabled(!runs.empty());
    m_submit->setEnabled(!runs.empty());
    if (m_condition->count() == 0 && !runs.empty()) {
        m_condition->addItem(runs.front()->isAveragedOverConditions() ? tr("Mean of the SNRs") : tr("Both domains"));
        m_condition->addItems(runs.front()->record().conditions);
    }
    m_condition->setVisible(m_condition->count() > 1);
    const int condition = m_condition->currentIndex() - 1;
    const Measure measure{.metric = metrics.at(m_metric->currentIndex()),
                          .condition = condition < 0 ? std::nullopt : std::optional(condition)};
    m_aucs = comparisonTable(runs, m_document->experiment(), measure, Naming::Titles);
    const TextTable accuracies = discriminatorTable(compareRuns(runs), Naming::Titles);
    fill(m_aucView, m_aucs);
    fill(m_accuracyView, accuracies);
    m_accuracyCard->setVisible(accuracies.rows.size() > 1);

    const RunInventory& inventory = m_document->inventory();
    const std::size_t leftOut = inventory.runs.size() + inventory.damaged.size() - runs.size();
    m_leftOut->say(leftOut == 0 ? QString()
                                : tr("Runs left out because they are outdated, damaged or were trained further: %1. "
                                     "The Train page lists them.")
                                      .arg(leftOut));
}

} // namespace oddscope
