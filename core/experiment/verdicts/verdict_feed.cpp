#include "core/experiment/verdicts/verdict_feed.h"

#include "core/data/dataset.h"
#include "core/numeric/error.h"

#include <QFileInfo>

#include <algorithm>

namespace oddscope {
namespace {

QStringList complaintsOf(const std::vector<Problem>& problems)
{
    QStringList complaints;
    for (const Problem& problem : problems) {
        complaints << problem.text();
    }
    return complaints;
}

} // namespace

VerdictFeed::VerdictFeed(const std::shared_ptr<const ModelFile>& model, const QString& context,
                         const SettingValues& changes)
    : m_judge(model),
      m_reader(*model, changes),
      m_given(context.isEmpty() ? std::nullopt : std::optional(m_judge.contextNamed(context)))
{
}

void VerdictFeed::watch(const QString& folder)
{
    if (std::exchange(m_folder, folder) != folder) {
        m_arrivals = {};
        m_nextPoll = {};
    }
}

std::optional<Finding> VerdictFeed::next(JobControl& control)
{
    control.checkpoint();
    Finding finding;
    if (m_inputs.empty()) {
        finding.complaints = m_paths.isEmpty() ? poll(control) : list(m_paths.takeFirst(), control);
    }
    if (!finding.complaints.isEmpty()) {
        return finding;
    }
    if (m_inputs.empty()) {
        return std::nullopt;
    }
    finding.batch.input = m_inputs.front();
    m_inputs.pop_front();
    finding.time = QFileInfo(finding.batch.input.file.path).lastModified();
    std::vector<Problem> problems;
    try {
        finding.batch = m_reader.read(finding.batch.input, problems, control);
        finding.verdicts = m_judge.judge(finding.batch, m_given, problems, control);
    } catch (const Error& error) {
        finding.complaints << error.what();
    } catch (const std::bad_alloc& error) {
        finding.complaints << finding.batch.input.name + ": " + describeFailure(error).c_str();
    }
    finding.complaints << complaintsOf(problems);
    return finding;
}

QStringList VerdictFeed::list(const QString& path, JobControl& control)
{
    std::vector<Problem> problems;
    try {
        m_inputs.append_range(requireInputs(m_judge.model(), path, problems, control));
    } catch (const Error& error) {
        return {error.what()};
    }
    return complaintsOf(problems);
}

QStringList VerdictFeed::poll(JobControl& control)
{
    const Arrivals::Clock::time_point start = Arrivals::Clock::now();
    if (m_folder.isEmpty() || start < m_nextPoll) {
        return {};
    }
    std::vector<Problem> problems;
    m_inputs.append_range(m_arrivals.among(listInputs(m_judge.model(), m_folder, problems, control), start));
    // Listing a large folder takes at most a tenth of the time.
    m_nextPoll = start + std::max<Arrivals::Clock::duration>(std::chrono::milliseconds(500),
                                                             10 * (Arrivals::Clock::now() - start));
    QStringList complaints = complaintsOf(problems);
    const QStringList known = std::exchange(m_folderComplaints, complaints);
    complaints.removeIf([&known](const QString& complaint) { return known.contains(complaint); });
    return complaints;
}

} // namespace oddscope
