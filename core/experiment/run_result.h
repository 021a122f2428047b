#pragma once

#include "core/experiment/experiment.h"
#include "core/numeric/metrics.h"
#include "core/numeric/thresholds.h"
#include "core/project/decisions.h"

#include <QMap>

namespace oddscope {

/// A stored run with the figures that follow from its scores.
class RunResult {
public:
    explicit RunResult(RunRecord record);

    [[nodiscard]] const RunRecord& record() const { return m_record; }
    /// Nothing where the context's test cases lack a label. On MIMII it is the mean over the SNRs.
    [[nodiscard]] const std::optional<Metrics>& metrics(ContextId context) const
    {
        return m_metrics.at(context.index());
    }
    /// For one SNR or domain. As in DCASE, a domain's normal samples are ranked against the novelties of all domains.
    [[nodiscard]] const std::optional<Metrics>& metrics(ContextId context, int condition) const
    {
        return m_byCondition.at(context.index()).at(condition);
    }
    /// Over the contexts that have one.
    [[nodiscard]] std::optional<double> mean(Metric metric) const;
    [[nodiscard]] std::optional<double> meanAuc() const { return mean(&Metrics::auc); }
    /// The harmonic mean, over the contexts, of each domain's AUC (or without domains, the AUC) and the pAUC.
    [[nodiscard]] std::optional<double> dcaseScore() const;
    /// The curves whose metrics are averaged into metrics(context): one, or on MIMII one per SNR, or none.
    [[nodiscard]] std::vector<std::vector<RocPoint>> rocs(ContextId context) const;
    /// The scores behind each of those.
    [[nodiscard]] std::vector<std::vector<LabelledScore>> scoresByCurve(ContextId context) const;
    /// The labelled test scores of one SNR or domain, or of all together.
    [[nodiscard]] std::vector<LabelledScore> labelledScores(ContextId context, std::optional<int> condition = {}) const;
    [[nodiscard]] bool isAveragedOverConditions() const { return m_record.conditionColumn == "snr"; }
    /// RunSpec::variant(), and a mark if it was stopped early. Only runs that agree in this are averaged.
    [[nodiscard]] const QString& variant() const { return m_variant; }

    /// Ascending.
    [[nodiscard]] const std::vector<float>& heldOutScores(ContextId context) const
    {
        return m_heldOutScores.at(context.index());
    }
    /// The share of those that are lower than `score`.
    [[nodiscard]] double standingOf(ContextId context, float score) const;
    /// For each context: the one that the user chose, or else that of the false-alarm rate. No test sample has a part
    /// in it.
    [[nodiscard]] std::vector<Threshold> thresholds(const Decisions& decisions) const;

private:
    RunRecord m_record;
    QString m_variant;
    std::vector<std::vector<float>> m_heldOutScores;
    std::vector<std::optional<Metrics>> m_metrics;
    std::vector<std::vector<std::optional<Metrics>>> m_byCondition;
};

/// Up to `count` test cases, the furthest past their thresholds first.
std::vector<ScoredCase> mostUnusual(const RunResult& run, const Decisions& decisions, std::size_t count);

/// The first case of the sample, in `context` if that is given. Or null.
const ScoredCase* findCase(std::span<const ScoredCase> cases, SampleId sample, std::optional<ContextId> context);

using RunPointer = std::shared_ptr<const RunResult>;
using RunList = std::vector<RunPointer>;

/// That of `wanted` if it is among the runs, or else of a default method's first, or else 0.
std::size_t positionOfPreferred(const RunList& runs, const RunPointer& wanted = {});

/// What a project's runs folder holds.
struct RunInventory {
    /// By method, variant and seed.
    RunList runs;
    /// By id, why a run cannot be read.
    QMap<QString, QString> damaged;
    /// As ProjectStore::discarded().
    QStringList discarded;

    /// The runs of this experiment, one per method, settings and seed: the one that trained longest.
    [[nodiscard]] RunList current(const Experiment& experiment) const;
    /// Whether there are runs, and none trained on this data.
    [[nodiscard]] bool isOfOtherData(const Dataset& dataset) const;
    bool operator==(const RunInventory&) const = default;
};

/// Runs never change, so those in `known` are not read again.
RunInventory listRuns(const ProjectStore& store, JobControl& control, const RunInventory& known = {});

/// The AUC, but for tables, whose novelties are usually rare, the average precision.
Metric usualMetric(DataKind kind);

} // namespace oddscope
