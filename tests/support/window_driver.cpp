#include "tests/support/window_driver.h"

#include "core/detectors/registry.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTimer>

namespace oddscope::testing {

TemporaryHome::TemporaryHome()
{
    qputenv("HOME", path().toUtf8());
    qputenv("XDG_CONFIG_HOME", filePath("config").toUtf8());
    qputenv("XDG_CACHE_HOME", filePath("cache").toUtf8());
    qputenv("XDG_DATA_HOME", filePath("data").toUtf8());
    QCoreApplication::setOrganizationName("oddscope");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, filePath("config"));
    applySavedTheme();
}

WindowDriver::WindowDriver(const std::vector<Example>& examples) : m_window(examples)
{
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowExposed(&m_window)) {
        throw Error("The window did not open.");
    }
}

QString WindowDriver::label(const QString& name) const
{
    const auto* label = visible<QLabel>(name);
    return label != nullptr ? label->text() : QString();
}

QString WindowDriver::cell(const QString& view, int row, int column) const
{
    return get<QAbstractItemView>(view).model()->index(row, column).data().toString();
}

void dropOn(QWidget& target, const QString& path)
{
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(target.rect().center(), Qt::CopyAction, &mime, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(&target, &enter);
    QDropEvent drop(target.rect().center(), Qt::CopyAction, &mime, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(&target, &drop);
}

void WindowDriver::drop(const QString& path)
{
    dropOn(m_window, path);
}

void WindowDriver::open(const QString& path)
{
    drop(path);
    static_cast<void>(get<QWidget>("navigation"));
}

void WindowDriver::goTo(PageId page) const
{
    clickCell("navigation", static_cast<int>(page));
}

void WindowDriver::click(const QString& name) const
{
    QWidget& widget = reach(name);
    const bool isCheckBox = qobject_cast<QCheckBox*>(&widget) != nullptr;
    QTest::mouseClick(&widget, Qt::LeftButton, {}, isCheckBox ? QPoint(8, widget.height() / 2) : QPoint());
}

void WindowDriver::clickCell(const QString& view, int row, int column) const
{
    auto& items = get<QAbstractItemView>(view);
    const QModelIndex index = items.model()->index(row, column);
    if (!index.isValid()) {
        throw Error("\"" + view.toStdString() + "\" has no such cell.");
    }
    items.scrollTo(index);
    QTest::mouseClick(items.viewport(), Qt::LeftButton, {}, items.visualRect(index).center());
}

void WindowDriver::type(const QString& name, const QString& text) const
{
    QWidget& widget = reach(name);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
}

void WindowDriver::choose(const QString& name, const QString& text) const
{
    click(name);
    const auto& combo = get<QComboBox>(name);
    const int row = combo.findText(text, Qt::MatchContains);
    if (row < 0) {
        throw Error("\"" + name.toStdString() + "\" does not offer \"" + text.toStdString() + "\".");
    }
    QAbstractItemView* list = combo.view();
    const QPoint place = list->visualRect(combo.model()->index(row, 0)).center();
    // A list that has just opened ignores a click until the mouse has moved or been pressed in it.
    QMouseEvent move(QEvent::MouseMove, place, list->viewport()->mapToGlobal(place), Qt::NoButton, Qt::NoButton, {});
    QApplication::sendEvent(list->viewport(), &move);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, place);
    if (combo.currentIndex() != row) {
        throw Error("\"" + name.toStdString() + "\" did not take the click.");
    }
}

void WindowDriver::chooseFromMenu(const QStringList& texts)
{
    QWidget* holder = m_window.menuBar();
    for (const QString& text : texts) {
        const QList<QAction*> actions = holder != nullptr ? holder->actions() : QList<QAction*>();
        const auto found = std::ranges::find_if(actions, [&text](const QAction* action) {
            return action->isEnabled() && action->text().remove('&').contains(text);
        });
        if (found == actions.end()) {
            throw Error("The menu does not offer \"" + text.toStdString() + "\".");
        }
        const auto* menu = qobject_cast<QMenu*>(holder);
        QMenu* next = (*found)->menu();
        QTest::mouseClick(
            holder, Qt::LeftButton, {},
            (menu != nullptr ? menu->actionGeometry(*found) : m_window.menuBar()->actionGeometry(*found)).center());
        holder = next != nullptr && eventually([next] { return next->isVisible(); }) ? next : nullptr;
    }
}

void WindowDriver::chooseTab(const QString& name, const QString& text) const
{
    auto& bar = get<QTabBar>(name);
    for (int tab = 0; tab < bar.count(); ++tab) {
        if (bar.tabText(tab) == text) {
            QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(tab).center());
            return;
        }
    }
    throw Error("There is no tab \"" + text.toStdString() + "\".");
}

