#pragma once

#include "widgets/export/export_layout.h"
#include "widgets/plot/figure.h"

#include <QImage>
#include <QPainter>

#include <cstdint>

namespace oddscope {

enum class FigureFormat : std::uint8_t { Pdf, Svg, Png, Csv };

/// The endings of the files, by FigureFormat.
const QStringList& figureSuffixes();

/// A figure at its size on paper. It depends on no screen, theme or locale, and may be used on any thread.
class Sheet {
public:
    /// Throws Error if it would have too many pixels.
    Sheet(Figure figure, const ExportLayout& layout);

    [[nodiscard]] const Figure& figure() const { return m_figure; }
    [[nodiscard]] QSizeF millimetres() const { return m_millimetres; }

    void paint(QPainter& painter, const QRectF& target) const;
    /// So many pixels wide.
    [[nodiscard]] QImage image(int width) const;
    [[nodiscard]] QByteArray bytesAs(FigureFormat format) const;

private:
    [[nodiscard]] QByteArray pdf() const;
    [[nodiscard]] QByteArray svg() const;
    [[nodiscard]] QByteArray png() const;

    Figure m_figure;
    ExportLayout m_layout;
    double m_unitsPerMillimetre;
    QSizeF m_millimetres;
};

} // namespace oddscope
