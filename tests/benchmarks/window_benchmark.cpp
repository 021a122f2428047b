// Usage: window_benchmark comparison|journey|open DATA
// Works the window on that data, and prints `name milliseconds` lines.

#include "tests/support/window_driver.h"

#include "core/detectors/engine.h"
#include "tests/benchmarks/timing.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>

#include <iostream>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

double slowestScrollFrame(QAbstractItemView& grid)
{
    constexpr int frames = 300;
    QScrollBar* bar = grid.verticalScrollBar();
    double slowest = 0;
    for (int frame = 1; frame <= frames; ++frame) {
        QElapsedTimer clock;
        clock.start();
        bar->setValue(static_cast<int>(qint64{bar->maximum()} * frame / frames));
        QCoreApplication::processEvents();
        slowest = std::max(slowest, millisecondsOf(clock));
    }
    return slowest;
}

double slowestCancel(WindowDriver& ui)
{
    ui.goTo(PageId::Train);
    ui.type("seeds", "2");
    ui.click("train");
    runUntil([&] { return ui.document().jobs().status().running > 0; });
    double slowest = 0;
    for (const JobPointer& job : std::vector(ui.document().jobs().jobs())) {
        if (job->isOver()) {
            continue;
        }
        runUntil([&] { return job->state() != RunJob::State::Queued; });
        runFor(430);
        QElapsedTimer clock;
        clock.start();
        job->control().cancel();
        runUntil([&] { return job->isOver(); });
        slowest = std::max(slowest, millisecondsOf(clock));
    }
    return slowest;
}

void openAndScroll(WindowDriver& ui, const QString& data, StallMeter& meter)
{
    runFor(200);
    meter.takeLongest();

    QElapsedTimer clock;
    clock.start();
    ui.drop(data);
    runUntil([&] { return ui.visible<QWidget>("samples") != nullptr; });
    report("open", millisecondsOf(clock));
    runFor(600);
    report("stall_loading", meter.takeLongest());
    report("scroll_frame", slowestScrollFrame(ui.get<QAbstractItemView>("samples")));
}

/// With the automatic method: from the data to an explained sample, and through the latent space if there is one.
void journey(const QString& data)
{
    const TemporaryHome home;
    WindowDriver ui;
    StallMeter meter;
    openAndScroll(ui, data, meter);
    ui.goTo(PageId::Train);
    ui.click("method cande-onehot");
    if (ui.document().dataset().kind == DataKind::Table) {
        ui.click("method dgp-film");
    }
    QElapsedTimer clock;
    clock.start();
    meter.takeLongest();
    ui.click("train");
    ui.goTo(PageId::Explore);
    const auto isExplained = [&] {
        return ui.visible<QWidget>("clip") != nullptr || ui.visible<QWidget>("rowExplanation") != nullptr;
    };
    runUntil(isExplained);
    report("to_explanation", millisecondsOf(clock));
    report("stall_training", meter.takeLongest());
    if (ui.document().dataset().kind != DataKind::Table) {
        return;
    }

    runUntil([&] { return ui.document().currentRuns().size() == 2; });
    ui.choose("run", "DGP");
    clock.start();
    ui.chooseTab("views", "Latent space");
    runUntil([&] { return !ui.label("decodedAt").isEmpty(); });
    report("latent_map", millisecondsOf(clock));
    runFor(200);
    auto& scatter = ui.get<FigureView>("latent");
    QWidget* canvas = &scatter;
    QTest::mousePress(canvas, Qt::LeftButton);
    runFor(200);
    constexpr int moves = 40;
    clock.start();
    for (int move = 1; move <= moves; ++move) {
        const QString before = ui.label("decodedAt");
        moveMouse(scatter, canvas->rect().center() - QPoint(5 * move, move));
        runUntil([&] { return ui.label("decodedAt") != before; });
    }
    report("decode", millisecondsOf(clock) / moves);
}

void comparison(const QString& data)
{
    const TemporaryHome home;
    auto ui = std::make_unique<WindowDriver>();
    StallMeter meter;
    openAndScroll(*ui, data, meter);

    meter.takeLongest();
    for (const PageId page : {PageId::Contexts, PageId::Explore, PageId::Report, PageId::Train}) {
        ui->goTo(page);
        runFor(200);
    }
    report("stall_first_visit", meter.takeLongest());
    ui->click("paperComparison");
    runFor(100);
    QElapsedTimer clock;
    clock.start();
    ui->click("train");
    for (int turn = 0; ui->document().currentRuns().size() < 7; ++turn) {
        ui->goTo(static_cast<PageId>((2 + (turn / 20)) % 5));
        runFor(100);
    }
    report("seven_methods", millisecondsOf(clock));
    report("stall_training", meter.takeLongest());
    report("cancel", slowestCancel(*ui));

    ui->click("train");
    runFor(1000);
    clock.start();
    ui.reset();
    report("quit", millisecondsOf(clock));
}

/// From the drop to the first page: the samples of new data, or an explained one of a project.
void open(const QString& path)
{
    const TemporaryHome home;
    WindowDriver ui;
    const StallMeter ticking;
    runFor(100);
    QElapsedTimer clock;
    clock.start();
    ui.drop(path);
    runUntil([&] { return ui.visible<QWidget>("samples") != nullptr || ui.label("inspectedFacts").contains("Score"); });
    report("open", millisecondsOf(clock));
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    const QMap<QString, void (*)(const QString&)> tasks{
        {"comparison", comparison}, {"journey", journey}, {"open", open}};
    // A user takes longer to pick the data than this takes.
    engine();
    tasks.value(QApplication::arguments().value(1), comparison)(QApplication::arguments().value(2));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
