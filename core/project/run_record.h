#pragma once

#include "core/data/protocol.h"
#include "core/detectors/detector.h"

#include <QDateTime>
#include <QJsonObject>

namespace oddscope {

/// What to train.
struct RunSpec {
    std::string method;
    Recipe recipe = Recipe::Default;
    Settings settings;
    std::uint32_t seed = 0;
    /// The defaults depend on it.
    DataKind kind = DataKind::Images;

    /// How the settings differ from the default recipe, as in "paper epochs=10". Empty if they do not.
    [[nodiscard]] QString variant() const;
    /// The same for the same method, settings, seed and experiment, and fit to name a folder.
    [[nodiscard]] QString key(const QString& experimentFingerprint) const;
};

struct ScoredCase {
    Case source;
    float score = 0;
    /// Unused for a sample without a label.
    Role role = Role::Normal;
    /// Its position in RunRecord::conditions, if there are any.
    int condition = 0;

    bool operator==(const ScoredCase&) const = default;
};

/// All that is kept of a finished run, but for its weights.
struct RunRecord {
    /// The name of its folder.
    QString id;
    RunSpec spec;
    QString dataFingerprint;
    QString experimentFingerprint;
    /// As it was when the run trained.
    Protocol protocol;
    SettingValues features;
    /// The column that results are broken down by, MIMII's "snr" or DCASE's "domain", and its values. Otherwise empty.
    QString conditionColumn;
    QStringList conditions;
    QString device;
    /// Of the program that trained it.
    QString oddscopeVersion = ODDSCOPE_VERSION;
    QString torchVersion;
    QDateTime finished;
    double trainSeconds = 0;
    FitSummary summary;
    std::vector<LossCurve> curves;
    std::vector<TestPoint> testPoints;
    std::vector<ScoredCase> test;
    /// Held-out normal cases, from which thresholds can be set.
    std::vector<ScoredCase> validation;
    /// Where those are too few: training cases, each scored by a fit without it. They count as held out.
    std::vector<ScoredCase> crossValidation;
};

/// run.json holds all but the scores; scores.safetensors holds those.
QJsonObject describeRun(const RunRecord& record);
NamedArrays scoreArrays(const RunRecord& record);
/// Throws Error if the two do not make a whole run.
RunRecord readRun(const QJsonObject& description, const NamedArrays& scores);

} // namespace oddscope
