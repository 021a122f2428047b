#include "widgets/export/sheet.h"

#include "core/data/failure.h"
#include "core/experiment/text_table.h"
#include "widgets/export/plotted_numbers.h"
#include "widgets/plot/figure_painter.h"
#include "widgets/plot/plot_layout.h"
#include "widgets/plot/plot_style.h"

#include <QBuffer>
#include <QIODevice>
#include <QPageLayout>
#include <QPageSize>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

constexpr double mostPixels = 150e6;

/// Of panels, only those that have a label get the new one.
void relabel(Figure& figure, Figure::Axis Figure::* axis, const std::optional<QString>& label)
{
    QString& own = (figure.*axis).label;
    own = label.value_or(own);
    for (Figure& panel : figure.panels) {
        QString& shown = (panel.*axis).label;
        shown = shown.isEmpty() ? shown : label.value_or(shown);
    }
}

/// A font belongs to the thread that measures with it, so each use makes its own style.
PlotStyle styleOf(const ExportLayout& layout, double unitsPerMillimetre)
{
    return PlotStyle::forFiles(layout.font, layout.dpi / ExportLayout::millimetresPerInch / unitsPerMillimetre,
                               layout.readsInGrey);
}

} // namespace

const QStringList& figureSuffixes()
{
    static const QStringList suffixes{"pdf", "svg", "png", "csv"};
    return suffixes;
}

Sheet::Sheet(Figure figure, const ExportLayout& layout)
    : m_figure(std::move(figure)),
      m_layout(layout),
      m_unitsPerMillimetre(Lettering::unitsPerEm / layout.pointSize * 72 / ExportLayout::millimetresPerInch),
      m_millimetres(layout.width, layout.height)
{
    m_figure.title = layout.title;
    m_figure.legend = layout.legend.value_or(m_figure.legend);
    relabel(m_figure, &Figure::x, layout.xLabel);
    relabel(m_figure, &Figure::y, layout.yLabel);
    if (!layout.showsSelection) {
        m_figure.ringed.reset();
        std::ranges::for_each(m_figure.dots, [](Figure::Dot& dot) { dot.isFaded = false; });
    }
    if (layout.height == 0) {
        const double units =
            naturalHeightOf(m_figure, layout.width * m_unitsPerMillimetre, styleOf(layout, m_unitsPerMillimetre));
        m_millimetres.setHeight(
            std::clamp(std::ceil(units / m_unitsPerMillimetre), ExportLayout::smallestSide, ExportLayout::largestSide));
    }
    if (m_millimetres.width() * m_millimetres.height() * std::pow(layout.dpi / ExportLayout::millimetresPerInch, 2) >
        mostPixels) {
        fail(QObject::tr("At %1 dpi this figure would have over the limit of %2 million pixels. Lower the resolution.")
                 .arg(layout.dpi)
                 .arg(mostPixels / 1e6));
    }
}

void Sheet::paint(QPainter& painter, const QRectF& target) const
{
    const QRectF bounds({}, m_millimetres * m_unitsPerMillimetre);
    const PlotStyle style = styleOf(m_layout, m_unitsPerMillimetre);
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(target.width() / bounds.width(), target.height() / bounds.height());
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.fillRect(bounds, style.background);
    paintFigure(painter, m_figure, bounds, style);
    painter.restore();
}

QImage Sheet::image(int width) const
{
    QImage image(width, qRound(width * m_millimetres.height() / m_millimetres.width()), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint(painter, image.rect());
    return image;
}

QByteArray Sheet::bytesAs(FigureFormat format) const
{
    switch (format) {
    case FigureFormat::Pdf:
        return pdf();
    case FigureFormat::Svg:
        return svg();
    case FigureFormat::Png:
        return png();
    case FigureFormat::Csv:
        break;
    }
    return forSpreadsheets(plottedNumbersOf(m_figure));
}

QByteArray Sheet::pdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Oddscope " ODDSCOPE_VERSION);
    writer.setPageLayout(
        {QPageSize(m_millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    paint(painter, QRect(0, 0, writer.width(), writer.height()));
    painter.end();
    return buffer.data();
}

QByteArray Sheet::svg() const
{
    constexpr int dotsPerMillimetre = 100;
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(qRound(dotsPerMillimetre * ExportLayout::millimetresPerInch));
    generator.setSize((m_millimetres * dotsPerMillimetre).toSize());
    generator.setViewBox(QRectF({}, m_millimetres * m_unitsPerMillimetre));
    QPainter painter(&generator);
    painter.setFont(Lettering::forFiles(m_layout.font).font());
    paint(painter, generator.viewBoxF());
    painter.end();
    // The font is named, not embedded, so a reader without it should at least get its kind. Qt also writes a group for
    // every change of its painter's state, most of them empty.
    static const QRegularExpression family(R"re(font-family="([^"]*)")re");
    static const QRegularExpression needless(R"(<g [^>]*>\s*</g>\s*|<title>.*</title>\s*|<desc>.*</desc>\s*)");
    return QString(buffer.data())
        .remove(needless)
        .replace(family, R"(font-family="'\1', Helvetica, Arial, sans-serif")")
        .toUtf8();
}

QByteArray Sheet::png() const
{
    QImage picture = image(qRound(m_millimetres.width() * m_layout.dpi / ExportLayout::millimetresPerInch));
    picture.setDotsPerMeterX(qRound(1000 * m_layout.dpi / ExportLayout::millimetresPerInch));
    picture.setDotsPerMeterY(picture.dotsPerMeterX());
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace oddscope
