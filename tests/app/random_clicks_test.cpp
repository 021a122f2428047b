#include "core/data/files.h"
#include "core/data/protocol.h"
#include "core/experiment/experiment.h"
#include "core/experiment/run_result.h"
#include "core/experiment/training/training_request.h"
#include "core/numeric/job_control.h"
#include "core/numeric/random.h"
#include "core/project/decisions.h"
#include "core/project/project_store.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"
#include "tests/support/window_driver.h"
#include "widgets/common/page.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QDialog>
#include <QPointer>
#include <QTest>
#include <QTimer>
#include <QWidgetList>

#include <array>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

void chooseInPopup(Random& random)
{
    if (const QPointer<QWidget> popup = QApplication::activePopupWidget()) {
        const auto* list = popup->findChild<QAbstractItemView*>();
        QWidget* target = list != nullptr ? list->viewport()->parentWidget() : popup.data();
        for (std::size_t count = random.below(5); count > 0; --count) {
            QTest::keyClick(target, Qt::Key_Down);
        }
        QTest::keyClick(target, Qt::Key_Return);
        if (!popup.isNull()) {
            popup->close();
        }
    }
}

/// A dialog's own event loop would hold up the test.
void declineDialog()
{
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        dialog->reject();
    }
}

void actAtRandom(WindowDriver& ui, Random& random)
{
    QWidgetList targets = ui.window().workbench()->findChildren<QWidget*>();
    targets.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->focusPolicy() == Qt::NoFocus ||
               widget->size().isEmpty();
    });
    QWidget* target = targets[static_cast<qsizetype>(random.below(targets.size()))];
    if (const auto* area = qobject_cast<QAbstractScrollArea*>(target)) {
        target = area->viewport();
    }
    const auto anywhere = [&] {
        return QPoint(static_cast<int>(random.below(target->width() + 1)),
                      static_cast<int>(random.below(target->height() + 1)));
    };
    constexpr std::array keys{Qt::Key_Down,   Qt::Key_Up,     Qt::Key_Right, Qt::Key_Space,
                              Qt::Key_Return, Qt::Key_Escape, Qt::Key_C,     Qt::Key_Delete};
    const QPointer<QWidget> alive(target);
    switch (random.below(12)) {
    case 0:
        ui.goTo(static_cast<PageId>(random.below(6)));
        break;
    case 1:
        ui.goTo(PageId::Explore);
        break;
    case 2:
        random.below(3) > 0 ? ui.document().undoStack().undo() : ui.document().undoStack().redo();
        break;
    case 3:
        QTest::keyClick(target, keys.at(random.below(keys.size())));
        break;
    case 4:
        QTest::mousePress(target, Qt::LeftButton, {}, anywhere());
        if (!alive.isNull()) {
            QTest::mouseMove(target, anywhere());
            QTest::mouseRelease(target, Qt::LeftButton, {}, anywhere());
        }
        break;
    default:
        QTest::mouseClick(target, Qt::LeftButton, {}, anywhere());
    }
}

} // namespace

/// ODDSCOPE_SEED gives other clicks.
class RandomClicksTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowAndTheProjectOutlastThemDuringTraining()
    {
        for (const QString kind : {"images", "sounds", "table.csv"}) {
            const TemporaryHome home;
            ToyImages().writeTo(home.filePath("images"));
            writeFiles(home.filePath("sounds"), machineFiles());
            writeFile(home.filePath("table.csv"), pumpTable().replace("pump,", "context,"));
            Random random(qEnvironmentVariableIntValue("ODDSCOPE_SEED"), kind.toStdString());
            auto ui = std::make_unique<WindowDriver>();
            ui->explore(home.filePath(kind), {"cande-embed-32", "dgp-film"});
            const ProjectStore store = ui->document().experiment().store;
            // Two, since a choice can open a dialog, and a timer does not interrupt itself.
            QTimer choosing;
            choosing.callOnTimeout([&random] { chooseInPopup(random); });
            choosing.start(20);
            QTimer declining;
            declining.callOnTimeout(declineDialog);
            declining.start(40);
            TrainingRequest request = briefRequest({"cande-onehot", "vae-1"});
            for (int turn = 0; turn < 500; ++turn) {
                // New settings for the data open the project again.
                QVERIFY(eventually([&] {
                    return QApplication::activePopupWidget() == nullptr &&
                           (ui->visible<QWidget>("navigation") != nullptr ||
                            ui->visible<QWidget>("cancelOpening") == nullptr);
                }));
                if (ui->visible<QWidget>("navigation") == nullptr) {
                    ui->press(Qt::Key_1, Qt::ControlModifier);
                }
                if (ui->document().jobs().status().running == 0) {
                    ++request.firstSeed;
                    ui->document().train(request, "cpu");
                }
                actAtRandom(*ui, random);
                QTest::qWait(static_cast<int>(random.below(10)));
            }
            choosing.stop();
            const Protocol last = ui->document().protocol();
            ui.reset();
            JobControl control;
            QVERIFY(openExperiment(store.folder(), control).protocol() == last);
            QVERIFY(listRuns(store, control).damaged.isEmpty());
            readDecisions(store);
        }
    }
};

QTEST_MAIN(RandomClicksTest)
#include "random_clicks_test.moc"
