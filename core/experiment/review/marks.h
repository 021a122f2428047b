#pragma once

#include "core/experiment/experiment.h"
#include "core/numeric/case_set.h"
#include "core/numeric/ids.h"
#include "core/project/decisions.h"

#include <map>

#include <QHash>
#include <QSet>

namespace oddscope {

MarkKey markKeyOf(const Experiment& experiment, Case source);
/// For each context, its MarkKey::context. A context by columns is its groups. Any other is its normal classes, and its
/// novel ones where it takes those to tell it from another.
QStringList contextKeysOf(const Experiment& experiment);
/// Those of the names that the data has.
QHash<QString, SampleId> samplesByName(const Dataset& dataset, const QSet<QString>& wanted);

/// A project's marks, by the cases that they are on now.
class CaseMarks {
public:
    CaseMarks() = default;
    /// The marks of `known`, which must be for the same data and contexts, are not looked for again.
    CaseMarks(const Experiment& experiment, const Decisions& decisions, const CaseMarks& known = CaseMarks());

    /// Null where there is none.
    [[nodiscard]] const Mark* find(Case source) const
    {
        return m_marked.contains(source) ? &m_marks.at(source) : nullptr;
    }
    [[nodiscard]] const std::map<Case, Mark>& all() const { return m_marks; }
    /// Those whose sample or context has changed or gone. They apply again once it is back.
    [[nodiscard]] const std::map<MarkKey, Mark>& outdated() const { return m_outdated; }

private:
    std::map<MarkKey, std::optional<Case>> m_cases;
    CaseSet m_marked;
    std::map<Case, Mark> m_marks;
    std::map<MarkKey, Mark> m_outdated;
};

/// context,sample,novel,status,note,outdated
QByteArray marksCsv(const Experiment& experiment, const CaseMarks& marks);

} // namespace oddscope
