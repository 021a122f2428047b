#include "app/queue_bar.h"

#include "widgets/common/controls.h"

#include <QProgressBar>

namespace oddscope {

QueueBar::QueueBar(Document& document)
{
    constexpr int steps = 1000;
    setSizeGripEnabled(false);
    setContentsMargins(gap, 2, gap, 2);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setMaximum(steps);
    bar->setFixedWidth(120);
    QLabel* state = makeLabel({});
    state->setObjectName("queueState");
    addWidget(bar);
    addWidget(state, 1);
    const QString folder = fontMetrics().elidedText(document.experiment().store.folder(), Qt::ElideMiddle, 400);
    addPermanentWidget(makeLabel(tr("Saves to %1").arg(folder), Look::Muted));

    const auto refresh = [&jobs = document.jobs(), bar, state] {
        const QueueStatus status = jobs.status();
        const auto failed = std::ranges::count(jobs.jobs(), RunJob::State::Failed, &RunJob::state);
        state->setText((status.isIdle() ? tr("Nothing is training") : describeQueue(status)) +
                       (failed > 0 ? tr("; %1 failed, see the Train page").arg(failed) : QString()));
        bar->setVisible(!status.isIdle());
        bar->setValue(qRound(status.fractionDone * steps));
    };
    connect(&document.jobs(), &JobMonitor::ticked, this, refresh);
    connect(&document.jobs(), &JobMonitor::jobsChanged, this, refresh);
    refresh();
}

} // namespace oddscope
