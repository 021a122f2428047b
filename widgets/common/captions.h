#pragma once

#include "core/experiment/run_result.h"
#include <QString>

namespace oddscope {

/// A share from 0 to 1, as in "12.5%".
QString percentText(double share);

/// A count with the user's digit grouping.
QString countText(std::size_t count);

/// To three digits, with trailing zeros so that neighbours line up.
QString describeScore(float score);

/// "train/12, class 7" and so on.
QString describeSample(const Dataset& dataset, SampleId sample);

/// "No label", "● Normal" or "◆ Novel".
QString captionOf(Role role);

/// For example "CANDE one-hot, seed 0".
QString titleOfRun(const RunResult& run);

/// For a menu or a button, which would take an ampersand as the mark of a key.
QString withoutMnemonics(QString text);

} // namespace oddscope
