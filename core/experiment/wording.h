#pragma once

#include "core/numeric/metrics.h"
#include <QString>
#include <optional>

namespace oddscope {

constexpr const char* notAvailable = "n/a";

/// "AUC", "pAUC" or "AP".
QString metricName(Metric metric);

/// What it means, in a sentence.
QString metricHelp(Metric metric);

/// To three decimals, or "n/a".
QString describeAuc(std::optional<double> auc);

/// For example "45 s", "3 min" or "2 h 10 min".
QString describeDuration(double seconds);

/// A name with a variant in brackets after it, if there is one.
QString withVariant(const std::string& name, const QString& variant);

} // namespace oddscope
