#pragma once

#include "core/experiment/verdicts/verdict_feed.h"
#include "core/project/model_file.h"
#include "widgets/common/worker.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <vector>

namespace oddscope {

/// Of a sound or an image, it lacks the data: a folder can be watched for months.
using FindingPointer = std::shared_ptr<const Finding>;

/// Runs a VerdictFeed in the background, and again from the start when the model changes.
class Judging : public QObject {
    Q_OBJECT

public:
    Judging();

    /// `context` is as for VerdictFeed.
    void useModel(const std::shared_ptr<const ModelFile>& model, const QString& context);
    void add(const QStringList& paths);
    /// An empty one ends the watch.
    void watch(const QString& folder);
    /// Forgets all paths, and ends the watch.
    void clear();

    [[nodiscard]] const QString& watchedFolder() const { return m_folder; }
    /// As of the last findings.
    [[nodiscard]] std::size_t waitingCount() const { return m_waitingCount; }

signals:
    /// The findings so far no longer hold.
    void restarted();
    /// There may be none, where only the counts have changed.
    void found(const std::vector<oddscope::FindingPointer>& findings);
    void failed(const QString& message);

private:
    void restart();
    void step();

    std::shared_ptr<const ModelFile> m_model;
    QString m_context;
    QStringList m_paths;
    /// So many of them are in the feed.
    qsizetype m_fedCount = 0;
    QString m_folder;
    std::size_t m_waitingCount = 0;
    /// It is made and used on the worker.
    std::shared_ptr<std::unique_ptr<VerdictFeed>> m_feed;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace oddscope
