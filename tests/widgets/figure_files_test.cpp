#include "core/data/context_scheme.h"
#include "core/data/files.h"
#include "core/experiment/text_table.h"
#include "core/numeric/random.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"
#include "widgets/export/export_layout.h"
#include "widgets/export/sheet.h"
#include "widgets/plot/clipping.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/plot_layout.h"
#include "widgets/plot/plot_style.h"
#include "widgets/samples/sample_picture.h"

#include <QFile>
#include <QImage>
#include <QLineF>
#include <QPolygonF>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QTransform>
#include <QXmlStreamReader>

#include <algorithm>
#include <array>

#include "widgets/plot/axis_scale.h"
#include "widgets/theme/theme.h"
#include <unistd.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

constexpr const char* awkwardName = "<b>=1+1 & 50%_x";
constexpr QRgb red = 0xffff0000;

Figure curves()
{
    return {.x = {.label = "Across"},
            .y = {.label = "Up"},
            .series = {{.name = awkwardName, .colour = seriesColour(1), .points = {{0, 0}, {0.5, 0.75}, {1, 1}}},
                       {.name = "=1+1", .colour = seriesColour(2), .points = {{0, 0.5}, {1, 0.25}}}}};
}

Figure cloud(std::size_t count, const std::function<QRgb(std::size_t)>& colourOf)
{
    Figure figure{.x = {.range = {{-3, 3}}}, .y = {.range = {{-3, 3}}}};
    Random random(0, "cloud");
    for (std::size_t index = 0; index < count; ++index) {
        figure.dots.push_back({.place = {random.uniform(-3, 3), random.uniform(-3, 3)},
                               .spread = {},
                               .colour = colourOf(index),
                               .role = index % 7 == 0 ? Role::Novel : Role::Normal});
    }
    return figure;
}

/// As poppler, librsvg and Qt show the files at 200 dpi.
std::array<QImage, 3> rendered(const Shell& shell, const Sheet& sheet)
{
    for (const FigureFormat format : {FigureFormat::Pdf, FigureFormat::Svg, FigureFormat::Png}) {
        writeFile(shell.filePath("f." + figureSuffixes().at(static_cast<int>(format))), sheet.bytesAs(format));
    }
    shell.tool("pdftoppm -r 200 -png -singlefile f.pdf pdf && rsvg-convert -d 200 -p 200 -b white f.svg -o svg.png");
    return {QImage(shell.filePath("pdf.png")), QImage(shell.filePath("svg.png")), QImage(shell.filePath("f.png"))};
}

/// Around all pixels that pass, in shares of the image.
QRectF boundsOf(const QImage& image, const std::function<bool(QRgb)>& passes)
{
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            bounds |= passes(image.pixel(x, y)) ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()).mapRect(QRectF(bounds));
}

bool isReddish(QRgb pixel)
{
    return qRed(pixel) > qGreen(pixel) + 40;
}

} // namespace

class FigureFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatHasTheSizeAndKeepsItsText()
    {
        const Shell shell;
        const std::array images =
            rendered(shell, Sheet(curves(), {.width = 85, .height = 60, .dpi = 200, .title = "Größe"}));
        // 85 mm are 240.9 points, and Qt writes whole ones.
        VERIFY_CONTAINS(shell.tool("pdfinfo f.pdf").simplified(), "Page size: 241 x 170 pts");
        const QStringList fonts = shell.script("pdffonts f.pdf").lines().mid(2);
        QCOMPARE(fonts.filter(QRegularExpression("^Inter.* yes +(yes|no) +yes ")).size(), 2);
        QCOMPARE(fonts.size(), 2);
        for (const QString text : {awkwardName, "=1+1\n", "Across", "Größe", "0.4"}) {
            VERIFY_CONTAINS(shell.tool("pdftotext f.pdf -"), text);
        }
        QCOMPARE(shell.script("pdfimages -list f.pdf").lines().size(), 2);

        QXmlStreamReader svg(readFile(shell.filePath("f.svg")));
        QVERIFY(svg.readNextStartElement());
        QCOMPARE(svg.attributes().value("width"), u"85mm");
        QStringList texts;
        while (!svg.atEnd()) {
            texts << (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text" ? svg.readElementText()
                                                                                                : QString());
        }
        QVERIFY(!svg.hasError() && texts.contains(awkwardName) && texts.contains("=1+1"));

        QCOMPARE(images[2].dotsPerMeterX(), qRound(200 / 0.0254));
        const auto coarse = [](const QImage& image) {
            return image.scaled(60, 42, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        for (const QImage& image : images) {
            QCOMPARE_LE(std::abs(image.width() - (85 * 200 / 25.4)), 1);
            const QImage one = coarse(image);
            const QImage other = coarse(images[2]);
            for (int pixel = 0; pixel < 60 * 42; ++pixel) {
                QCOMPARE_LT(
                    std::abs(qGray(one.pixel(pixel % 60, pixel / 60)) - qGray(other.pixel(pixel % 60, pixel / 60))),
                    40);
            }
        }
    }

    void theNumbersAreThosePlottedAndNamesAreNoFormulas()
    {
        Figure figure = curves();
        figure.series.front().points.resize(1);
        QCOMPARE(
            Sheet(figure, {}).bytesAs(FigureFormat::Csv),
            forSpreadsheets(
                "panel,part,name,x,y,value\n,line,<b>=1+1 & 50%_x,0,0,\n,line,'=1+1,0,0.5,\n,line,'=1+1,1,0.25,\n"));
        const Figure matrix{.x = cellAxis({}, 2, {"=a", "b"}),
                            .y = cellAxis({}, 1, {"@c"}),
                            .heatmap = {.cells = {.width = 2, .values = {-1.5, 2}},
                                        .scale = ColourScale::ofSizes(std::array{0.0F, 1.0F})}};
        QVERIFY(Sheet(matrix, {}).bytesAs(FigureFormat::Csv).endsWith(",cell,,'=a,'@c,-1.5\n,cell,,b,'@c,2\n"));
    }

    void aZoomThatALogarithmicAxisCannotShowIsDropped()
    {
        Figure figure = curves();
        figure.y = {.range = {{0.1, 10}}, .logarithmic = true, .hasMargin = false};
        figure.zoom = {{0.2, 0}, {0.4, 1}};
        QCOMPARE(AxisScale::of(figure, Qt::Vertical).low, 0.1);
        QCOMPARE(AxisScale::of(figure, Qt::Horizontal).low, 0.2);
    }

    void aZoomedPlotStaysBetweenItsAxes_data()
    {
        QTest::addColumn<int>("dotCount");
        QTest::newRow("as shapes") << 2000;
        QTest::newRow("as an image") << 90'000;
    }
    void aZoomedPlotStaysBetweenItsAxes()
    {
        QFETCH(int, dotCount);
        Figure figure = cloud(dotCount, [](std::size_t /*index*/) { return red; });
        figure.zoom = {{-1, -1}, {1, 1}};
        figure.legend = Figure::noLegend;
        std::ranges::for_each(std::span(figure.dots).first(300), [](Figure::Dot& dot) { dot.spread = {0.7, 0.7}; });
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(red);
        figure.backdrop = {{.area = {-9, -9, 18, 18}, .image = picture}};
        const Shell shell;
        const ExportLayout layout{.height = 60, .dpi = 200};

        figure.series = {{.colour = red,
                          .points = {{-3, -2.5}, {3, 2.9}, {-3, 0.3}},
                          .band = QPolygonF({{-3, -3}, {3, -2}, {0, 3}})}};
        figure.markers = {{.place = {1.05, 0}, .colour = red}};
        const PlotStyle style = PlotStyle::forFiles(layout.font, 1, false);
        const QSizeF units = QSizeF(layout.width, layout.height) * Lettering::unitsPerEm / layout.pointSize * 72 / 25.4;
        const QRectF axes = QTransform::fromScale(1 / units.width(), 1 / units.height())
                                .mapRect(PlotLayout::of(figure, {{}, units}, style).area);

        for (const QImage& image : rendered(shell, Sheet(figure, layout))) {
            const QRectF inked = boundsOf(image, isReddish);
            QVERIFY(inked.width() > 0.98 * axes.width());
            QVERIFY(axes.adjusted(-0.005, -0.007, 0.005, 0.007).contains(inked));
        }
    }

    void aClippedLineIsTheLineWithinTheBox()
    {
        Random random(0, "lines");
        const QRectF box(-1, -1, 2, 2);
        for (int trial = 0; trial < 500; ++trial) {
            const QLineF line(random.normal(), random.normal(), random.normal(), random.normal());
            double inside = 0;
            for (int step = 0; step < 1000; ++step) {
                inside += box.contains(line.pointAt((step + 0.5) / 1000)) ? line.length() / 1000 : 0;
            }
            const QList<QPolygonF> pieces = lineWithin(QPolygonF({line.p1(), line.p2()}), box);
            QCOMPARE_LT(
                std::abs((pieces.isEmpty() ? 0 : QLineF(pieces[0].front(), pieces[0].back()).length()) - inside), 0.01);
        }
    }

    void aDenseMapIsSmallAndItsTextIsText()
    {
        // Evenly spread and of mixed colours, which packs worse than any real map.
        const Figure figure = cloud(70'000, [](std::size_t index) { return seriesColour(index % 10).rgb(); });
        const Shell shell;
        for (const double width : {85, 178}) {
            const QByteArray pdf = Sheet(figure, {.width = width}).bytesAs(FigureFormat::Pdf);
            QCOMPARE_LT(pdf.size(), 1'000'000);
            writeFile(shell.filePath("f.pdf"), pdf);
            VERIFY_CONTAINS(shell.tool("pdfimages -list f.pdf").simplified(), " image ");
            VERIFY_CONTAINS(shell.tool("pdftotext f.pdf -"), "novel");
        }
    }

    void theSelectionShowsOnlyWhenAskedFor()
    {
        const Figure plain = cloud(50, [](std::size_t /*index*/) { return red; });
        Figure selected = plain;
        selected.ringed = QPointF();
        selected.dots[3].isFaded = true;
        QCOMPARE(Sheet(selected, {}).image(400), Sheet(plain, {}).image(400));
        QVERIFY(Sheet(selected, {.showsSelection = true}).image(400) != Sheet(plain, {}).image(400));
    }

    void thePrintThemeNeedsNoColour()
    {
        Figure figure;
        for (std::size_t index = 0; index < 7; ++index) {
            figure.series.push_back({.name = "a", .colour = seriesColour(index)});
        }
        const PlotStyle style = PlotStyle::forFiles("Inter", 1, true);
        for (const Figure::Series& one : figure.series) {
            for (const Figure::Series& other : std::span(figure.series).first(&one - figure.series.data())) {
                QVERIFY(style.penOf(figure, one).dashPattern() != style.penOf(figure, other).dashPattern());
                QVERIFY(style.shapeOf(figure, one.colour.rgb(), Role::Normal) !=
                        style.shapeOf(figure, other.colour.rgb(), Role::Normal));
            }
        }
        const ColourScale residuals = style.scaleFor(ColourScale::around(0, std::array{1.0F}));
        QCOMPARE_GT(qGray(residuals.colourOf(0.5)), qGray(residuals.colourOf(0)) + 20);
        QCOMPARE_GT(qGray(residuals.colourOf(0)), qGray(residuals.colourOf(-0.5)) + 30);
    }

    void aReadOnlyFileStaysAsItWas()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("f.pdf");
        writeFile(path, "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::ReadOther));
        QVERIFY(QFile::setPermissions(folder.path(), QFile::Permissions(0x7777)));
        // Nothing is read-only to root.
        const bool isRoot = getuid() == 0;
        QVERIFY(!isRoot || setresuid(65'534, 65'534, 0) == 0);
        const QString error = errorOf([&] { writeFile(path, "new"); });
        QVERIFY(!isRoot || setresuid(0, 0, 0) == 0);
        VERIFY_CONTAINS(error, path + ": cannot be written");
        QCOMPARE(readFile(path), "old");
    }
};

QTEST_MAIN(FigureFilesTest)
#include "figure_files_test.moc"
