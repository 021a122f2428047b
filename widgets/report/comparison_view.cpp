#include "widgets/report/comparison_view.h"

#include "core/data/files.h"
#include "core/experiment/experiment.h"
#include "core/experiment/results/listings.h"
#include "core/experiment/results/result_tables.h"
#include "core/experiment/run_result.h"
#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "widgets/export/figure_menu.h"
#include "widgets/figures/comparison_figures.h"
#include "widgets/figures/recipe.h"
#include "widgets/report/report_contents.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFont>
#include <QMenu>
#include <QStandardItem>

#include <algorithm>

#include <QClipboard>
#include <QHeaderView>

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
            auto* item = new QStandardItem(row == 0 ? QString(cell.text).replace(" (", "\n(") : cell.text);
            item->setTextAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
            item->setToolTip(cell.help);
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
        view->setColumnWidth(column, std::max(view->columnWidth(column), column == 0 ? 140 : 0));
    }
    view->setFixedHeight(view->horizontalHeader()->sizeHint().height() + view->verticalHeader()->length() + gap);
}

} // namespace

ComparisonView::ComparisonView(Document& document) : m_document(&document)
{
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("By method and context"), Look::Heading), 1);
    heading->addWidget(makeTableMenu("copy", m_comparison));
    auto* table = new Card;
    table->body()->addLayout(heading);
    table->body()->addWidget(m_comparisonView);
    table->body()->addWidget(m_note);
    m_comparisonView->setAccessibleName(tr("By method and context"));
    m_testView->setAccessibleName(tr("Paired test"));
    m_accuracyView->setAccessibleName(tr("Validation accuracy"));
    m_note->setObjectName("comparisonNote");
    auto* dots = new Card(tr("In each context"));
    dots->body()->addWidget(m_dots, 1);
    m_rankCard->body()->addWidget(m_ranks, 1);
    auto* figures = new QHBoxLayout;
    figures->addWidget(dots, 3);
    figures->addWidget(m_rankCard, 2);
    m_accuracyCard->body()->addWidget(m_accuracyView);

    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addWidget(m_leftOut);
    layout->addWidget(table);
    layout->addLayout(figures);
    layout->addWidget(m_testCard = makeTestCard());
    layout->addWidget(m_accuracyCard);
    layout->addStretch();
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setWidget(sheet);

    for (const auto& [view, kind] : {std::pair(m_dots, "by-context"), {m_ranks, "ranks"}}) {
        FigureMenu::addTo(*view, &document, [this, kind = kind] {
            return FigureRecipe{.kind = kind, .options = referenceTo(m_measure)};
        });
    }
    connect(&m_saver, &FileSaver::failed, this, &ComparisonView::failed);
    connect(&document, &Document::runsChanged, this, &ComparisonView::refresh);
}

void ComparisonView::compareBy(Measure measure)
{
    m_measure = measure;
    refresh();
}

void ComparisonView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

QPushButton* ComparisonView::makeTableMenu(const QString& name, const TextTable& table)
{
    struct Format {
        QString title;
        QString suffix;
        std::function<QString()> write;
    };
    std::vector<Format> formats{
        {.title = tr("Markdown"), .suffix = "md", .write = [&table] { return toMarkdown(table); }},
        {.title = tr("LaTeX"), .suffix = "tex", .write = [&table] { return toLatex(table); }},
        {.title = tr("CSV"), .suffix = "csv", .write = [&table] { return toCsv(table); }}};
    if (&table == &m_comparison) {
        formats.push_back({.title = tr("CSV, a line per run and context"), .suffix = "csv", .write = [this] {
                               return resultsCsv(m_document->currentRuns(), m_document->protocol().scheme.names());
                           }});
    }
    QPushButton* button = makeButton(name, tr("Copy or save…"), "copy");
    auto* menu = new QMenu(button);
    for (const Format& format : formats) {
        menu->addAction(tr("Copy as %1").arg(format.title), this,
                        [format] { QApplication::clipboard()->setText(format.write()); });
    }
    menu->addSeparator();
    for (const Format& format : formats) {
        menu->addAction(tr("Save as %1…").arg(format.title), this, [this, format] {
            const QByteArray text = format.write().toUtf8();
            m_saver.ask(*this, tr("Save table"), m_document->dataset().title,
                        format.suffix.toUpper() + " (*." + format.suffix + ')',
                        [bytes = format.suffix == "csv" ? forSpreadsheets(text) : text](
                            const QString& path, JobControl& /*control*/) { writeFile(path, bytes); });
        });
    }
    button->setMenu(menu);
    return button;
}

