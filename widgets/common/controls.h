#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>

namespace oddscope {

/// The spacing grid, in pixels.
constexpr int smallGap = 8;
constexpr int gap = 12;
constexpr int pageMargin = 16;

/// The looks that resources/style.qss defines.
enum class Look : std::uint8_t { Plain, Display, Title, Heading, Muted, Card, Drop, Error, Note, Primary, Cell, Quiet };

void setLook(QWidget* widget, Look look);

/// Its text is never read as markup, so it is safe for names that users chose.
QLabel* makeLabel(const QString& text, Look look = Look::Plain);
/// A label that wraps.
QLabel* makeParagraph(const QString& text, Look look = Look::Plain);
/// `name` is the object name, by which tests and accessibility tools find it.
QPushButton* makeButton(const QString& name, const QString& text, const QString& icon = {}, Look look = Look::Plain);
/// Without a caption. `label` is its tool tip, and its name for accessibility tools.
QComboBox* makeCombo(const QString& name, const QString& label);
/// With an icon alone. `label` is as for makeCombo().
QPushButton* makeIconButton(const QString& name, const QString& label, const QString& icon);
/// Adds a labelled combo box to `row`.
QComboBox* addCombo(QBoxLayout* row, const QString& name, const QString& label);
/// Leaves the box alone if it has these already, for its list may be open.
void setItems(QComboBox& combo, const QStringList& items);
QTabBar* makeTabBar(const QString& name, const QStringList& titles);
/// The wheel then changes it only while it has the focus.
void ignorePassingWheel(QWidget* field);
/// Labels are of one width in every form, so that forms line up. The wheel scrolls past `field` unless it has focus.
void addFormRow(QFormLayout* form, const QString& label, QWidget* field);
/// A table that selects single rows and has no grid.
QTableView* makeTable(const QString& name, QAbstractItemModel* model);
void setUpTable(QTableView* table, const QString& name, QAbstractItemModel* model);

/// The local files and folders of a drag. If there are any, it accepts the event as a copy.
QStringList takeDroppedPaths(QDropEvent& event);

/// A framed panel with an optional heading. Add its contents to body().
class Card : public QFrame {
public:
    explicit Card(const QString& heading = {});

    [[nodiscard]] QVBoxLayout* body() const { return m_body; }

private:
    QVBoxLayout* m_body;
};

/// An error or a note in place. It is hidden while it has no text.
class Notice : public QLabel {
public:
    Notice(const QString& name, Look look);

    /// An error also goes into the log.
    void say(const QString& text);

private:
    bool m_isError;
};

} // namespace oddscope
