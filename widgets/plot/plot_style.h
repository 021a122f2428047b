#pragma once

#include "core/data/context_scheme.h"
#include "widgets/plot/colour_scale.h"
#include "widgets/plot/figure.h"

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPainterPath>
#include <QPen>

#include <QFontMetricsF>

namespace oddscope {

/// Measures and draws single lines of plain text.
class Lettering {
public:
    /// The size of the text in a file's units, which is that on a usual screen.
    static constexpr double unitsPerEm = 11.33;

    /// As the font is on the screen.
    explicit Lettering(const QFont& font, double scale = 1) : m_font(font), m_metrics(font), m_scale(scale) {}
    /// Its measures depend on no screen and no resolution.
    static Lettering forFiles(const QString& family);

    [[nodiscard]] Lettering bold() const;
    [[nodiscard]] const QFont& font() const { return m_font; }
    [[nodiscard]] double height() const { return m_scale * m_metrics.height(); }
    [[nodiscard]] double widthOf(const QString& text) const
    {
        return m_scale * m_metrics.horizontalAdvance(printable(text));
    }
    [[nodiscard]] QString elided(const QString& text, double width) const;
    /// `side` is the side of the text that lies at `anchor`, before it is turned by `degrees`.
    void draw(QPainter& painter, QPointF anchor, Qt::Alignment side, const QString& text, const QColor& colour,
              double degrees = 0) const;

private:
    static QString printable(QString text);

    QFont m_font;
    QFontMetricsF m_metrics;
    double m_scale;
};

/// All about a figure's look that is not in the Figure.
struct PlotStyle {
    Lettering lettering;
    QColor background;
    QColor text;
    /// Of ticks and axis labels.
    QColor labels;
    QColor axes;
    QColor grid;
    /// Pixels for each unit, in what is drawn as an image.
    double pixelRatio = 1;
    bool isForFile = false;
    /// Lines differ by their dashes and dots by their shapes too, and colour scales run from dark to light.
    bool readsInGrey = false;

    static PlotStyle ofScreen(double pixelRatio);
    static PlotStyle forFiles(const QString& family, double pixelRatio, bool readsInGrey);

    /// The colour's position among those of the figure's series, which picks its pattern and its shape.
    [[nodiscard]] static std::size_t rankOf(const Figure& figure, QRgb colour);
    [[nodiscard]] QPen penOf(const Figure& figure, const Figure::Series& series) const;
    /// Around the origin, with a radius of about 1. A novel sample is a diamond, and nothing else is.
    [[nodiscard]] QPainterPath shapeOf(const Figure& figure, QRgb colour, Role role) const;
    [[nodiscard]] ColourScale scaleFor(const ColourScale& scale) const;
};

void fillShape(QPainter& painter, const QPainterPath& shape, QPointF centre, double radius, const QColor& colour);

} // namespace oddscope
