#pragma once

#include <QImage>
#include <QPaintEvent>

#include <QWidget>

namespace oddscope {

/// A picture of a sheet, as large as fits.
class SheetView : public QWidget {
    Q_OBJECT

public:
    explicit SheetView(const QString& name);

    /// The message shows in place of a null picture.
    void setPicture(QImage picture, const QString& message = {});
    [[nodiscard]] const QImage& picture() const { return m_picture; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    QString m_message;
};

} // namespace oddscope
