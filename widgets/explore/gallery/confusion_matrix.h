#pragma once

#include "core/data/context_scheme.h"
#include "widgets/common/controls.h"
#include "widgets/figures/gallery_filters.h"

#include <QLabel>
#include <QPushButton>
#include <QWidget>

#include <array>
#include <optional>

namespace oddscope {

/// How many samples of each role are flagged and how many pass. Each cell is a button.
class ConfusionMatrix : public QWidget {
    Q_OBJECT

public:
    ConfusionMatrix();

    /// Takes over a button for its top corner.
    void addMenu(QWidget* button);
    /// A role without samples has no row. `listed` is shown as pressed.
    void display(const ConfusionCounts& counts, std::optional<ConfusionCell> listed);

signals:
    void clicked(oddscope::ConfusionCell cell);

private:
    QLabel* m_total = makeLabel({}, Look::Heading);
    std::array<QLabel*, 3> m_roles{};
    std::array<std::array<QPushButton*, 2>, 3> m_cells{};
};

} // namespace oddscope
