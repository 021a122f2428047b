#pragma once

#include "app/main_window.h"
#include "app/workbench.h"
#include "tests/support/fixtures.h"
#include "widgets/plot/figure_view.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>

namespace oddscope::testing {

/// Points the home folder, and so the settings and the project library, at a temporary one while it lives.
class TemporaryHome : public QTemporaryDir {
public:
    TemporaryHome();
};

/// Works the real window with mouse and key events. A member throws Error if a user could not do the same.
class WindowDriver {
public:
    explicit WindowDriver(const std::vector<Example>& examples = {});

    [[nodiscard]] MainWindow& window() { return m_window; }
    [[nodiscard]] Document& document() { return m_window.workbench()->document(); }

    /// The visible widget of that name, or null.
    template <typename Widget>
    [[nodiscard]] Widget* visible(const QString& name) const
    {
        const QList<Widget*> all = m_window.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    /// Waits for the widget to show.
    template <typename Widget>
    [[nodiscard]] Widget& get(const QString& name) const
    {
        if (!eventually([&] { return visible<Widget>(name) != nullptr; })) {
            throw Error("Nothing named \"" + name.toStdString() + "\" is visible.");
        }
        return *visible<Widget>(name);
    }

    /// The text of a label, or empty if it is hidden.
    [[nodiscard]] QString label(const QString& name) const;
    [[nodiscard]] QString cell(const QString& view, int row, int column) const;

    void drop(const QString& path);
    /// Drops `path` and waits for its project.
    void open(const QString& path);
    void goTo(PageId page) const;
    void click(const QString& name) const;
    void clickCell(const QString& view, int row, int column = 0) const;
    /// Replaces the text of a line edit or spin box.
    void type(const QString& name, const QString& text) const;
    /// Opens a combo box and clicks the first item that contains `text`.
    void choose(const QString& name, const QString& text) const;
    /// Clicks a menu and then its items, each the first that contains its text.
    void chooseFromMenu(const QStringList& texts);
    void chooseTab(const QString& name, const QString& text) const;
    /// Opens `data`, trains the methods briefly, and goes to the Explore page.
    void explore(const QString& data, const std::vector<std::string>& methods, int seedCount = 1);
    /// Clicks a button that asks for a file or a folder, and names `path`.
    void answerFileDialog(const QString& button, const QString& path) const;
    /// The same, and waits until that is there.
    void saveThrough(const QString& button, const QString& path) const;
    /// To whichever widget has the focus, after the window's shortcuts.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// On the Train page: unticks the automatic method, and types briefRequest()'s settings for CANDE.
    void typeBriefSettings(const QString& steps = "320") const;
    /// The texts of the labels and buttons that a window of 1280 x 720 cuts off, outside of what scrolls.
    [[nodiscard]] QStringList clippedTexts() const;
    /// Fails the test if the view's model ever breaks Qt's rules.
    void testModelOf(const QString& view) const;

private:
    [[nodiscard]] QWidget& reach(const QString& name) const;

    MainWindow m_window;
};

void dropOn(QWidget& target, const QString& path);

/// Moves the pointer within a figure, with the left button down or with none.
void moveMouse(FigureView& view, QPointF pixel, Qt::MouseButtons buttons = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
/// Presses at the first pixel, and releases at the last.
void dragThrough(FigureView& view, const QList<QPointF>& pixels, Qt::KeyboardModifiers modifiers = {});
void turnWheel(FigureView& view, QPointF pixel, int notches);
/// The pixel of a place, once the widgets are laid out.
QPointF settledPixelOf(const FigureView& view, QPointF place);

} // namespace oddscope::testing
