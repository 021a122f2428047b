#pragma once

#include "core/numeric/ids.h"
#include "core/project/project_store.h"

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include <QJsonObject>

namespace oddscope {

/// What a user made of a sample. It changes no label and no metric.
struct Mark {
    enum class Status : std::uint8_t { Open, Confirmed, Dismissed };

    Status status = Status::Open;
    QString note{};

    bool operator==(const Mark&) const = default;
};

QString statusName(Mark::Status status);

/// A case in words that outlast changes to the data and to the other contexts.
struct MarkKey {
    QString sample;
    /// A hash of the sample, or the length of a clip, where its name is only its position. Otherwise empty.
    QString contents;
    /// What the context is made of, so that it may be renamed.
    QString context;

    bool operator<(const MarkKey& other) const
    {
        return std::tie(sample, contents, context) < std::tie(other.sample, other.contents, other.context);
    }
    bool operator==(const MarkKey&) const = default;
};

/// A run's id, and one of its contexts.
using ThresholdKey = std::pair<QString, ContextId>;

/// What a figure shows, in words that outlast retraining.
struct FigureRecipe {
    /// Empty for a figure that cannot be drawn again.
    QString kind{};
    QJsonObject options{};

    bool operator==(const FigureRecipe&) const = default;
};

/// A figure that a user keeps for the report.
struct Pin {
    /// Pins are shown by ascending position.
    double position = 0;
    QString caption{};
    FigureRecipe recipe{};
    /// Its size, font and labels.
    QJsonObject layout{};

    bool operator==(const Pin&) const = default;
};

/// New values for some of a project's decisions.
struct DecisionChange {
    std::optional<double> falseAlarmRate{};
    /// Nothing goes back to the threshold that the rate gives.
    std::map<ThresholdKey, std::optional<float>> thresholds{};
    /// An open mark without a note removes the mark.
    std::map<MarkKey, Mark> marks{};
    /// By id. Nothing removes the pin.
    std::map<QString, std::optional<Pin>> pins{};

    /// Makes this the change that does both.
    void append(const DecisionChange& later);
    bool operator==(const DecisionChange&) const = default;
};

/// What users decided while they looked at results: the contents of a project's review.json.
struct Decisions {
    static constexpr double lowestRate = 0.0001;
    static constexpr double highestRate = 0.5;

    double falseAlarmRate = 0.05;
    std::map<ThresholdKey, float> thresholds{};
    std::map<MarkKey, Mark> marks{};
    std::map<QString, Pin> pins{};

    /// With their ids.
    [[nodiscard]] std::vector<std::pair<QString, Pin>> pinsInOrder() const;
    /// Returns the change that undoes it.
    DecisionChange apply(const DecisionChange& change);
    bool operator==(const Decisions&) const = default;
};

/// The defaults where there is no file. Both throw Error, naming the file and the cause.
Decisions readDecisions(const ProjectStore& store);
/// Applies the change to what the file holds now, under a lock, so that two windows lose nothing of each other's. A
/// file that cannot be read is left as it is. Returns the outcome.
Decisions changeDecisions(const ProjectStore& store, const DecisionChange& change);

} // namespace oddscope
