#pragma once

#include "core/numeric/ids.h"
#include "core/project/model_file.h"
#include "widgets/plot/scatter_view.h"
#include "widgets/verdicts/verdict_list.h"

#include <QImage>

#include <vector>

namespace oddscope {

/// One context's scores against its threshold: over the times of the files, or else in the order of the rows.
class Timeline : public ScatterView {
    Q_OBJECT

public:
    /// `list` must outlive the timeline.
    explicit Timeline(const VerdictList& list);

    /// Call it after every change of the list. It rings the verdict in row `current`, if that is not negative.
    void display(const ModelFile& model, ContextId context, int current);
    /// For when only that has changed.
    void ringRow(int current);
    [[nodiscard]] int rowOfDot(std::size_t dot) const { return m_rows.at(dot); }

protected:
    [[nodiscard]] QString describeDot(std::size_t index) const override;

private:
    const VerdictList* m_list;
    /// For each dot, its row in the list.
    std::vector<int> m_rows;
};

} // namespace oddscope
