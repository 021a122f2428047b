#include "widgets/explore/gallery/confusion_matrix.h"

#include "widgets/common/captions.h"
#include "widgets/explore/inspector/inspection.h"

#include <QGridLayout>

#include <algorithm>

namespace oddscope {

ConfusionMatrix::ConfusionMatrix()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    m_total->setObjectName("matrixTotal");
    grid->addWidget(m_total, 0, 0, 1, 3);
    grid->addWidget(makeLabel(tr("Flagged"), Look::Muted), 1, 1, Qt::AlignCenter);
    grid->addWidget(makeLabel(tr("Passed"), Look::Muted), 1, 2, Qt::AlignCenter);
    const std::array names{std::array{"unlabelledPassed", "unlabelledFlagged"},
                           std::array{"rightlyPassed", "falseAlarms"}, std::array{"misses", "hits"}};
    for (std::size_t role = 0; role < m_roles.size(); ++role) {
        const int row = 4 - static_cast<int>(role);
        m_roles.at(role) = makeLabel(captionOf(static_cast<Role>(role)), Look::Muted);
        grid->addWidget(m_roles.at(role), row, 0);
        for (const bool isFlagged : {true, false}) {
            QPushButton* button = makeButton(names.at(role).at(isFlagged ? 1 : 0), {}, {}, Look::Cell);
            button->setCheckable(true);
            button->setFixedWidth(62);
            connect(button, &QPushButton::clicked, this, [this, role, isFlagged] {
                emit clicked({.role = static_cast<Role>(role), .isFlagged = isFlagged});
            });
            grid->addWidget(button, row, isFlagged ? 1 : 2);
            m_cells.at(role).at(isFlagged ? 1 : 0) = button;
        }
    }
    grid->setRowStretch(5, 1);
    display({}, {});
}

void ConfusionMatrix::addMenu(QWidget* button)
{
    qobject_cast<QGridLayout*>(layout())->addWidget(button, 0, 2, Qt::AlignRight);
}

void ConfusionMatrix::display(const ConfusionCounts& counts, std::optional<ConfusionCell> listed)
{
    std::size_t total = 0;
    for (std::size_t role = 0; role < counts.size(); ++role) {
        const std::size_t own = counts.at(role)[0] + counts.at(role)[1];
        total += own;
        m_roles.at(role)->setVisible(own > 0);
        for (const std::size_t side : {0, 1}) {
            const ConfusionCell cell{.role = static_cast<Role>(role), .isFlagged = side == 1};
            const std::size_t count = counts.at(role).at(side);
            QPushButton* button = m_cells.at(role).at(side);
            button->setVisible(own > 0);
            button->setChecked(listed == cell);
            button->setText(
                countText(count) + '\n' +
                percentText(static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(own, 1))));
            button->setAccessibleName(nameOfCell(cell) + ' ' + button->text());
            button->setToolTip(tr("%1. Click to list them.").arg(nameOfCell(cell)));
        }
    }
    m_total->setText(tr("Samples: %1").arg(countText(total)));
}

} // namespace oddscope
