#pragma once

#include "core/data/context_scheme.h"
#include "widgets/common/controls.h"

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
    /// By Role, and then by whether they are flagged.
    using Counts = std::array<std::array<std::size_t, 2>, 3>;

    struct Cell {
        Role role = Role::Normal;
        bool isFlagged = false;

        bool operator==(const Cell&) const = default;
    };

    ConfusionMatrix();

    /// Takes over a button for its top corner.
    void addMenu(QWidget* button);
    /// A role without samples has no row. `listed` is shown as pressed.
    void display(const Counts& counts, std::optional<Cell> listed);

signals:
    void clicked(oddscope::ConfusionMatrix::Cell cell);

private:
    QLabel* m_total = makeLabel({}, Look::Heading);
    std::array<QLabel*, 3> m_roles{};
    std::array<std::array<QPushButton*, 2>, 3> m_cells{};
};

/// For example "False alarms".
QString nameOfCell(ConfusionMatrix::Cell cell);

} // namespace oddscope
