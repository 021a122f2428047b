#include "widgets/train/loss_figure.h"

#include "widgets/theme/theme.h"

#include <QObject>

namespace oddscope {
namespace {

/// More points than this add nothing on screen and slow the drawing.
constexpr std::size_t mostPoints = 300;

Figure::Series validationSeries(const LossCurve& curve, const QStringList& contexts)
{
    if (curve.context) {
        return {.name = contexts.value(static_cast<qsizetype>(curve.context->index())),
                .colour = contextColour(*curve.context)};
    }
    if (curve.network == LossCurve::Network::Discriminator) {
        return {.name = QObject::tr("Discriminator, cross-entropy"), .colour = seriesColour(0)};
    }
    return {.name = QObject::tr("Autoencoder, squared error"), .colour = theme().accent};
}

} // namespace

Figure lossFigure(const std::vector<LossCurve>& curves, const QStringList& contexts)
{
    Figure figure{.x = {.label = QObject::tr("Step")},
                  .y = {.label = QObject::tr("Loss (dashed: training)"), .logarithmic = true}};
    for (const LossCurve& curve : curves) {
        Figure::Series validation = validationSeries(curve, contexts);
        if (curves.size() > mostNamedCurves) {
            validation.name.clear();
        }
        Figure::Series training{.colour = validation.colour, .line = Figure::Series::Line::Dashed};
        const std::size_t stride = (curve.points.size() / mostPoints) + 1;
        for (std::size_t i = (curve.points.size() - 1) % stride; i < curve.points.size(); i += stride) {
            const LossPoint& point = curve.points[i];
            // A logarithmic axis has no 0.
            constexpr double least = 1e-12;
            validation.points << QPointF(static_cast<double>(point.step), std::max(point.validation, least));
            training.points << QPointF(static_cast<double>(point.step), std::max(point.training, least));
        }
        if (!curve.points.empty()) {
            figure.series.insert(figure.series.end(), {training, validation});
        }
    }
    return figure;
}

} // namespace oddscope
