#pragma once

#include "core/data/dataset.h"
#include "core/numeric/ids.h"

#include <functional>
#include <vector>

namespace oddscope {

/// What a user typed to find samples. Every term must hold, in any letter case.
///
/// A term is a piece of a sample's name, of one of its values or of a further text; or it is a column, one of
/// = != < > <= >=, and a value. Quotes keep a term with spaces together.
class SampleSearch {
public:
    /// Throws Error for an unknown column, or where a number is needed and there is none. `dataset` must outlive it.
    SampleSearch(const Dataset& dataset, const QString& query);

    [[nodiscard]] bool matches(SampleId sample, const QString& furtherText) const;

private:
    struct Term {
        /// To look for in the further text. Empty for a term about one column.
        QString word;
        std::function<bool(SampleId)> holds;
    };

    std::vector<Term> m_terms;
};

} // namespace oddscope
