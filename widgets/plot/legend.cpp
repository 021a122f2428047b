#include "widgets/plot/legend.h"

#include "core/data/context_scheme.h"

#include <algorithm>

namespace oddscope {
namespace {

constexpr double padding = 4;

bool isOfPoints(const Figure::Series* series)
{
    return series == nullptr || series->line == Figure::Series::Line::None || series->points.size() == 1;
}

} // namespace

Legend::Legend(const Figure& figure, QSizeF room, const PlotStyle& style)
    : m_figure(&figure), m_style(&style), m_place(figure.legend)
{
    const double lineWidth = style.readsInGrey ? 26 : 16;
    const std::size_t most =
        style.isForFile ? 60 : static_cast<std::size_t>(std::max(2.0, (room.height() / style.lettering.height()) - 2));
    for (const Figure::Series& series : figure.series) {
        if (m_place != Figure::noLegend && !series.name.isEmpty() &&
            (m_entries.size() < most || series.line == Figure::Series::Line::Bold)) {
            m_entries.push_back({.text = series.name, .series = &series});
            m_keyWidth = std::max(m_keyWidth, isOfPoints(&series) ? 0 : lineWidth);
        }
    }
    // On the screen, a hint under the figure says this.
    if (style.isForFile && m_place != Figure::noLegend &&
        std::ranges::contains(figure.dots, Role::Novel, &Figure::Dot::role)) {
        m_entries.push_back({.text = QObject::tr("novel")});
    }
    const double fixed = m_keyWidth + (3 * padding);
    double widest = 0;
    for (const Entry& entry : m_entries) {
        widest = std::max(widest, style.lettering.widthOf(entry.text));
    }
    if (style.isForFile && m_place == Figure::besidePlot &&
        (fixed + widest > 0.38 * room.width() || m_entries.size() > 16)) {
        m_place = Figure::belowPlot;
    }
    m_place.setFlag(Qt::AlignAbsolute, false);
    const double share = m_place == Figure::belowPlot ? 1 : 0.75;
    widest = std::min(widest, ((m_place == Figure::besidePlot ? 0.5 : share) * room.width()) - fixed);
    widest = !style.isForFile && !figure.dots.empty() ? std::min(widest, 110.0) : widest;
    for (Entry& entry : m_entries) {
        entry.text = style.lettering.elided(entry.text, widest);
    }
    m_columnWidth = fixed + widest;
    if (m_place == Figure::belowPlot && !m_entries.empty()) {
        m_columns =
            std::clamp<std::size_t>(static_cast<std::size_t>(room.width() / m_columnWidth), 1, m_entries.size());
        m_columns = (m_entries.size() + rowCount() - 1) / rowCount();
    }
}

QSizeF Legend::size() const
{
    return m_entries.empty() ? QSizeF(0, 0)
                             : QSizeF(static_cast<double>(m_columns) * m_columnWidth,
                                      (static_cast<double>(rowCount()) * m_style->lettering.height()) + padding);
}

void Legend::paint(QPainter& painter, QPointF corner) const
{
    if (m_place != Figure::besidePlot && m_place != Figure::belowPlot && !m_entries.empty()) {
        QColor behind = m_style->background;
        behind.setAlphaF(0.85F);
        painter.fillRect(QRectF(corner, size()), behind);
    }
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const auto& [text, series] = m_entries[index];
        const std::size_t column = index / rowCount();
        const QPointF start =
            corner +
            QPointF(padding + (static_cast<double>(column) * m_columnWidth),
                    (padding / 2) + ((static_cast<double>(index % rowCount()) + 0.5) * m_style->lettering.height()));
        if (isOfPoints(series)) {
            const QColor colour = series != nullptr ? series->colour : m_style->axes;
            fillShape(painter,
                      m_style->shapeOf(*m_figure, colour.rgb(), series != nullptr ? Role::Normal : Role::Novel),
                      start + QPointF(m_keyWidth / 2, 0), 3.6, colour);
        } else {
            painter.setPen(m_style->penOf(*m_figure, *series));
            painter.drawLine(start, start + QPointF(m_keyWidth, 0));
        }
        m_style->lettering.draw(painter, start + QPointF(m_keyWidth + padding + 1, 0), Qt::AlignLeft, text,
                                m_style->text);
    }
}

} // namespace oddscope
