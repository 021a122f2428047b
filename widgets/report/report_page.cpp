#include "widgets/report/report_page.h"

#include "core/data/dataset.h"
#include "core/experiment/results/dcase_submission.h"
#include "core/experiment/run_result.h"
#include "core/experiment/wording.h"
#include "core/numeric/job_control.h"
#include "core/numeric/metrics.h"
#include "widgets/document/decision_keeper.h"
#include "widgets/document/job_monitor.h"
#include "widgets/report/pin_board.h"
#include "widgets/report/report_file.h"

#include <QStackedLayout>

#include <array>

namespace oddscope {
namespace {

constexpr std::array<Metric, 3> metrics{&Metrics::auc, &Metrics::partialAuc, &Metrics::averagePrecision};

} // namespace

ReportPage::ReportPage(Document& document)
    : Page(tr("Report")),
      m_document(&document),
      m_metric(addCombo(header(), "metric", tr("Metric"))),
      m_comparison(new ComparisonView(document))
{
    for (const Metric metric : metrics) {
        m_metric->addItem(metricName(metric));
        m_metric->setItemData(m_metric->count() - 1, metricHelp(metric), Qt::ToolTipRole);
    }
    m_metric->setCurrentText(metricName(usualMetric(document.dataset().kind)));
    header()->addWidget(m_condition);
    header()->addStretch();
    header()->addWidget(m_submit);
    m_submit->setVisible(document.dataset().layout == Layout::Dcase);
    addReportButtons();

    auto* pins = new PinBoard(document);
    auto* views = new QStackedLayout;

    for (QWidget* part : std::initializer_list<QWidget*>{m_error, m_written, m_tabs}) {
        body()->addWidget(part);
    }
    // First, or the stack would show its first view as a window of its own.
    body()->addLayout(views, 1);
    views->addWidget(m_comparison);
    views->addWidget(pins);

    connect(m_tabs, &QTabBar::currentChanged, views, &QStackedLayout::setCurrentIndex);
    connect(m_metric, &QComboBox::activated, this, &ReportPage::compare);
    connect(m_condition, &QComboBox::activated, this, &ReportPage::compare);
    connect(m_submit, &QPushButton::clicked, this, &ReportPage::writeSubmission);
    connect(&m_writer, &Worker::failed, m_error, &Notice::say);
    connect(m_comparison, &ComparisonView::failed, m_error, &Notice::say);
    connect(pins, &PinBoard::failed, m_error, &Notice::say);
    connect(&m_saver, &FileSaver::started, this, [this](const QString& path) {
        m_error->say({});
        m_written->say(tr("Writing %1…").arg(path));
    });
    connect(&m_saver, &FileSaver::saved, this,
            [this](const QString& path) { m_written->say(tr("The report is in %1.").arg(path)); });
    connect(&m_saver, &FileSaver::failed, m_written, &QWidget::hide);
    connect(&m_saver, &FileSaver::failed, m_error, &Notice::say);
    connect(&document, &Document::runsChanged, this, &ReportPage::refresh);
    connect(&document.decisions(), &DecisionKeeper::pinsChanged, this, &ReportPage::refresh);
    connect(&document.jobs(), &JobMonitor::jobsChanged, this, &ReportPage::refresh);
    connect(&document.jobs(), &JobMonitor::jobEnded, this, &ReportPage::refresh);
    refresh();
    compare();
}

void ReportPage::addReportButtons()
{
    for (const QString suffix : {"html", "pdf"}) {
        QPushButton* button = makeButton(suffix + "Report", tr("%1 report…").arg(suffix.toUpper()), "export");
        button->setToolTip(
            tr("The whole experiment in one file: data, settings, tables, figures and the top novelties."));
        header()->addWidget(button);
        m_reportButtons << button;
        connect(button, &QPushButton::clicked, this, [this, suffix] {
            // A caption that is being typed is kept as it loses the focus.
            setFocus();
            m_saver.ask(*this, tr("Save the report"), tr("%1 report").arg(m_document->dataset().title),
                        suffix.toUpper() + " (*." + suffix + ')',
                        [sources = figureSourcesOf(*m_document)](const QString& path, JobControl& control) {
                            writeReport(path, sources, control);
                        });
        });
    }
}

void ReportPage::writeSubmission()
{
    m_writer.request(
        [experiment = m_document->experiment(), runs = m_document->currentRuns()](JobControl& /*control*/) {
            QString folder = experiment.store.pathOf("submission");
            writeDcaseSubmissions(runs, experiment, folder);
            return folder;
        },
        [this](const QString& folder) { m_written->say(tr("Each run's submission files are in %1.").arg(folder)); });
}

void ReportPage::refresh()
{
    const RunList& runs = m_document->currentRuns();
    showHint(runs.empty() ? m_document->whyNoRuns() : QString());
    for (QPushButton* button : m_reportButtons + QList{m_submit}) {
        button->setEnabled(!runs.empty());
    }
    if (m_condition->count() == 0 && !runs.empty()) {
        m_condition->addItem(runs.front()->isAveragedOverConditions() ? tr("Mean of the SNRs") : tr("Both domains"));
        m_condition->addItems(runs.front()->record().conditions);
    }
    m_condition->setVisible(m_condition->count() > 1);
    m_tabs->setTabText(1, tr("Pinned figures (%1)").arg(m_document->decisions().current().pins.size()));
}

void ReportPage::compare()
{
    m_metric->setToolTip(metricHelp(metrics.at(m_metric->currentIndex())));
    const int condition = m_condition->currentIndex() - 1;
    m_comparison->compareBy({.metric = metrics.at(m_metric->currentIndex()),
                             .condition = condition < 0 ? std::nullopt : std::optional(condition)});
}

} // namespace oddscope
