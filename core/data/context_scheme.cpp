#include "core/data/context_scheme.h"

#include "core/data/failure.h"

#include <QObject>
#include <QRegularExpression>

#include <ranges>
#include <set>

namespace oddscope {
namespace {

/// The values of a label that are so plainly normal that all others are novel. Often there are none.
QStringList evidentlyNormal(const Column& column, bool isTable)
{
    QStringList values = column.values;
    values.removeAll("");
    const std::vector<int> counts = column.counts();
    const auto countOf = [&](const QString& value) { return counts[column.values.indexOf(value)]; };
    const auto isWord = [](const QString& value) {
        return isWordForNormal(value.toLower()) || isWordForNovel(value.toLower());
    };
    QStringList normal = values;
    normal.removeIf([](const QString& value) { return !isWordForNormal(value.toLower()); });
    if (std::ranges::any_of(values, isWord)) {
        // Among grades such as acceptable, good and very good, "good" is only one more.
        const bool isGrade = isTable && values.size() > 2 && normal.size() == 1 && normal.front().toLower() == "good" &&
                             normal.front() != std::ranges::max(values, {}, countOf);
        return isGrade ? QStringList() : normal;
    }
    const QString pair = values.join(' ').toLower();
    if (pair == "0 1" || pair == "false true" || pair == "no yes") {
        return {values.front()};
    }
    if (isTable && values.size() == 1 && column.values.size() == 2 && pair != "0") {
        return {""};
    }
    return isTable && values.size() == 2 ? QStringList{std::ranges::max(values, {}, countOf)} : QStringList();
}

} // namespace

Role Context::roleOf(const QString& value) const
{
    if (normal.contains(value)) {
        return Role::Normal;
    }
    return novel.contains(value) ? Role::Novel : Role::Unused;
}

void Context::setRole(const QString& value, Role role)
{
    normal.removeAll(value);
    novel.removeAll(value);
    if (role != Role::Unused) {
        QStringList& values = role == Role::Normal ? normal : novel;
        values << value;
        // Shorter first puts numbers in their order.
        std::ranges::sort(values, {}, [](const QString& each) { return std::pair(each.size(), each); });
    }
}

QStringList ContextScheme::names() const
{
    QStringList names;
    for (const Context& context : contexts) {
        names << context.name;
    }
    return names;
}

QString ContextScheme::unusedName() const
{
    for (std::size_t number = contexts.size() + 1;; ++number) {
        if (QString name = QObject::tr("Context %1").arg(number); !names().contains(name)) {
            return name;
        }
    }
}

void ContextScheme::exclude(const QString& column, const QStringList& values)
{
    excluded[column] = values;
    if (values.isEmpty()) {
        excluded.remove(column);
    }
    const qsizetype position = by.indexOf(column);
    const auto isExcluded = [&](const QStringList& group) { return values.contains(group.value(position)); };
    std::erase_if(contexts, [&](const Context& context) {
        return position >= 0 && std::ranges::all_of(context.groups, isExcluded);
    });
}

std::size_t positionOfColumn(const QStringList& names, const QString& name)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto found =
            std::ranges::find_if(names, [&](const QString& each) { return each.compare(name, sensitivity) == 0; });
        if (found != names.end()) {
            return found - names.begin();
        }
    }
    failUsage(QObject::tr("The data has no column \"%1\". Its columns are %2.")
                  .arg(name, names.mid(0, 60).join(", ") + (names.size() > 60 ? ", …" : "")));
}

const Column& columnNamed(const Dataset& dataset, const QString& name)
{
    if (const Column* column = dataset.findColumn(name)) {
        return *column;
    }
    if (std::ranges::contains(dataset.table, name, &TableColumn::name)) {
        failUsage(
            QObject::tr("The column %1 has too many different values, or none, to be a label, a context or a filter.")
                .arg(name));
    }
    const auto names = dataset.columns | std::views::transform(&Column::name) | std::ranges::to<QStringList>();
    return dataset.columns[positionOfColumn(names, name)];
}

