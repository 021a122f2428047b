#include "widgets/export/plotted_numbers.h"

#include "core/data/context_scheme.h"
#include "core/experiment/text_table.h"
#include "core/numeric/points.h"

#include <QPolygonF>

#include <cmath>

namespace oddscope {
namespace {

QByteArray numberField(double value)
{
    // Most were floats, whose further digits would be noise.
    return std::isnan(value) ? QByteArray() : QByteArray::number(value, 'g', 8);
}

/// A name or a time where the axis shows those.
QByteArray placeField(const Figure::Axis& axis, double value)
{
    if (axis.timeOrigin.isValid()) {
        return axis.timeOrigin.addMSecs(qRound64(1000 * value)).toString(Qt::ISODate).toUtf8();
    }
    const QString name = axis.names.value(qRound(value));
    return name.isEmpty() || std::abs(value - std::round(value)) > 1e-6 ? numberField(value) : csvField(name).toUtf8();
}

class Writer {
public:
    Writer(const Figure& figure, QByteArray& text)
        : m_figure(&figure), m_panel(csvField(figure.title).toUtf8()), m_text(&text)
    {
    }

    void writeSeries()
    {
        for (const Figure::Series& series : m_figure->series) {
            const QByteArray name = csvField(series.tag.isEmpty() ? series.name : series.tag).toUtf8();
            for (const Figure::Series::Bar& bar : series.bars) {
                write("bar", name, {bar.from, bar.to}, bar.value, false);
            }
            if (!series.bars.empty()) {
                continue;
            }
            const bool isOfPoints = series.line == Figure::Series::Line::None;
            for (qsizetype index = 0; index < series.points.size(); ++index) {
                // Single points stand a little off their name's line, so as not to cover each other.
                const QPointF& place = series.points[index];
                const double y = isOfPoints && !m_figure->y.names.isEmpty() ? std::round(place.y()) : place.y();
                write(isOfPoints ? "point" : "line", name, {place.x(), y}, series.errors.value(index, NAN), isOfPoints);
            }
            for (const QPointF& place : series.band == series.points ? QPolygonF() : series.band) {
                write("band", name, place, NAN, false);
            }
        }
    }

    void writeDots()
    {
        QByteArrayList names;
        for (const QString& name : m_figure->dotNames) {
            names << csvField(name).toUtf8();
        }
        const QRectF view =
            m_figure->zoom ? QRectF(m_figure->zoom->first, m_figure->zoom->second).normalized() : QRectF();
        for (const Figure::Dot& dot : m_figure->dots) {
            if (view.isNull() || view.contains(dot.place)) {
                write("dot", names.value(dot.name), dot.place,
                      dot.role == Role::Unused ? NAN : static_cast<double>(dot.role == Role::Novel));
            }
        }
        for (const Figure::Marker& marker : m_figure->markers) {
            write("marker", csvField(marker.label).toUtf8(), marker.place, NAN);
        }
    }

    void writeCells()
    {
        const Points& cells = m_figure->heatmap.cells;
        const auto [left, right] = m_figure->x.range.value_or(std::pair(0.0, 1.0));
        for (std::size_t row = 0; row < cells.size(); ++row) {
            for (std::size_t column = 0; column < cells.width; ++column) {
                write("cell", {},
                      {std::lerp(left, right, (static_cast<double>(column) + 0.5) / static_cast<double>(cells.width)),
                       static_cast<double>(row)},
                      cells[row][column]);
            }
        }
    }

private:
    void write(const char* part, const QByteArray& name, QPointF place, double value, bool namesY = true)
    {
        const QByteArray x =
            placeField(m_figure->x, std::abs(place.x()) < 1e-12 && !m_figure->x.logarithmic ? 0 : place.x());
        *m_text += m_panel + ',' + part + ',' + name + ',' + x + ',' +
                   (namesY ? placeField(m_figure->y, place.y()) : numberField(place.y())) + ',' + numberField(value) +
                   '\n';
    }

    const Figure* m_figure;
    QByteArray m_panel;
    QByteArray* m_text;
};

} // namespace

QByteArray plottedNumbersOf(const Figure& figure)
{
    QByteArray text = "panel,part,name,x,y,value\n";
    for (const Figure& panel : figure.panels.empty() ? std::span(&figure, 1) : std::span(figure.panels)) {
        Writer writer(panel, text);
        writer.writeSeries();
        writer.writeDots();
        writer.writeCells();
    }
    return text;
}

} // namespace oddscope