QWidget* ComparisonView::makeTestCard()
{
    auto* heading = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{makeLabel(tr("Paired test"), Look::Heading), m_first,
                                                         makeLabel(tr("against"), Look::Muted), m_second,
                                                         makeTableMenu("copyTest", m_test)}) {
        heading->addWidget(part);
    }
    heading->insertStretch(4);
    auto* card = new Card;
    card->body()->addLayout(heading);
    card->body()->addWidget(m_testView);
    card->body()->addWidget(m_testNote);
    for (QComboBox* combo : {m_first, m_second}) {
        combo->setMaximumWidth(300);
        ignorePassingWheel(combo);
        connect(combo, &QComboBox::activated, this, &ComparisonView::test);
    }
    return card;
}

void ComparisonView::refresh()
{
    const RunList& runs = m_document->currentRuns();
    if (!isVisible() || runs.empty()) {
        return;
    }
    const Experiment& experiment = m_document->experiment();
    m_rows = compareRuns(runs, m_measure);
    m_comparison = comparisonTable(runs, experiment, m_measure, Naming::Titles);
    fill(m_comparisonView, m_comparison);
    m_note->setText(comparisonNote(experiment, m_measure));
    const TextTable accuracies = discriminatorTable(m_rows, Naming::Titles);
    fill(m_accuracyView, accuracies);
    m_accuracyCard->setVisible(accuracies.rows.size() > 1);

    m_dots->setFigure(dotPlotByContext(m_rows, experiment.protocol().scheme.names(), m_measure.metric));
    m_ranks->setFigure(rankDiagram(m_rows));
    m_rankCard->setVisible(!m_ranks->figure().isEmpty());
    const double rows = m_dots->figure().rowHeight * static_cast<double>(m_dots->figure().y.names.size());
    m_dots->setMinimumHeight(std::clamp(60 + std::max(qRound(rows), 18 * static_cast<int>(m_rows.size())), 180, 640));

    // They start on the two of the best ranks.
    std::vector<const ComparisonRow*> byRank;
    QStringList titles;
    for (const ComparisonRow& row : m_rows) {
        byRank.push_back(&row);
        titles << row.title();
    }
    std::ranges::stable_sort(byRank, {}, [](const ComparisonRow* row) { return row->averageRank.value_or(HUGE_VAL); });
    const bool keepsChoice =
        m_first->count() > 1 && titles.contains(m_first->currentText()) && titles.contains(m_second->currentText());
    for (QComboBox* combo : {m_first, m_second}) {
        const QString chosen =
            keepsChoice ? combo->currentText() : byRank[combo == m_second && byRank.size() > 1 ? 1 : 0]->title();
        combo->clear();
        combo->addItems(titles);
        combo->setCurrentText(chosen);
    }
    m_testCard->setVisible(m_rows.size() > 1);
    test();

    const RunInventory& inventory = m_document->inventory();
    const std::size_t leftOut = inventory.runs.size() + inventory.damaged.size() - runs.size();
    m_leftOut->say(leftOut == 0 ? QString()
                                : tr("Runs left out because they are outdated, damaged or were trained further: %1. "
                                     "The Train page lists them.")
                                      .arg(leftOut));
}

void ComparisonView::test()
{
    m_test = pairedTestTable(m_rows.at(m_first->currentIndex()), m_rows.at(m_second->currentIndex()), m_measure);
    fill(m_testView, m_test);
    m_testView->setVisible(m_test.rows.size() > 1);
    m_testNote->setText(m_test.rows.size() > 1 ? tr("Two-sided. Seeds show whether a difference outlasts retraining on "
                                                    "this data, and contexts whether it holds "
                                                    "across them. Wilcoxon's test needs six pairs to get below 0.05.")
                                               : whyNoPairedTest());
}

} // namespace oddscope
