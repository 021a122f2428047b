#include "widgets/report/report_page.h"

#include "core/experiment/result_tables.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QScrollArea>
#include <QStandardItemModel>

namespace oddscope {
namespace {

void fill(QTableView* view, const TextTable& table)
{
    auto* model = qobject_cast<QStandardItemModel*>(view->model());
    model->clear();
    QFont bold = QApplication::font();
    bold.setBold(true);
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        for (int column = 0; column < std::ssize(table.rows[row]); ++column) {
            const TextTable::Cell& cell = table.rows[row][column];
            auto* item = new QStandardItem(cell.text);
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
    view->resizeColumnsToContents();
    for (int column = 0; column < model->columnCount(); ++column) {
        view->setColumnWidth(column, std::max(view->columnWidth(column) + smallGap, column == 0 ? 200 : 0));
    }
    view->setFixedHeight(view->horizontalHeader()->sizeHint().height() + view->verticalHeader()->length() + gap);
}

} // namespace

ReportPage::ReportPage(Document& document)
    : Page(tr("Report")),
      m_document(&document),
      m_copy(makeCopyButton()),
      m_aucView(makeTable("aucTable", new QStandardItemModel(this))),
      m_accuracyView(makeTable("accuracyTable", new QStandardItemModel(this)))
{
    header()->addStretch();
    header()->addWidget(m_copy);

    auto* aucs = new Card(tr("AUC by context"));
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
    layout->addWidget(m_leftOut);
    layout->addWidget(aucs);
    layout->addWidget(m_accuracyCard);
    layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(sheet);
    body()->addWidget(scroller);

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

void ReportPage::refresh()
{
    const RunList& runs = m_document->currentRuns();
    showHint(runs.empty() ? m_document->whyNoRuns() : QString());
    m_copy->setEnabled(!runs.empty());
    const std::vector<ComparisonRow> rows = compareRuns(runs);
    m_aucs = aucTable(rows, m_document->protocol().scheme.names(), Naming::Titles);
    const TextTable accuracies = discriminatorTable(rows, Naming::Titles);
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
