#pragma once

#include "widgets/plot/figure.h"
#include "widgets/plot/plot_style.h"

#include <QPainter>

#include <vector>

namespace oddscope {

/// A figure's legend, laid out for some room. The figure and the style must outlive it.
class Legend {
public:
    Legend(const Figure& figure, QSizeF room, const PlotStyle& style);

    /// As Figure::legend, but in a file a wide legend goes below the axes, not beside them.
    [[nodiscard]] Qt::Alignment place() const { return m_place; }
    /// Empty where there is none.
    [[nodiscard]] QSizeF size() const;
    void paint(QPainter& painter, QPointF corner) const;

private:
    struct Entry {
        QString text;
        /// Null for the shape of novel samples.
        const Figure::Series* series = nullptr;
    };

    [[nodiscard]] std::size_t rowCount() const { return (m_entries.size() + m_columns - 1) / m_columns; }

    const Figure* m_figure;
    const PlotStyle* m_style;
    Qt::Alignment m_place;
    std::vector<Entry> m_entries;
    std::size_t m_columns = 1;
    double m_keyWidth = 8;
    double m_columnWidth = 0;
};

} // namespace oddscope
