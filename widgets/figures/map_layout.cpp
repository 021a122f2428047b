#include "widgets/figures/map_layout.h"

#include "core/detectors/projection.h"
#include "core/detectors/registry.h"
#include "core/numeric/ids.h"
#include "core/numeric/points.h"
#include "core/numeric/tsne.h"
#include "widgets/common/captions.h"
#include "widgets/figures/colouring.h"
#include "widgets/theme/theme.h"

#include <algorithm>

namespace oddscope {
namespace {

constexpr int stepsPerFrame = 10;
constexpr std::size_t mostLabelledMeans = 16;

/// `places` has the cases, and then the means of `contexts`.
Figure figureOf(const Points& places, const std::vector<ContextId>& contexts, const Experiment& experiment)
{
    Figure figure{.x = {.isBare = true}, .y = {.isBare = true}};
    figure.dots.resize(places.size() - contexts.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
        const QPointF place(places[index][0], places[index][1]);
        if (index < figure.dots.size()) {
            figure.dots[index].place = place;
            continue;
        }
        const ContextId context = contexts[index - figure.dots.size()];
        figure.markers.push_back(
            {.place = place,
             .colour = contextColour(context),
             .shape = Figure::Marker::Shape::Cross,
             .label = contexts.size() <= mostLabelledMeans ? experiment.contexts()[context.index()].name : QString()});
    }
    fitAxesToDots(figure);
    return figure;
}

} // namespace

MapLayout layOutMap(Detector& detector, const Experiment& experiment, const RunRecord& record, LayoutRequest request,
                    LayoutMailbox* mailbox, JobControl& control)
{
    const std::vector<Space> spaces = spacesOf(detector, experiment.dataset->samples);
    if (!request.isSpaceChosen || !std::ranges::contains(spaces, request.map.space)) {
        // Separate autoencoders have no space in common.
        const bool areSeparate =
            methodNamed(record.spec.method).isReference && !request.map.context && experiment.contexts().size() > 1;
        request.map.space = areSeparate ? Space::Input : spaces.front();
    }
    // No more than fill 256 MB, which only very wide inputs reach.
    const std::size_t width = detector.embed(request.map.space, experiment.dataset->samples, {}, control).means.width;
    request.map.mostCases = std::min({request.tsneSeed ? mostTsnePoints : request.map.mostCases, request.map.mostCases,
                                      (std::size_t{1} << 26U) / width});
    SampleMap map = mapSamples(detector, experiment, record, request.map, control);
    MapLayout layout{.spaces = spaces,
                     .space = request.map.space,
                     .cases = std::make_shared<const std::vector<ScoredCase>>(map.cases),
                     .candidateCount = map.candidateCount};
    if (map.cases.empty()) {
        layout.figure.message = QObject::tr("This context has no test samples.\nShow the training samples too.");
        return layout;
    }

    // The means are laid out as further points.
    const auto [contexts, means] =
        experiment.contexts().size() > 1 ? contextMeansOf(map) : decltype(contextMeansOf(map))();
    Points& points = map.placement.means;
    points.values.append_range(means.values);
    if (!request.tsneSeed) {
        const Components components = principalComponents(points, 2);
        layout.figure = figureOf(components.points, contexts, experiment);
        layout.figure.x.label = QObject::tr("Component 1, %1 of the variance").arg(percentText(components.shares[0]));
        layout.figure.y.label = QObject::tr("Component 2, %1").arg(percentText(components.shares[1]));
        return layout;
    }
    const Points places = layOutByTsne(points, *request.tsneSeed, control, [&, &contexts = contexts](const Tsne& tsne) {
        layout.steps = tsne.stepsTaken();
        if (mailbox != nullptr && layout.steps % stepsPerFrame == 1) {
            layout.figure = figureOf(tsne.layout(), contexts, experiment);
            mailbox->post(layout);
        }
    });
    layout.figure = figureOf(places, contexts, experiment);
    return layout;
}

} // namespace oddscope
