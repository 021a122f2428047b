#pragma once

#include "core/experiment/reconstructor.h"
#include "core/numeric/job_control.h"
#include "widgets/document/worker.h"
#include "widgets/explore/scope.h"

#include <QEvent>
#include <QObject>
#include <QWidget>

#include <functional>
#include <memory>

namespace oddscope {

/// What a view has to work out again after a change. It waits until the view shows and the scope has a run, and so a
/// hidden view costs nothing. Its failures go to the scope.
class ViewTask : public Worker {
public:
    /// `start` does the work, or requests it from this worker.
    ViewTask(QWidget& view, Scope& scope, std::function<void()> start);

    /// Drops what is under way, and starts now or when the view next shows.
    void renew();
    template <typename Sender, typename Signal>
    void renewOn(const Sender* sender, Signal signal)
    {
        connect(sender, signal, this, &ViewTask::renew);
    }
    /// For a drag, whose renewals would drop each other's outcomes: lets what is under way arrive first.
    void renewAfter();

    /// As request(), for `work(Detector&, const Experiment&, const RunRecord&, JobControl&)` on the scope's run.
    template <typename Work, typename Done>
    void requestWithModel(Work work, Done done)
    {
        request(
            [work = std::move(work), model = m_model, experiment = m_scope->experiment(),
             run = m_scope->run()](JobControl& control) {
                return work(model->detectorOf(experiment, run), experiment, run->record(), control);
            },
            [this, done = std::move(done)](const auto& outcome) {
                done(outcome);
                startIfDue();
            });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startIfDue();

    QWidget* m_view;
    Scope* m_scope;
    std::function<void()> m_start;
    std::shared_ptr<Reconstructor> m_model = std::make_shared<Reconstructor>();
    bool m_isDue = true;
};

} // namespace oddscope
