#include "core/data/context_scheme.h"

#include "core/data/failure.h"

#include <QObject>
#include <QRegularExpression>

namespace oddscope {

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

ContextScheme defaultScheme(const Dataset& dataset)
{
    const Column& label = dataset.columns.front();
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

ContextScheme parseScheme(const QString& text, const Dataset& dataset)
{
    static const QRegularExpression spacedSeparator(" ?(,) ?| (:) ?");
    ContextScheme scheme{.labelColumn = dataset.columns.front().name, .contexts = {}};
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
