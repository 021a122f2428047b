#include "widgets/verdicts/timeline.h"

#include "core/data/context_scheme.h"
#include "core/experiment/verdicts/judge.h"
#include "core/experiment/verdicts/verdict_feed.h"
#include "widgets/figures/threshold_figures.h"
#include "widgets/plot/figure.h"
#include "widgets/samples/sample_view.h"
#include "widgets/verdicts/judging.h"

#include <QDateTime>
#include <QHash>

#include <algorithm>

#include "widgets/common/captions.h"
#include "widgets/export/figure_menu.h"
#include "widgets/theme/theme.h"

namespace oddscope {

Timeline::Timeline(const VerdictList& list) : ScatterView("timeline"), m_list(&list)
{
    setAccessibleName(tr("Score over time"));
    FigureMenu::addTo(*this, nullptr, [] { return FigureRecipe(); });
}

void Timeline::display(const ModelFile& model, ContextId context, int current)
{
    const std::vector<VerdictEntry>& entries = m_list->entries();
    m_rows.clear();
    for (int row = 0; row < std::ssize(entries); ++row) {
        if (entries[row].verdict->context == context) {
            m_rows.push_back(row);
        }
    }
    if (m_rows.empty()) {
        setFigure({.message = tr("The scores appear here.")});
        ringRow(-1);
        return;
    }
    // Each file's place in the order of the names, counted in samples.
    QHash<const Finding*, double> starts;
    double count = 1;
    std::vector<QDateTime> times;
    for (const FindingPointer& finding : m_list->findings()) {
        if (std::ranges::contains(finding->verdicts, context, &Verdict::context)) {
            starts[finding.get()] = std::exchange(count, count + static_cast<double>(finding->batch.groups.size()));
            times.push_back(finding->time);
        }
    }
    const auto [earliest, latest] = std::ranges::minmax(times);
    // Files that were copied together say nothing about time.
    const bool isOverTime = earliest.secsTo(latest) >= 1 && !entries[m_rows.front()].finding->batch.input.holdsRows;
    const QDateTime origin = earliest.date().startOfDay();

    const float threshold = model.thresholds[context.index()].value;
    Figure figure{.x = {.label = isOverTime ? tr("Time of the file") : tr("Sample, in order"),
                        .timeOrigin = isOverTime ? origin : QDateTime()},
                  .legend = Figure::besidePlot};
    std::vector<float> scores{threshold};
    for (const int row : m_rows) {
        const auto& [finding, verdict] = entries[row];
        const double x = isOverTime ? static_cast<double>(origin.msecsTo(finding->time)) / 1000
                                    : starts[finding] + static_cast<double>(verdict->sample.index());
        scores.push_back(verdict->score);
        figure.dots.push_back({.place = {x, verdict->score},
                               .spread = {},
                               .colour = verdict->isNovel ? flaggedColour : passedColour,
                               .role = verdict->isNovel ? Role::Novel : Role::Normal});
    }
    const auto [first, last] =
        std::ranges::minmax(figure.dots, {}, [](const Figure::Dot& dot) { return dot.place.x(); });
    const double margin = std::max(0.5, 0.02 * (last.place.x() - first.place.x()));
    const std::pair range(first.place.x() - margin, last.place.x() + margin);
    figure.x.range = range;
    figure.y = scoreAxis(tr("Score"), std::move(scores), 0);
    figure.series = {{.name = tr("Threshold %1").arg(describeScore(threshold)),
                      .colour = seriesColour(0),
                      .line = Figure::Series::Line::Dashed,
                      .points = {{range.first, threshold}, {range.second, threshold}}}};
    const bool isSameView = figure.x.range == this->figure().x.range && figure.y.range == this->figure().y.range;
    setFigure(std::move(figure), isSameView ? Zoom::Keep : Zoom::Reset);
    ringRow(current);
}

void Timeline::ringRow(int current)
{
    const auto found = std::ranges::find(m_rows, current);
    markDot(found != m_rows.end() ? std::optional<std::size_t>(found - m_rows.begin()) : std::nullopt);
}

QString Timeline::describeDot(std::size_t index) const
{
    const VerdictEntry& entry = m_list->entries()[m_rows[index]];
    return entry.name() + '\n' + tr("Score %1").arg(describeScore(entry.verdict->score));
}

} // namespace oddscope