void ContextScheme::addContexts(const Dataset& dataset, const Context& roles,
                                const std::function<bool(SampleId)>& wanted)
{
    const auto columns = by | std::views::transform([&](const QString& name) { return &columnNamed(dataset, name); }) |
                         std::ranges::to<std::vector>();
    std::set<std::vector<int>> combinations;
    std::vector<int> codes(columns.size());
    for (std::size_t index = 0; index < dataset.size() && combinations.size() <= 2 * mostContexts; ++index) {
        std::ranges::transform(columns, codes.begin(), [index](const Column* column) { return column->codes[index]; });
        if (wanted(SampleId(index))) {
            combinations.insert(codes);
        }
    }
    for (const std::vector<int>& combination : combinations) {
        QStringList group;
        bool isUsable = true;
        for (std::size_t i = 0; i < combination.size(); ++i) {
            group << columns[i]->values[combination[i]];
            isUsable = isUsable && !group.back().isEmpty() && !excluded.value(columns[i]->name).contains(group.back());
        }
        const auto hasGroup = [&group](const Context& context) { return context.groups.contains(group); };
        if (isUsable && !by.isEmpty() && contexts.size() <= mostContexts && std::ranges::none_of(contexts, hasGroup)) {
            contexts.push_back(
                {.name = group.join(' '), .normal = roles.normal, .novel = roles.novel, .groups = {group}});
        }
    }
}

Context ContextScheme::usualRoles(const Dataset& dataset) const
{
    return contexts.empty() ? defaultRoles(dataset, labelColumn) : contexts.front();
}

Context defaultRoles(const Dataset& dataset, const QString& label, const std::optional<QStringList>& novel)
{
    const Column& column = columnNamed(dataset, label);
    const bool isTable = dataset.layout == Layout::Table;
    const QStringList normal = evidentlyNormal(column, isTable);
    // Beside samples that are marked normal, those without a label are neither.
    const bool blankIsNeither = !normal.contains("") && (!normal.isEmpty() || (isTable && column.values.size() > 2));
    Context roles{.name = QObject::tr("All"), .normal = {}, .novel = {}};
    for (const QString& typed : novel.value_or(QStringList())) {
        roles.novel << column.valueLike(typed);
    }
    for (const QString& value : column.values) {
        if (!roles.novel.contains(value) && !(value.isEmpty() && blankIsNeither)) {
            const bool isNovel =
                !novel && (normal.isEmpty() ? isWordForNovel(value.toLower()) : !normal.contains(value));
            roles.setRole(value, isNovel ? Role::Novel : Role::Normal);
        }
    }
    return roles;
}

ContextScheme schemeByColumns(const Dataset& dataset, const QStringList& by, const QString& label, const Context& roles)
{
    ContextScheme scheme{.labelColumn = label, .contexts = {}, .by = by};
    if (by.isEmpty()) {
        scheme.contexts.push_back({.name = QObject::tr("All"), .normal = roles.normal, .novel = roles.novel});
    } else {
        scheme.addContexts(dataset, roles, [](SampleId /*sample*/) { return true; });
    }
    return scheme;
}

ContextScheme regrouped(const Dataset& dataset, const ContextScheme& scheme, const QStringList& by,
                        const QString& label)
{
    ContextScheme changed = schemeByColumns(
        dataset, by, label, label == scheme.labelColumn ? scheme.usualRoles(dataset) : defaultRoles(dataset, label));
    for (const auto& [column, values] : scheme.excluded.asKeyValueRange()) {
        changed.exclude(column, values);
    }
    return changed;
}

ContextScheme defaultScheme(const Dataset& dataset)
{
    const Column& label = dataset.columns.front();
    if (dataset.layout != Layout::Idx) {
        return schemeByColumns(dataset, dataset.contextColumns, label.name, defaultRoles(dataset, label.name));
    }
    const qsizetype groups = std::min<qsizetype>(3, label.values.size());
    const qsizetype size = std::min<qsizetype>(3, label.values.size() / groups);
    ContextScheme scheme{.labelColumn = label.name, .contexts = {}};
    for (qsizetype group = 0; group < groups; ++group) {
        scheme.contexts.push_back({.name = scheme.unusedName(),
                                   .normal = label.values.mid(group * size, size),
                                   .novel = label.values.mid((group + 1) % groups * size, groups > 1 ? 1 : 0)});
    }
    return scheme;
}

ContextScheme parseScheme(const QString& text, const QString& label)
{
    static const QRegularExpression spacedSeparator(" ?(,) ?| (:) ?");
    ContextScheme scheme{.labelColumn = label, .contexts = {}};
    for (const QString& group : text.simplified().replace(spacedSeparator, "\\1\\2").split(' ')) {
        const QStringList sides = group.split(':');
        if (sides.size() > 2 || sides.front().isEmpty() || sides.back().isEmpty()) {
            failUsage(QObject::tr("\"%1\" is not a context. Write its normal classes, a colon and its novel classes, "
                                  "as in 0,1,2:3; leave out the colon where none is novel.")
                          .arg(group));
        }
        scheme.contexts.push_back({.name = scheme.unusedName(),
                                   .normal = sides.front().split(',', Qt::SkipEmptyParts),
                                   .novel = sides.value(1).split(',', Qt::SkipEmptyParts)});
    }
    return scheme;
}

} // namespace oddscope
