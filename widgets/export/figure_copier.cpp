#include "widgets/export/figure_copier.h"

#include "widgets/export/sheet.h"

#include <QGuiApplication>
#include <QImage>
#include <QMap>
#include <QMimeData>

#include <QClipboard>

namespace oddscope {

void FigureCopier::copy(std::function<Figure(JobControl&)> draw, const ExportLayout& layout)
{
    request(
        [draw = std::move(draw), layout](JobControl& control) {
            const Sheet sheet(draw(control), layout);
            const QByteArray png = sheet.bytesAs(FigureFormat::Png);
            return std::pair(QImage::fromData(png),
                             QMap<QString, QByteArray>{{"image/png", png},
                                                       {"image/svg+xml", sheet.bytesAs(FigureFormat::Svg)},
                                                       {"application/pdf", sheet.bytesAs(FigureFormat::Pdf)}});
        },
        [this](const std::pair<QImage, QMap<QString, QByteArray>>& forms) {
            auto* contents = new QMimeData;
            contents->setImageData(forms.first);
            for (const auto& [type, bytes] : forms.second.asKeyValueRange()) {
                contents->setData(type, bytes);
            }
            QGuiApplication::clipboard()->setMimeData(contents);
            emit copied();
        });
}

} // namespace oddscope
