#pragma once

#include "core/project/decisions.h"
#include "widgets/common/controls.h"
#include "widgets/document/document.h"
#include "widgets/export/sheet_view.h"
#include "widgets/plot/figure.h"

#include <QEvent>
#include <QImage>
#include <QLabel>
#include <QObject>
#include <QPlainTextEdit>
#include <QPushButton>

#include <functional>
#include <memory>

namespace oddscope {

/// One pinned figure: its picture, its caption, and what can be done with it.
class PinCard : public Card {
    Q_OBJECT

public:
    PinCard(Document& document, QString id);

    /// `number` counts from 1.
    void display(const Pin& pin, int number, bool isLast);
    /// Null while it is being drawn.
    void setFigure(const std::shared_ptr<const Figure>& figure, const QImage& picture);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void change(const QString& action, const std::function<void(Pin&)>& edit);
    /// By one place, up for -1 and down for 1.
    void shift(int direction);
    void keepCaption();
    void openExport();

    Document* m_document;
    QString m_id;
    std::shared_ptr<const Figure> m_figure;
    SheetView* m_view = new SheetView("pinPicture");
    QLabel* m_number = makeLabel({}, Look::Heading);
    QPlainTextEdit* m_caption = new QPlainTextEdit;
    QPushButton* m_export = makeButton("pinExport", tr("Layout and export…"), "export");
    QPushButton* m_up = makeIconButton("pinUp", tr("Move up"), "up");
    QPushButton* m_down = makeIconButton("pinDown", tr("Move down"), "down");
};

} // namespace oddscope
