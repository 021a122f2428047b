#include "widgets/figures/loss_figure.h"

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
    return {.name = QObject::tr("Autoencoder, squared error"), .colour = emphasisColour};
}

Figure likelihoodFigure(const LossCurve& curve)
{
    Figure::Series bound{.name = QObject::tr("ELBO"), .colour = emphasisColour, .line = Figure::Series::Line::Bold};
    Figure::Series training{.name = QObject::tr("Log-likelihood"), .colour = seriesColour(3)};
    Figure::Series validation{
        .name = QObject::tr("The same, held out"), .colour = seriesColour(3), .line = Figure::Series::Line::Dashed};
    Figure::Series divergence{.name = QObject::tr("KL divergence"), .colour = seriesColour(9)};
    for (const LossPoint& point : curve.points) {
        const auto step = static_cast<double>(point.step);
        training.points << QPointF(step, -point.training);
        validation.points << QPointF(step, -point.validation);
        if (point.divergence) {
            bound.points << QPointF(step, -point.training - *point.divergence);
            divergence.points << QPointF(step, *point.divergence);
        }
    }
    Figure figure{.x = {.label = QObject::tr("Step")},
                  .y = {.label = QObject::tr("Nats a row")},
                  .series = {bound, training, validation, divergence},
                  .legend = Qt::AlignBottom | Qt::AlignRight};
    std::erase_if(figure.series, [](const Figure::Series& series) { return series.points.isEmpty(); });
    return figure;
}

} // namespace

bool isOfLikelihood(const std::vector<LossCurve>& curves)
{
    return !curves.empty() && curves.front().network == LossCurve::Network::Likelihood;
}

Figure precisionFigure(const std::vector<TestPoint>& points)
{
    Figure figure{.x = {.label = QObject::tr("Step")},
                  .y = {.label = QObject::tr("Average precision")},
                  .series = {{.colour = emphasisColour, .tag = QObject::tr("average precision")}}};
    for (const TestPoint& point : points) {
        if (point.averagePrecision) {
            figure.series.front().points << QPointF(static_cast<double>(point.step), *point.averagePrecision);
        }
    }
    if (figure.series.front().points.isEmpty()) {
        figure.message = QObject::tr("It appears as a network trains,\nif some test rows are novel.");
    }
    return figure;
}

Figure lossFigure(const std::vector<LossCurve>& curves, const QStringList& contexts)
{
    if (isOfLikelihood(curves)) {
        return likelihoodFigure(curves.front());
    }
    Figure figure{.x = {.label = QObject::tr("Step")},
                  .y = {.label = QObject::tr("Loss (fine dashes: training)"), .logarithmic = true}};
    for (const LossCurve& curve : curves) {
        Figure::Series validation = validationSeries(curve, contexts);
        const QString name = validation.name;
        validation.tag = name + QObject::tr(", validation");
        if (curves.size() > mostNamedCurves) {
            validation.name.clear();
        }
        Figure::Series training{
            .colour = validation.colour, .line = Figure::Series::Line::Dashed, .tag = name + QObject::tr(", training")};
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
