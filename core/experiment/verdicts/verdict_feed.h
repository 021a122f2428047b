#pragma once

#include "core/experiment/verdicts/arrivals.h"
#include "core/experiment/verdicts/judge.h"
#include "core/experiment/verdicts/model_inputs.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/settings.h"
#include "core/project/model_file.h"

#include <QDateTime>

#include <memory>
#include <optional>
#include <vector>

#include <deque>

namespace oddscope {

/// What came of one input, or of a path that gave none.
struct Finding {
    /// It has no data where the input could not be read.
    InputBatch batch{};
    /// When the file was last written.
    QDateTime time{};
    std::vector<Verdict> verdicts{};
    /// Each names its file.
    QStringList complaints{};
};

/// Works through paths and a watched folder, an input at a time. One bad input never costs the verdicts on the others.
/// Use it on one thread.
class VerdictFeed {
public:
    /// An empty `context` leaves it to Judge. `changes` are as for InputReader. Throws Error for an unknown context.
    VerdictFeed(const std::shared_ptr<const ModelFile>& model, const QString& context,
                const SettingValues& changes = {});

    void add(const QString& path) { m_paths << path; }
    /// From now on, what is in the folder and what arrives there. An empty one ends that.
    void watch(const QString& folder);

    /// Nothing while no input is waiting.
    std::optional<Finding> next(JobControl& control);
    /// The inputs that are known to be waiting.
    [[nodiscard]] std::size_t waitingCount() const { return m_inputs.size() + m_paths.size(); }

private:
    /// Both return their complaints.
    QStringList list(const QString& path, JobControl& control);
    QStringList poll(JobControl& control);

    Judge m_judge;
    InputReader m_reader;
    std::optional<ContextId> m_given;
    QStringList m_paths;
    std::deque<Input> m_inputs;
    QString m_folder;
    Arrivals m_arrivals;
    Arrivals::Clock::time_point m_nextPoll;
    /// Of the last poll, so that each is made once.
    QStringList m_folderComplaints;
};

} // namespace oddscope
