#include "core/experiment/results/published.h"

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/data/protocol.h"
#include "core/detectors/registry.h"
#include "core/numeric/metrics.h"

#include <algorithm>
#include <array>

namespace oddscope {
namespace {

/// In the order of candePaperMethods().
using CandeRow = std::array<double, 7>;

constexpr std::array<CandeRow, 3> onMnist{{{0.945, 0.609, 0.921, 0.860, 0.865, 0.869, 0.926},
                                           {0.944, 0.491, 0.916, 0.788, 0.802, 0.825, 0.830},
                                           {0.935, 0.518, 0.893, 0.804, 0.787, 0.816, 0.874}}};
/// Fan, pump, slider and valve, each with the ids 0, 2, 4 and 6.
// NOLINTBEGIN(modernize-use-std-numbers): some AUCs happen to lie near a constant.
constexpr std::array<CandeRow, 16> onMimii{{{0.663, 0.614, 0.647, 0.653, 0.649, 0.659, 0.625},
                                            {0.850, 0.747, 0.845, 0.847, 0.850, 0.854, 0.784},
                                            {0.748, 0.714, 0.764, 0.774, 0.776, 0.758, 0.674},
                                            {0.930, 0.773, 0.904, 0.957, 0.938, 0.959, 0.879},
                                            {0.609, 0.466, 0.626, 0.572, 0.600, 0.611, 0.691},
                                            {0.519, 0.426, 0.430, 0.432, 0.409, 0.451, 0.474},
                                            {0.950, 0.737, 0.938, 0.944, 0.951, 0.952, 0.908},
                                            {0.805, 0.647, 0.775, 0.798, 0.792, 0.763, 0.761},
                                            {0.973, 0.968, 0.964, 0.968, 0.964, 0.967, 0.956},
                                            {0.860, 0.796, 0.847, 0.861, 0.865, 0.832, 0.832},
                                            {0.765, 0.755, 0.840, 0.848, 0.863, 0.801, 0.764},
                                            {0.625, 0.668, 0.636, 0.647, 0.653, 0.600, 0.578},
                                            {0.540, 0.362, 0.507, 0.491, 0.479, 0.475, 0.404},
                                            {0.619, 0.647, 0.635, 0.660, 0.653, 0.618, 0.623},
                                            {0.625, 0.504, 0.594, 0.573, 0.582, 0.553, 0.546},
                                            {0.651, 0.565, 0.590, 0.596, 0.607, 0.616, 0.570}}};

// NOLINTEND(modernize-use-std-numbers)

struct PublicTable {
    const char* name;
    std::size_t rows;
    int novel;
    int mostNovel;
    /// In the order of dgpPaperMethods().
    std::array<double, 12> precisions;
};

constexpr std::array<PublicTable, 6> publicTables{
    {{.name = "mammography",
      .rows = 11183,
      .novel = 260,
      .mostNovel = 0,
      .precisions = {0.222, 0.183, 0.222, 0.183, 0.221, 0.118, 0.075, 0.119, 0.148, 0.193, 0.231, 0.244}},
     {.name = "magic-gamma-sub",
      .rows = 19020,
      .novel = 6688,
      .mostNovel = 408,
      .precisions = {0.260, 0.340, 0.260, 0.340, 0.235, 0.253, 0.125, 0.230, 0.305, 0.398, 0.402, 0.290}},
     {.name = "wine-quality",
      .rows = 4898,
      .novel = 25,
      .mostNovel = 0,
      .precisions = {0.224, 0.203, 0.224, 0.203, 0.075, 0.106, 0.042, 0.064, 0.124, 0.102, 0.051, 0.059}},
     {.name = "mushroom-sub",
      .rows = 8124,
      .novel = 3916,
      .mostNovel = 139,
      .precisions = {0.811, 0.677, 0.940, 0.892, 0.636, 0.725, 0.331, 0.758, 0.479, 0.596, 0.839, 0.546}},
     {.name = "car",
      .rows = 1728,
      .novel = 65,
      .mostNovel = 0,
      .precisions = {0.050, 0.061, 0.043, 0.067, 0.045, 0.044, 0.032, 0.071, 0.050, 0.030, 0.034, 0.041}},
     {.name = "german-sub",
      .rows = 1000,
      .novel = 300,
      .mostNovel = 23,
      .precisions = {0.066, 0.077, 0.106, 0.098, 0.113, 0.065, 0.103, 0.104, 0.062, 0.118, 0.109, 0.079}}}};

/// `positions` has each context's row, or a negative number.
Published fromCandePaper(std::span<const CandeRow> rows, const std::vector<qsizetype>& positions, const QString& table)
{
    if (positions.size() != rows.size() || std::ranges::min(positions) < 0) {
        return {};
    }
    Published published{.note = QObject::tr("Published: Rushe and Mac Namee, Deep Context-Aware Novelty Detection, "
                                            "Table %1, with the authors' own settings.")
                                    .arg(table)};
    for (const qsizetype position : positions) {
        std::size_t column = 0;
        for (const std::string& method : candePaperMethods()) {
            published.values[method].push_back(rows[position].at(column++));
        }
    }
    return published;
}

Published forMnist(const Experiment& experiment)
{
    const std::vector<int> classCounts{6903, 7877, 6990, 7141, 6824, 6313, 6876, 7293, 6825, 6958};
    if (experiment.dataset->columns.front().counts() != classCounts ||
        experiment.protocol().split != SplitKind::Given) {
        return {};
    }
    std::vector<qsizetype> positions;
    for (Context context : experiment.contexts()) {
        context.normal.sort();
        positions.push_back(
            QStringList{"012:3", "345:6", "678:0"}.indexOf(context.normal.join("") + ':' + context.novel.join("")));
    }
    return fromCandePaper(onMnist, positions, "5.1");
}

Published forMimii(const Experiment& experiment)
{
    // All three SNRs, but for a few clips that may be damaged.
    constexpr std::size_t fewestClips = 54'000;
    if (experiment.dataset->size() < fewestClips || experiment.protocol().split != SplitKind::Mimii) {
        return {};
    }
    QStringList machines;
    for (const QString type : {"fan", "pump", "slider", "valve"}) {
        for (const int id : {0, 2, 4, 6}) {
            machines << QString("%1 id_0%2").arg(type).arg(id);
        }
    }
    std::vector<qsizetype> positions;
    for (const Context& context : experiment.contexts()) {
        const bool isAsUsual = context.groups.size() == 1 && context.novel == QStringList{"abnormal"};
        positions.push_back(isAsUsual ? machines.indexOf(context.groups.front().join(' ')) : -1);
    }
    return fromCandePaper(onMimii, positions, "5.2");
}

Published forTable(const Experiment& experiment)
{
    const Protocol& protocol = experiment.protocol();
    const Column* label = experiment.dataset->findColumn(protocol.scheme.labelColumn);
    if (label == nullptr || protocol.split != SplitKind::Contaminated || experiment.contexts().size() != 1 ||
        !protocol.columnUses.isEmpty()) {
        return {};
    }
    std::array<int, 3> byRole{};
    const std::vector<int> counts = label->counts();
    for (qsizetype code = 0; code < label->values.size(); ++code) {
        byRole.at(static_cast<std::size_t>(experiment.contexts().front().roleOf(label->values[code]))) += counts[code];
    }
    Published published;
    for (const PublicTable& table : publicTables) {
        if (table.rows == experiment.dataset->size() && table.novel == byRole[2] && byRole[0] == 0 &&
            table.mostNovel == protocol.mostNovel) {
            published.note =
                QObject::tr(
                    "Published: Deep Gaussian Process Autoencoders, on %1. Its authors do not give their split.")
                    .arg(table.name);
            for (const std::string& method : dgpPaperMethods()) {
                published.values[method] = {table.precisions.at(published.values.size())};
            }
        }
    }
    return published;
}

} // namespace

Published publishedFor(const Experiment& experiment, Measure measure)
{
    const Layout layout = experiment.dataset->layout;
    if (measure.condition || !experiment.protocol().scheme.excluded.isEmpty()) {
        return {};
    }
    if (layout == Layout::Table) {
        return measure.metric == &Metrics::averagePrecision ? forTable(experiment) : Published();
    }
    if (measure.metric != &Metrics::auc || experiment.protocol().mostNovel > 0) {
        return {};
    }
    if (layout == Layout::Idx) {
        return forMnist(experiment);
    }
    return layout == Layout::Mimii ? forMimii(experiment) : Published();
}

} // namespace oddscope
