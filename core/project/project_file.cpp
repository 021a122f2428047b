#include "core/project/project_file.h"

#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/project/format.h"

#include <QObject>
#include <QRegularExpression>

#include <toml++/toml.h>

#include <sstream>

namespace oddscope {
namespace {

toml::array toTomlArray(const QStringList& values)
{
    toml::array array;
    for (const QString& value : values) {
        array.push_back(value.toStdString());
    }
    return array;
}

[[noreturn]] void failAt(const toml::source_region& where, const QString& cause)
{
    fail(QObject::tr("line %1: %2").arg(QString::number(where.begin.line), cause));
}

/// A mistyped key would otherwise be passed over, and its setting silently lost.
void allowOnly(const toml::table& table, const QStringList& keys)
{
    for (const auto& [key, value] : table) {
        const QString name = QString::fromStdString(std::string(key.str()));
        if (!keys.contains(name)) {
            failAt(value.source(), QObject::tr("unknown key \"%1\". The keys here are %2.").arg(name, keys.join(", ")));
        }
    }
}

/// People write classes with or without quotes.
QString textOf(const toml::node& node)
{
    if (const auto* number = node.as_integer()) {
        return QString::number(number->get());
    }
    if (const auto* number = node.as_floating_point()) {
        return QString::number(number->get());
    }
    if (const auto* text = node.as_string()) {
        return QString::fromStdString(text->get());
    }
    failAt(node.source(), QObject::tr("expected text in quotes."));
}

QString textAt(const toml::table& table, const char* key)
{
    const toml::node* node = table.get(key);
    if (node == nullptr) {
        failAt(table.source(), QObject::tr("the key \"%1\" is missing.").arg(key));
    }
    return textOf(*node);
}

/// Empty where the key is absent.
template <typename Container>
const Container& containerAt(const toml::table& table, const char* key)
{
    static const Container none;
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is<Container>()) {
        failAt(node->source(),
               (none.is_array() ? QObject::tr("\"%1\" must be a list.") : QObject::tr("\"%1\" must be a table."))
                   .arg(key));
    }
    return node != nullptr ? *node->as<Container>() : none;
}

QStringList textsOf(const toml::array& list)
{
    QStringList values;
    for (const toml::node& node : list) {
        values << textOf(node);
    }
    return values;
}

QStringList textsAt(const toml::table& table, const char* key)
{
    return textsOf(containerAt<toml::array>(table, key));
}

toml::table toTomlTable(const Context& context)
{
    toml::table table{{"name", context.name.toStdString()},
                      {"normal", toTomlArray(context.normal)},
                      {"novel", toTomlArray(context.novel)}};
    toml::array groups;
    for (const QStringList& group : context.groups) {
        groups.push_back(toTomlArray(group));
    }
    if (!groups.empty()) {
        table.insert("groups", groups);
    }
    return table;
}

Context contextFrom(const toml::node& node)
{
    const toml::table* table = node.as_table();
    if (table == nullptr) {
        failAt(node.source(), QObject::tr("a context must be a [[context]] table."));
    }
    allowOnly(*table, {"name", "normal", "novel", "groups"});
    Context context{
        .name = textAt(*table, "name"), .normal = textsAt(*table, "normal"), .novel = textsAt(*table, "novel")};
    for (const toml::node& group : containerAt<toml::array>(*table, "groups")) {
        context.groups << (group.is_array() ? textsOf(*group.as_array()) : QStringList{textOf(group)});
    }
    return context;
}

} // namespace

QByteArray toToml(const ProjectFile& project)
{
    toml::array contexts;
    for (const Context& context : project.protocol.scheme.contexts) {
        contexts.push_back(toTomlTable(context));
    }
    toml::table root{{"format", formatVersion},
                     {"data", project.dataPath.toStdString()},
                     {"split", splitName(project.protocol.split).toStdString()},
                     {"label", project.protocol.scheme.labelColumn.toStdString()},
                     {"context", contexts}};
    const ContextScheme& scheme = project.protocol.scheme;
    if (!scheme.by.isEmpty()) {
        root.insert("context_by", toTomlArray(scheme.by));
    }
    const auto section = [&root](const char* key) -> toml::table& {
        return *root.emplace<toml::table>(key).first->second.as_table();
    };
    for (const auto& [column, values] : scheme.excluded.asKeyValueRange()) {
        section("exclude").insert(column.toStdString(), toTomlArray(values));
    }
    if (project.protocol.mostNovel > 0) {
        root.insert("most_novel", project.protocol.mostNovel);
    }
    for (const auto& [column, use] : project.protocol.columnUses.asKeyValueRange()) {
        section("columns").insert(column.toStdString(), useName(use).toStdString());
    }
    for (const auto& [key, value] : project.features) {
        section("features").insert(key, value);
    }
    std::ostringstream text;
    text << toml::toml_formatter(root, toml::format_flags::allow_unicode_strings) << '\n';
    return QByteArray::fromStdString(text.str());
}

ProjectFile fromToml(const QByteArray& text)
{
    // toml++ limits the nesting of brackets, but with dotted keys it would overflow the stack.
    static const QRegularExpression deepKey(R"((?:\.[ \t]*+(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+){64})");
    if (QString::fromLatin1(text).contains(deepKey)) {
        fail(QObject::tr("it nests keys deeper than the limit of %1 levels.").arg(64));
    }
    toml::table root;
    try {
        root = toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        failAt(error.source(), error.what());
    }
    checkFormatVersion(root["format"].value_or<std::int64_t>(0));
    allowOnly(root, {"format", "data", "split", "label", "context", "context_by", "exclude", "most_novel", "columns",
                     "features"});

    ProjectFile project;
    project.dataPath = textAt(root, "data");
    project.protocol.split = splitNamed(textAt(root, "split"));
    project.protocol.scheme.labelColumn = textAt(root, "label");
    for (const toml::node& node : containerAt<toml::array>(root, "context")) {
        project.protocol.scheme.contexts.push_back(contextFrom(node));
    }
    project.protocol.scheme.by = textsAt(root, "context_by");
    for (const auto& [column, values] : containerAt<toml::table>(root, "exclude")) {
        const std::string name(column.str());
        project.protocol.scheme.excluded[QString::fromStdString(name)] =
            textsAt(containerAt<toml::table>(root, "exclude"), name.c_str());
    }
    for (const auto& [key, value] : containerAt<toml::table>(root, "features")) {
        project.features[std::string(key.str())] = textOf(value).toStdString();
    }
    for (const auto& [column, use] : containerAt<toml::table>(root, "columns")) {
        project.protocol.columnUses[QString::fromStdString(std::string(column.str()))] = useNamed(textOf(use));
    }
    if (const toml::node* most = root.get("most_novel")) {
        project.protocol.mostNovel = most->value_or(-1);
        if (project.protocol.mostNovel < 0) {
            failAt(most->source(), QObject::tr("most_novel must be a whole number from 0."));
        }
    }
    return project;
}

} // namespace oddscope
