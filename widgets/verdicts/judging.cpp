#include "widgets/verdicts/judging.h"

#include "core/numeric/job_control.h"

#include <QDeadlineTimer>

namespace oddscope {

Judging::Judging()
{
    m_timer.setInterval(250);
    connect(&m_timer, &QTimer::timeout, this, &Judging::step);
    connect(&m_worker, &Worker::failed, this, &Judging::failed);
}

void Judging::useModel(const std::shared_ptr<const ModelFile>& model, const QString& context)
{
    m_model = model;
    m_context = context;
    restart();
}

void Judging::add(const QStringList& paths)
{
    m_paths << paths;
    m_waitingCount += paths.size();
    emit found({});
    step();
}

void Judging::watch(const QString& folder)
{
    // Its files keep their verdicts under another model too.
    if (!m_folder.isEmpty()) {
        m_paths.insert(m_fedCount++, m_folder);
    }
    m_folder = folder;
    folder.isEmpty() ? m_timer.stop() : m_timer.start();
    emit found({});
    step();
}

void Judging::clear()
{
    watch({});
    m_paths.clear();
    restart();
}

void Judging::restart()
{
    m_worker.cancel();
    m_feed = std::make_shared<std::unique_ptr<VerdictFeed>>();
    m_fedCount = 0;
    m_waitingCount = m_paths.size();
    emit restarted();
    step();
}

void Judging::step()
{
    if (!m_model || m_worker.isBusy() || (m_waitingCount == 0 && m_folder.isEmpty())) {
        return;
    }
    m_worker.request(
        [feed = m_feed, model = m_model, context = m_context, folder = m_folder,
         paths = m_paths.mid(std::exchange(m_fedCount, m_paths.size()))](JobControl& control) {
            if (!*feed) {
                *feed = std::make_unique<VerdictFeed>(model, context);
            }
            for (const QString& path : paths) {
                (*feed)->add(path);
            }
            (*feed)->watch(folder);
            std::vector<FindingPointer> findings;
            for (const QDeadlineTimer turn(200); !turn.hasExpired();) {
                std::optional<Finding> finding = (*feed)->next(control);
                if (!finding) {
                    break;
                }
                if (!finding->batch.input.holdsRows) {
                    finding->batch.data = nullptr;
                }
                findings.push_back(std::make_shared<const Finding>(std::move(*finding)));
            }
            return std::pair(findings, (*feed)->waitingCount());
        },
        [this](const std::pair<std::vector<FindingPointer>, std::size_t>& outcome) {
            m_waitingCount = outcome.second + (m_paths.size() - m_fedCount);
            emit found(outcome.first);
            if (m_waitingCount > 0) {
                step();
            }
        });
}

} // namespace oddscope
