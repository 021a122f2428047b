#pragma once

#include "core/experiment/review/reconstructor.h"
#include "core/numeric/job_control.h"
#include "widgets/common/worker.h"
#include "widgets/explore/inspector/inspection.h"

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
    ViewTask(QWidget& view, Inspection& scope, std::function<void()> start);

    /// Drops what is under way, and starts now or when the view next shows.
    void renew();
    template <typename Sender, typename Signal>
    void renewOn(const Sender* sender, Signal signal)
    {
        connect(sender, signal, this, &ViewTask::renew);
    }
    /// For a drag, whose renewals would drop each other's outcomes: lets what is under way arrive first.
    void renewAfter();

    /// As request(), for `work(Detector&, JobControl&)` on the scope's model.
    template <typename Work, typename Done>
    void requestWithDetector(Work work, Done done)
    {
        request([work = std::move(work), loader = m_model,
                 model = m_scope->model()](JobControl& control) { return work(loader->detectorOf(model), control); },
                [this, done = std::move(done)](const auto& outcome) {
                    done(outcome);
                    startIfDue();
                });
    }

    /// The same for `work(Detector&, const Experiment&, const RunRecord&, JobControl&)`. The model must have a project.
    template <typename Work, typename Done>
    void requestWithModel(Work work, Done done)
    {
        requestWithDetector(
            [work = std::move(work), model = m_scope->model()](Detector& detector, JobControl& control) {
                return work(detector, *model.experiment, model.run->record(), control);
            },
            std::move(done));
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startIfDue();

    QWidget* m_view;
    Inspection* m_scope;
    std::function<void()> m_start;
    std::shared_ptr<Reconstructor> m_model = std::make_shared<Reconstructor>();
    bool m_isDue = true;
};

} // namespace oddscope
