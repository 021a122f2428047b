#include "widgets/explore/view_task.h"

#include <QEvent>

namespace oddscope {

ViewTask::ViewTask(QWidget& view, Inspection& scope, std::function<void()> start)
    : m_view(&view), m_scope(&scope), m_start(std::move(start))
{
    view.installEventFilter(this);
    connect(this, &Worker::failed, &scope, &Inspection::failed);
}

void ViewTask::renew()
{
    cancel();
    renewAfter();
}

void ViewTask::renewAfter()
{
    m_isDue = true;
    startIfDue();
}

bool ViewTask::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show) {
        startIfDue();
    }
    return false;
}

void ViewTask::startIfDue()
{
    if (m_isDue && !isBusy() && m_view->isVisible() && m_scope->run()) {
        m_isDue = false;
        m_start();
    }
}

} // namespace oddscope
