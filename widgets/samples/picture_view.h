#pragma once

#include "widgets/samples/sample_picture.h"

#include <QWidget>

namespace oddscope {

/// One picture, as large as fits, with a colour bar beside it.
class PictureView : public QWidget {
    Q_OBJECT

public:
    explicit PictureView(const QString& name);

    /// A null picture leaves the view blank. A scale without colours has no bar.
    void setPicture(QImage picture, ColourScale scale);
    [[nodiscard]] const QImage& picture() const { return m_picture; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    ColourScale m_scale;
};

} // namespace oddscope
