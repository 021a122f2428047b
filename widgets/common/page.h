#pragma once

#include "widgets/common/controls.h"

#include <QStackedLayout>

namespace oddscope {

enum class PageId : std::uint8_t { Data, Contexts, Train, Explore, Report, Verdicts };

/// The frame of every page: a title row, then either the page's contents or a hint at what to do first.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(const QString& title);

    /// Labels that wrap would otherwise make a page as high as it would like to be, even beyond the window.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

signals:
    void pageRequested(oddscope::PageId page);

protected:
    /// What follows the title. Add controls, and a stretch.
    [[nodiscard]] QHBoxLayout* header() const { return m_header; }
    [[nodiscard]] QVBoxLayout* body() const { return m_body; }

    /// Adds a button that leads on to `page` at the end of the header.
    void addNextButton(const QString& text, PageId page);
    /// Shows `text` and a button to the Train page in place of the body, or the body again if `text` is empty.
    void showHint(const QString& text, bool offersTraining = true);

private:
    QHBoxLayout* m_header = new QHBoxLayout;
    QStackedLayout* m_stack = new QStackedLayout;
    QVBoxLayout* m_body;
    QPushButton* m_toTrain = makeButton("goToTrain", tr("Go to Train"), {}, Look::Primary);
    QLabel* m_hint = makeParagraph({}, Look::Muted);
};

} // namespace oddscope
