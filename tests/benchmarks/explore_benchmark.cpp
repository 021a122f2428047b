// Usage: explore_benchmark PROJECT
// Works the Explore page while other runs train, and prints `name milliseconds` lines. The project needs a run.

#include "core/numeric/error.h"
#include "core/numeric/random.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/window_driver.h"
#include "widgets/explore/map/case_scatter.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/marker_view.h"
#include "widgets/plot/scatter_view.h"
#include "widgets/samples/picture_view.h"
#include "widgets/samples/sample_grid.h"
#include "widgets/samples/sample_picture.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QElapsedTimer>
#include <QEvent>
#include <QImage>
#include <QMap>
#include <QTest>

#include <algorithm>
#include <iostream>
#include <tuple>

#include <numbers>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

constexpr int frameCount = 120;

/// Times an action up to the end of a widget's next painting.
class FrameTimer : public QObject {
public:
    explicit FrameTimer(QWidget& widget) { widget.installEventFilter(this); }

    /// Prints the median and the slowest of `act(frame)`.
    void measure(const std::string& name, const std::function<void(int)>& act, int count = frameCount)
    {
        std::vector<double> times;
        for (int frame = 0; frame < count; ++frame) {
            runFor(4);
            QElapsedTimer clock;
            clock.start();
            m_isPainted = false;
            act(frame);
            runUntil([this] { return m_isPainted; });
            times.push_back(millisecondsOf(clock));
        }
        std::ranges::sort(times);
        report((name + "_median").c_str(), times[times.size() / 2]);
        report((name + "_slowest").c_str(), times.back());
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_isPainted = m_isPainted || event->type() == QEvent::Paint;
        return false;
    }

private:
    bool m_isPainted = false;
};

/// Around the middle of a widget, once in all frames.
QPointF onCircle(const QWidget& widget, int frame, double radius)
{
    const double angle = 2 * std::numbers::pi * frame / frameCount;
    return widget.rect().center() + (radius * QPointF(std::cos(angle), std::sin(angle)));
}

void panZoomAndLasso(const std::string& name, ScatterView& scatter)
{
    QWidget* canvas = &scatter;
    FrameTimer timer(*canvas);
    QTest::mousePress(canvas, Qt::LeftButton);
    timer.measure(name + "_pan", [&](int frame) { moveMouse(scatter, onCircle(*canvas, frame, 30)); });
    QTest::mouseRelease(canvas, Qt::LeftButton);
    // In as far as thumbnails, and out again.
    timer.measure(name + "_zoom",
                  [&](int frame) { turnWheel(scatter, canvas->rect().center(), frame % 30 < 15 ? 1 : -1); });
    QTest::mousePress(canvas, Qt::LeftButton, Qt::ShiftModifier, onCircle(*canvas, -3, 100).toPoint());
    timer.measure(name + "_lasso", [&](int frame) {
        moveMouse(scatter, onCircle(*canvas, frame, 100), Qt::LeftButton, Qt::ShiftModifier);
    });
}

class PlainScatter : public ScatterView {
public:
    PlainScatter() : ScatterView("plain") {}

protected:
    [[nodiscard]] QString describeDot(std::size_t /*index*/) const override { return {}; }
};

/// The figure's dots, each many times over and shaken.
void millionDots(Figure figure, QSize size)
{
    const std::size_t own = figure.dots.size();
    const auto [left, right] = figure.x.range.value_or(std::pair(0.0, 1.0));
    Random random(0, "million");
    while (figure.dots.size() < 1'000'000) {
        figure.dots.push_back(figure.dots[figure.dots.size() % own]);
        figure.dots.back().place += QPointF(random.normal(), random.normal()) * (right - left) / 100;
    }
    figure.pictureOfDot = [](std::size_t /*dot*/) { return QImage(28, 28, QImage::Format_RGB32); };
    PlainScatter scatter;
    scatter.resize(size);
    scatter.setFigure(std::move(figure));
    scatter.show();
    runFor(200);
    panZoomAndLasso("million", scatter);
}

void dragThresholds(WindowDriver& ui)
{
    ui.chooseTab("views", "Overview");
    ui.choose("show", "Flagged");
    for (const char* name : {"distributions", "roc"}) {
        auto& view = ui.get<MarkerView>(name);
        runUntil([&] { return !view.figure().markers.empty(); });
        runFor(100);
        QTest::mousePress(&view, Qt::LeftButton, {}, view.pixelOf(view.figure().markers[0].place).toPoint());
        FrameTimer(*ui.get<QAbstractItemView>("gallery").viewport()).measure(name, [&](int frame) {
            moveMouse(view, onCircle(view, frame, 80));
        });
        QTest::mouseRelease(&view, Qt::LeftButton);
    }
}

void selectSamples(WindowDriver& ui)
{
    ui.choose("show", "All");
    ui.clickCell("gallery", 0);
    for (const auto& [name, tab, picture] : {std::tuple("why", "Why", "input"),
                                             {"what_if", "What if", "whatIfOwn"},
                                             {"nearest", "Nearest", "nearestOwn"}}) {
        ui.chooseTab("inspectorTabs", tab);
        auto& view = ui.get<PictureView>(picture);
        auto& gallery = ui.get<SampleGrid>("gallery");
        FrameTimer(view).measure(
            name,
            [&](int /*frame*/) {
                QTest::keyClick(&gallery, Qt::Key_Right);
                const QImage wanted = pictureOf(ui.document().dataset(), gallery.selectedTile()->item.sample);
                runUntil([&] { return view.picture() == wanted; });
                view.update();
            },
            30);
    }
}

void explore(const QString& project)
{
    const TemporaryHome home;
    WindowDriver ui;
    const StallMeter ticker; // Its timer keeps the waits short.
    ui.open(project);
    ui.document().train({.methods = {"ae"}, .changes = {{"steps", "1000000"}}, .seedCount = 2}, "cpu");
    runUntil([&] { return ui.document().jobs().status().running > 0; });

    ui.chooseTab("views", "Map");
    auto& map = ui.get<CaseScatter>("map");
    QElapsedTimer clock;
    clock.start();
    ui.click("mapTraining");
    runUntil([&] { return !map.cases().empty(); });
    report("map", millisecondsOf(clock));
    report("dots", static_cast<double>(map.cases().size()));
    runFor(200);
    const Figure figure = map.figure();
    panZoomAndLasso("map", map);
    clock.start();
    QTest::mouseRelease(&map, Qt::LeftButton, Qt::ShiftModifier);
    runUntil([&] { return ui.visible<QWidget>("group") != nullptr; });
    report("lasso_listed", millisecondsOf(clock));

    // All of them in the gallery, which otherwise has only the test samples.
    QTest::keyClick(&map, Qt::Key_Home);
    QTest::keyClick(&map, Qt::Key_A, Qt::ControlModifier);
    runUntil([&] { return ui.get<SampleGrid>("gallery").tiles().size() == map.cases().size(); });
    dragThresholds(ui);
    selectSamples(ui);

    millionDots(figure, map.size());
    if (ui.document().jobs().status().running == 0) {
        throw Error("The training ended before the measurements did.");
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    explore(QApplication::arguments().value(1));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
