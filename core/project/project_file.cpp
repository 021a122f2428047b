#include "core/project/project_file.h"

#include "core/data/failure.h"
#include "core/project/files.h"

#include <QObject>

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
const toml::array& listAt(const toml::table& table, const char* key)
{
    static const toml::array none;
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is_array()) {
        failAt(node->source(), QObject::tr("\"%1\" must be a list.").arg(key));
    }
    return node != nullptr ? *node->as_array() : none;
}

QStringList textsAt(const toml::table& table, const char* key)
{
    QStringList values;
    for (const toml::node& node : listAt(table, key)) {
        values << textOf(node);
    }
    return values;
}

Context contextFrom(const toml::node& node)
{
    const toml::table* table = node.as_table();
    if (table == nullptr) {
        failAt(node.source(), QObject::tr("a context must be a [[context]] table."));
    }
    allowOnly(*table, {"name", "normal", "novel"});
    return {.name = textAt(*table, "name"), .normal = textsAt(*table, "normal"), .novel = textsAt(*table, "novel")};
}

} // namespace

QByteArray toToml(const ProjectFile& project)
{
    toml::array contexts;
    for (const Context& context : project.protocol.scheme.contexts) {
        contexts.push_back(toml::table{{"name", context.name.toStdString()},
                                       {"normal", toTomlArray(context.normal)},
                                       {"novel", toTomlArray(context.novel)}});
    }
    const toml::table root{{"format", formatVersion},
                           {"data", project.dataPath.toStdString()},
                           {"split", splitName(project.protocol.split).toStdString()},
                           {"label", project.protocol.scheme.labelColumn.toStdString()},
                           {"context", contexts}};
    std::ostringstream text;
    text << toml::toml_formatter(root, toml::format_flags::allow_unicode_strings) << '\n';
    return QByteArray::fromStdString(text.str());
}

ProjectFile fromToml(const QByteArray& text)
{
    toml::table root;
    try {
        root = toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        failAt(error.source(), error.what());
    }
    checkFormatVersion(root["format"].value_or<std::int64_t>(0));
    allowOnly(root, {"format", "data", "split", "label", "context"});

    ProjectFile project;
    project.dataPath = textAt(root, "data");
    project.protocol.split = splitNamed(textAt(root, "split"));
    project.protocol.scheme.labelColumn = textAt(root, "label");
    for (const toml::node& node : listAt(root, "context")) {
        project.protocol.scheme.contexts.push_back(contextFrom(node));
    }
    return project;
}

} // namespace oddscope
