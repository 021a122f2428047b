#include "widgets/figures/colouring.h"

#include "core/data/tables/table_column.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/ids.h"
#include "widgets/samples/sample_picture.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "widgets/common/captions.h"
#include "widgets/samples/sample_view.h"
#include "widgets/theme/theme.h"

namespace oddscope {
namespace {

using Value = std::function<float(const ScoredCase&)>;
using Cases = std::vector<ScoredCase>;

/// A class from each of the shares of the ranked values on, since values can span orders of magnitude.
Colours byRank(const Cases& cases, const Value& valueOf, const std::vector<std::pair<double, QRgb>>& classes,
               const std::function<QString(float)>& write)
{
    constexpr std::size_t mostRanked = 20'000;
    std::vector<float> values;
    for (std::size_t index = 0; index < cases.size(); index += (cases.size() / mostRanked) + 1) {
        values.push_back(valueOf(cases[index]));
    }
    std::erase_if(values, [](float value) { return std::isnan(value); });
    std::ranges::sort(values);
    Colours colours{.keys = {{QObject::tr("missing"), seriesColour(0)}}};
    std::vector<float> limits;
    for (const auto& [share, colour] : values.empty() ? decltype(classes){} : classes) {
        limits.push_back(values[static_cast<std::size_t>(share * static_cast<double>(values.size()))]);
        colours.keys.emplace_back(QObject::tr("from %1").arg(write(limits.back())), colour);
    }
    colours.keyOf = [limits, valueOf](const ScoredCase& each) -> std::size_t {
        const float value = valueOf(each);
        return std::isnan(value) || limits.empty()
                   ? 0
                   : std::upper_bound(limits.begin() + 1, limits.end(), value) - limits.begin();
    };
    return colours;
}

Colours byColumn(const Column& column)
{
    Colours colours{.keyOf = [&column](const ScoredCase& each) { return column.codeOf(each.source.sample); }};
    for (int code = 0; code < column.values.size(); ++code) {
        colours.keys.emplace_back(column.values[code].isEmpty() ? QObject::tr("missing") : column.caption(code),
                                  seriesColour(code + 1));
    }
    return colours;
}

Colours byTableColumn(const Dataset& dataset, std::size_t index, const Cases& cases)
{
    constexpr std::size_t mostNumberedClasses = 12;
    const TableColumn& column = dataset.table[index];
    const Value cellOf = [&dataset, index](const ScoredCase& each) {
        return dataset.samples.frames(each.source.sample)[index];
    };
    if (column.type == TableColumn::Type::Number &&
        (column.categories.empty() || column.categories.size() > mostNumberedClasses)) {
        return byRank(cases, cellOf,
                      {{0, 0x5b3a96}, {0.2, 0x3b6fb0}, {0.4, 0x21918c}, {0.6, 0x5ec962}, {0.8, 0xe0c81c}},
                      [&column](float cell) { return column.textOf(cell); });
    }
    Colours colours{.keys = {{QObject::tr("missing"), seriesColour(0)}}};
    QHash<float, std::size_t> keys;
    for (const auto& [cell, text] : column.categories) {
        keys[cell] = colours.keys.size();
        colours.keys.emplace_back(text, seriesColour(colours.keys.size()));
    }
    colours.keyOf = [keys, cellOf](const ScoredCase& each) { return keys.value(cellOf(each)); };
    return colours;
}

} // namespace

std::vector<Colouring> colouringsOf(const Dataset& dataset, const QStringList& contextNames,
                                    const std::vector<Threshold>& thresholds)
{

    const auto byContext = [&contextNames](const Cases&) {
        Colours colours{.keyOf = [](const ScoredCase& each) { return each.source.context.index(); }};
        for (const QString& name : contextNames) {
            colours.keys.emplace_back(name, contextColour(ContextId(colours.keys.size())));
        }
        return colours;
    };
    const auto byLabel = [](const Cases&) {
        return Colours{.keys = {{QObject::tr("No label"), seriesColour(0)},
                                {QObject::tr("Normal"), QColor(passedColour)},
                                {QObject::tr("Novel"), QColor(flaggedColour)}},
                       .keyOf = [](const ScoredCase& each) { return static_cast<std::size_t>(each.role); }};
    };
    const auto byScore = [](const Cases& cases) {
        return byRank(cases, &ScoredCase::score,
                      {{0, 0x8fb3d9}, {0.5, 0x5aa9a2}, {0.8, 0xd9b630}, {0.95, 0xe8762c}, {0.99, 0xc2183c}},
                      describeScore);
    };
    const auto byVerdict = [&thresholds](const Cases&) {
        return Colours{
            .keys = {{QObject::tr("Passed"), QColor(passedColour)}, {QObject::tr("Flagged"), QColor(flaggedColour)}},
            .keyOf = [&thresholds](const ScoredCase& each) {
                return thresholds[each.source.context.index()].flags(each.score) ? 1U : 0U;
            }};
    };
    std::vector<Colouring> all{
        {.id = "context", .name = QObject::tr("By context"), .colours = byContext},
        {.id = "label", .name = QObject::tr("Normal or novel"), .colours = byLabel},
        {.id = "score", .name = QObject::tr("By score"), .colours = byScore},
        {.id = "verdict", .name = QObject::tr("Flagged or passed"), .colours = byVerdict, .followsThresholds = true}};

    const QStringList names = columnNamesOf(dataset);
    for (std::size_t index = 0; std::cmp_less(index, names.size()); ++index) {
        const bool isTable = dataset.kind == DataKind::Table;
        if (!isTable || dataset.table[index].type != TableColumn::Type::Text) {
            all.push_back({.id = "column " + names[static_cast<qsizetype>(index)],
                           .name = QObject::tr("By %1").arg(names[static_cast<qsizetype>(index)]),
                           .colours = [&dataset, index, isTable](const Cases& cases) {
                               return isTable ? byTableColumn(dataset, index, cases) : byColumn(dataset.columns[index]);
                           }});
        }
    }
    return all;
}

QString usualColouring(const Experiment& experiment)
{
    // By class, unless that says no more than the shapes do.
    const Column* label = experiment.dataset->findColumn(experiment.protocol().scheme.labelColumn);
    if (label != nullptr && label->values.size() - label->values.count(QString()) > 2) {
        return "column " + label->name;
    }
    return experiment.contexts().size() > 1 ? "context" : "score";
}

void colourDots(Figure& figure, const SharedCases& cases, const Colouring& colouring,
                const std::shared_ptr<const Dataset>& dataset)
{
    constexpr std::ptrdiff_t mostKeys = 16;
    constexpr std::uint16_t unnamed = UINT16_MAX;
    const Colours colours = cases->empty() ? Colours() : colouring.colours(*cases);
    std::vector<std::optional<QRgb>> used(colours.keys.size());
    for (std::size_t index = 0; index < cases->size(); ++index) {
        const ScoredCase& each = (*cases)[index];
        const std::size_t key = colours.keyOf(each);
        std::optional<QRgb>& colour = used[key];
        if (!colour) {
            colour = colours.keys[key].second.rgb();
        }
        figure.dots[index].colour = *colour;
        figure.dots[index].name = static_cast<std::uint16_t>(std::min<std::size_t>(key, unnamed));
        figure.dots[index].role = each.role;
    }
    figure.dotNames.clear();
    for (const auto& key : colours.keys | std::views::take(unnamed)) {
        figure.dotNames << key.first;
    }
    figure.series.clear();
    const bool hasKey = std::ssize(used) - std::ranges::count(used, std::optional<QRgb>()) <= mostKeys;
    for (std::size_t key = 0; key < used.size() && hasKey; ++key) {
        if (used[key]) {
            figure.series.push_back({.name = colours.keys[key].first,
                                     .colour = colours.keys[key].second,
                                     .line = Figure::Series::Line::None});
        }
    }
    figure.legend = Figure::besidePlot;
    figure.pictureOfDot = [cases, dataset](std::size_t dot) {
        return pictureOf(*dataset, (*cases)[dot].source.sample);
    };
}

void fitAxesToDots(Figure& figure)
{
    for (const auto& [axis, along] : {std::pair(&figure.x, &QPointF::x), {&figure.y, &QPointF::y}}) {
        const auto placeOf = [along = along](const Figure::Dot& dot) { return (dot.place.*along)(); };
        const auto [low, high] = std::ranges::minmax(figure.dots, {}, placeOf);
        const double margin = std::max(1e-6, 0.03 * (placeOf(high) - placeOf(low)));
        axis->range = {placeOf(low) - margin, placeOf(high) + margin};
    }
}

} // namespace oddscope