void WindowDriver::explore(const QString& data, const std::vector<std::string>& methods, int seedCount)
{
    open(data);
    TrainingRequest request = briefRequest(methods, {{"steps", "640"}});
    request.seedCount = seedCount;
    document().train(request, "cpu");
    if (!eventually([&] { return document().currentRuns().size() == methods.size() * seedCount; })) {
        throw Error("The runs did not finish.");
    }
    goTo(PageId::Explore);
    if (!eventually([this] { return label("inspectedFacts").contains("Score"); })) {
        throw Error("No sample was selected.");
    }
}

void WindowDriver::answerFileDialog(const QString& button, const QString& path) const
{
    bool isAnswered = false;
    QTimer answering;
    QObject::connect(&answering, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            isAnswered = true;
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    answering.start(5);
    click(button);
    if (!eventually([&isAnswered] { return isAnswered; })) {
        throw Error("\"" + button.toStdString() + "\" asked for no file.");
    }
}

void WindowDriver::saveThrough(const QString& button, const QString& path) const
{
    answerFileDialog(button, path);
    if (!eventually([&path] { return QFile::exists(path); })) {
        throw Error("\"" + button.toStdString() + "\" saved nothing.");
    }
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // A combo box's list leaves the offscreen platform without an active window.
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window)) {
        throw Error("The window is not active.");
    }
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
}

void WindowDriver::typeBriefSettings(const QString& steps) const
{
    if (get<QCheckBox>("method auto").isChecked()) {
        click("method auto");
    }
    for (const auto& [key, value] : briefRequest({"cande-onehot"}, {{"steps", steps.toStdString()}}).changes) {
        type("setting " + QString::fromStdString(key), QString::fromStdString(value));
    }
}

QStringList WindowDriver::clippedTexts() const
{
    QTest::qWait(10); // Layouts settle over a few turns.
    QStringList texts;
    for (const QWidget* widget : m_window.findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString();
        bool isCut = !QRect(0, 0, 1280, 720).contains(QRect(widget->mapTo(&m_window, QPoint()), widget->size()));
        bool scrolls = false;
        for (const QWidget* part = widget; !part->isWindow(); part = part->parentWidget()) {
            isCut = isCut || !part->parentWidget()->rect().contains(part->geometry());
            scrolls = scrolls || qobject_cast<const QAbstractScrollArea*>(part) != nullptr;
        }
        if (widget->isVisible() && widget->window() == &m_window && !text.isEmpty() && isCut && !scrolls) {
            texts << text;
        }
    }
    return texts;
}

void WindowDriver::testModelOf(const QString& view) const
{
    QAbstractItemModel* model = get<QAbstractItemView>(view).model();
    new QAbstractItemModelTester(model, model);
}

QWidget& WindowDriver::reach(const QString& name) const
{
    auto& widget = get<QWidget>(name);
    if (!eventually([&widget] { return widget.isEnabled(); })) {
        throw Error("\"" + name.toStdString() + "\" is disabled.");
    }
    for (QWidget* parent = &widget; parent != nullptr; parent = parent->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(parent)) {
            scroller->ensureWidgetVisible(&widget);
        }
    }
    return widget;
}

void moveMouse(FigureView& view, QPointF pixel, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent move(QEvent::MouseMove, pixel, view.mapToGlobal(pixel), Qt::NoButton, buttons, modifiers);
    QApplication::sendEvent(&view, &move);
}

void dragThrough(FigureView& view, const QList<QPointF>& pixels, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(&view, Qt::LeftButton, modifiers, pixels.front().toPoint());
    for (const QPointF& pixel : pixels.mid(1)) {
        moveMouse(view, pixel, Qt::LeftButton, modifiers);
    }
    QTest::mouseRelease(&view, Qt::LeftButton, modifiers, pixels.back().toPoint());
}

void turnWheel(FigureView& view, QPointF pixel, int notches)
{
    QWheelEvent wheel(pixel, view.mapToGlobal(pixel), {}, {0, 120 * notches}, Qt::NoButton, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&view, &wheel);
}

QPointF settledPixelOf(const FigureView& view, QPointF place)
{
    QCoreApplication::processEvents();
    return view.pixelOf(place);
}

} // namespace oddscope::testing
