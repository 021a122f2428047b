#include "widgets/figures/context_matrices.h"

#include "core/numeric/points.h"
#include "widgets/common/captions.h"
#include "widgets/common/controls.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/samples/sample_view.h"

#include <algorithm>

namespace oddscope {
namespace {

/// `sentence` takes the names of the row and the column, and the value.
Figure matrixFigure(const Points& cells, const QStringList& names, const std::pair<QString, QString>& labels,
                    const std::function<QString(float)>& write, const QString& sentence)
{
    return {.x = cellAxis(labels.first, cells.width, names),
            .y = cellAxis(labels.second, cells.width, names),
            .heatmap = {.cells = cells,
                        .scale = ColourScale::ofSizes(cells.values),
                        .write = write,
                        .describe =
                            [=](std::size_t row, std::size_t column) {
                                return sentence.arg(names[static_cast<qsizetype>(row)],
                                                    names[static_cast<qsizetype>(column)], write(cells[row][column]));
                            }},
            .rowHeight = std::max(13.0, 150.0 / static_cast<double>(cells.width))};
}

Figure withoutFilm()
{
    return {.message = QObject::tr("This run has no FiLM.\nChoose a run of CANDE, or the DGP with FiLM.")};
}

} // namespace

Figure crossScoreMatrix(const ContextComparison& comparison, const QStringList& names)
{
    if (comparison.scoredPerContext == 0) {
        return {.message =
                    QObject::tr("There are too many pairs of contexts to score.\nWhat if does it for one sample.")};
    }
    return matrixFigure(comparison.crossScores, names, {QObject::tr("Scored under"), QObject::tr("Samples of")},
                        describeScore, QObject::tr("Samples of %1 under %2: %3"));
}

Figure discriminatorMatrix(const ContextComparison& comparison, const QStringList& names)
{
    if (comparison.confusion.size() == 0) {
        return {.message = QObject::tr("This run has no discriminator to ask. Choose a run\nof Discriminator, CANDE "
                                       "embedding or CANDE contrast.")};
    }
    return matrixFigure(comparison.confusion, names, {QObject::tr("Named"), QObject::tr("Samples of")}, percentText,
                        QObject::tr("Samples of %1 named %2: %3"));
}

Figure distanceMatrix(const ContextComparison& comparison, const QStringList& names)
{
    if (comparison.conditioning.layers.empty()) {
        return withoutFilm();
    }
    return matrixFigure(
        comparison.distances, names, {}, [](float distance) { return QString::number(distance, 'f', 2); },
        QObject::tr("From %1 to %2: %3"));
}

Figure filmMatrix(const std::vector<FilmLayer>& layers, const QStringList& names, std::size_t part)
{
    if (part / 2 >= layers.size()) {
        return withoutFilm();
    }
    const bool isGamma = part % 2 == 0;
    const Points& cells = isGamma ? layers[part / 2].gamma : layers[part / 2].beta;
    // A DGP's gammas are positive, and leave an input as it is at 1.
    const float centre = isGamma && std::ranges::min(cells.values) > 0 ? 1 : 0;
    return {.x = cellAxis(QObject::tr("Unit"), cells.width),
            .y = cellAxis({}, cells.size(), names),
            .heatmap = {.cells = cells,
                        .scale = ColourScale::around(centre, cells.values),
                        .describe = [cells, names](std::size_t row, std::size_t unit) {
                            return QObject::tr("%1, unit %2: %3")
                                .arg(names[static_cast<qsizetype>(row)], QString::number(unit),
                                     describeScore(cells[row][unit]));
                        }}};
}

} // namespace oddscope
