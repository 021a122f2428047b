#include "widgets/explore/latent/latent_figure.h"

#include "widgets/samples/sample_picture.h"
#include "widgets/samples/sample_view.h"
#include "widgets/theme/theme.h"

#include <QObject>

namespace oddscope {
namespace {

constexpr int gridSide = 8;
constexpr std::size_t mostKeys = 12;

/// The colours in use, and for each shown case which one it has.
struct Colours {
    std::vector<std::pair<QString, QColor>> keys;
    std::function<std::size_t(const ScoredCase&)> keyOf;
};

/// By rank, since scores span orders of magnitude; the classes narrow towards the novel end.
Colours scoreColours(const LatentMap& map, const std::vector<std::size_t>& shown)
{
    std::vector<float> scores;
    std::ranges::transform(shown, std::back_inserter(scores),
                           [&map](std::size_t index) { return map.cases[index].score; });
    std::ranges::sort(scores);
    Colours colours;
    std::vector<float> limits;
    for (const auto& [share, colour] :
         {std::pair(0.0, 0x8fb3d9), {0.5, 0x5aa9a2}, {0.8, 0xd9b630}, {0.95, 0xe8762c}, {0.99, 0xc2183c}}) {
        limits.push_back(scores[static_cast<std::size_t>(share * static_cast<double>(scores.size()))]);
        colours.keys.emplace_back(QObject::tr("from %1").arg(describeScore(limits.back())), colour);
    }
    colours.keyOf = [limits](const ScoredCase& each) {
        return std::ranges::upper_bound(limits, each.score) - limits.begin() - 1;
    };
    return colours;
}

Colours coloursOf(const LatentMap& map, const std::vector<std::size_t>& shown, const Experiment& experiment,
                  const LatentLook& look)
{
    Colours colours;
    switch (look.colouring) {
    case LatentLook::Colouring::Score:
        return scoreColours(map, shown);
    case LatentLook::Colouring::Role:
        return {.keys = {{QObject::tr("Unlabelled"), seriesColour(0)},
                         {QObject::tr("Normal"), QColor(0x6699cc)},
                         {QObject::tr("Novel"), QColor(0xe8762c)}},
                .keyOf = [](const ScoredCase& each) { return static_cast<std::size_t>(each.role); }};
    case LatentLook::Colouring::Context:
        for (const Context& context : experiment.contexts()) {
            colours.keys.emplace_back(context.name, contextColour(ContextId(colours.keys.size())));
        }
        colours.keyOf = [](const ScoredCase& each) { return each.source.context.index(); };
        return colours;
    case LatentLook::Colouring::Column:
        break;
    }
    const Column& column = experiment.dataset->columns.at(look.column);
    for (int code = 0; code < column.values.size(); ++code) {
        colours.keys.emplace_back(column.caption(code), seriesColour(code + 1));
    }
    colours.keyOf = [&column](const ScoredCase& each) { return column.codeOf(each.source.sample); };
    return colours;
}

Figure::Axis axisOf(const Figure& figure, std::size_t dimension, double (QPointF::*coordinate)() const)
{
    const auto [low, high] = std::ranges::minmax(
        figure.dots, {}, [coordinate](const Figure::Dot& dot) { return (dot.place.*coordinate)(); });
    const double margin = std::max(1e-3, 0.03 * ((high.place - low.place).*coordinate)());
    return {.label = QObject::tr("Latent %1").arg(dimension + 1),
            .range = {{(low.place.*coordinate)() - margin, (high.place.*coordinate)() + margin}}};
}

} // namespace

Figure latentFigure(const LatentMap& map, const std::vector<std::size_t>& shown, const Experiment& experiment,
                    const LatentLook& look)
{
    Figure figure;
    if (shown.empty()) {
        return figure;
    }
    const Colours colours = coloursOf(map, shown, experiment, look);
    std::vector<bool> isUsed(colours.keys.size());
    for (const std::size_t index : shown) {
        const ScoredCase& each = map.cases[index];
        const auto pointIn = [&](const std::vector<float>& values) {
            return QPointF(values[(index * map.points.width) + look.across],
                           values[(index * map.points.width) + look.up]);
        };
        const std::size_t key = colours.keyOf(each);
        isUsed[key] = true;
        figure.dots.push_back({.place = pointIn(map.points.means),
                               .spread = look.showsUncertainty ? 2 * pointIn(map.points.deviations) : QPointF(),
                               .colour = colours.keys[key].second.rgb(),
                               .role = each.role});
    }
    for (std::size_t key = 0; key < isUsed.size(); ++key) {
        if (isUsed[key]) {
            figure.series.push_back({.name = colours.keys[key].first,
                                     .colour = colours.keys[key].second,
                                     .line = Figure::Series::Line::None});
        }
    }
    if (figure.series.size() > mostKeys) {
        figure.series.clear();
    }
    figure.x = axisOf(figure, look.across, &QPointF::x);
    figure.y = axisOf(figure, look.up, &QPointF::y);
    return figure;
}

std::vector<Figure::Picture> decodedGrid(Detector& detector, const Dataset& dataset, const Figure& figure,
                                         const LatentLook& look, const std::vector<float>& anchor, ContextId context)
{
    if (!figure.x.range || !figure.y.range) {
        return {};
    }
    const QRectF whole(QPointF(figure.x.range->first, figure.y.range->first),
                       QPointF(figure.x.range->second, figure.y.range->second));
    const QSizeF cell = whole.size() / gridSide;
    std::vector<Figure::Picture> pictures;
    std::vector<float> points;
    for (int row = 0; row < gridSide; ++row) {
        for (int column = 0; column < gridSide; ++column) {
            pictures.push_back(
                {.area = {whole.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell}, .image = {}});
            const auto point = points.insert(points.end(), anchor.begin(), anchor.end());
            point[static_cast<std::ptrdiff_t>(look.across)] = static_cast<float>(pictures.back().area.center().x());
            point[static_cast<std::ptrdiff_t>(look.up)] = static_cast<float>(pictures.back().area.center().y());
        }
    }
    auto picture = pictures.begin();
    for (const Reconstruction& decoded : detector.decode(dataset.samples, points, context)) {
        picture++->image = pictureOf(dataset, decoded.frames, ColourScale::ofSamples(dataset));
    }
    return pictures;
}

} // namespace oddscope
