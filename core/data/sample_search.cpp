#include "core/data/sample_search.h"

#include "core/data/context_scheme.h"
#include "core/data/failure.h"
#include "core/data/tables/table_column.h"
#include "core/numeric/data_kind.h"

#include <QProcess>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

using Test = std::function<bool(SampleId)>;
using TextTest = std::function<bool(const QString&)>;

/// Each value is tested once, and not once for each sample.
Test testOf(const Column& column, const TextTest& test)
{
    std::vector<bool> passes(column.values.size());
    for (int code = 0; code < column.values.size(); ++code) {
        passes[code] = test(column.values[code]) || test(column.caption(code));
    }
    return [&column, passes](SampleId sample) { return passes[column.codeOf(sample)]; };
}

Test testOf(const Dataset& dataset, std::size_t column, const TextTest& test)
{
    if (dataset.table[column].type != TableColumn::Type::Category) {
        return [&dataset, column, test](SampleId sample) { return test(dataset.cellText(sample, column)); };
    }
    QSet<float> passing;
    for (const auto& [cell, text] : dataset.table[column].categories) {
        if (test(text)) {
            passing << cell;
        }
    }
    return [&dataset, column, passing, missingPasses = test({})](SampleId sample) {
        const float cell = dataset.samples.frames(sample)[column];
        return std::isnan(cell) ? missingPasses : passing.contains(cell);
    };
}

Test anywhere(const Dataset& dataset, const QString& word)
{
    const TextTest hasWord = [word](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
    std::vector<Test> tests;
    for (std::size_t column = 0; column < dataset.table.size(); ++column) {
        // Almost any digits occur in some measurement.
        if (dataset.table[column].type != TableColumn::Type::Number || dataset.table[column].isId) {
            tests.push_back(testOf(dataset, column, hasWord));
        }
    }
    if (dataset.kind != DataKind::Table) {
        for (const Column& column : dataset.columns) {
            tests.push_back(testOf(column, hasWord));
        }
    }
    tests.emplace_back([&dataset, hasWord](SampleId sample) { return hasWord(dataset.nameOf(sample)); });
    return [tests](SampleId sample) {
        return std::ranges::any_of(tests, [sample](const Test& test) { return test(sample); });
    };
}

/// Without a unit, as in "-6 dB".
std::optional<double> numberIn(const QString& text)
{
    bool isNumber = false;
    const double number = text.section(" dB", 0, 0).toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// `relation` is = or != or any of < > <= >=.
Test inColumn(const Dataset& dataset, const QString& name, const QString& relation, const QString& value)
{
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2},\d{3}$)");
    const bool isOrder = relation.contains('<') || relation.contains('>');
    const std::optional<double> number = numberIn(QString(value).replace(',', '.'));
    if (value.contains(grouped)) {
        fail(QObject::tr("%1 could mean two numbers. Write it without the comma, or with a decimal point.").arg(value));
    }
    if (!number && isOrder) {
        fail(QObject::tr("\"%1\" is not a number.").arg(value));
    }
    const auto relates = [below = relation.contains('<'), above = relation.contains('>'),
                          equal = relation.contains('='), differs = relation == "!="](auto one, auto other) {
        return differs ? one != other : (below && one < other) || (above && one > other) || (equal && one == other);
    };
    const TextTest test = [=](const QString& text) {
        const std::optional<double> own = numberIn(text);
        return number && own ? relates(*own, *number)
                             : !isOrder && relates(text.compare(value, Qt::CaseInsensitive), 0);
    };
    if (dataset.kind != DataKind::Table) {
        return testOf(columnNamed(dataset, name), test);
    }

    const std::size_t column = positionOfColumn(columnNamesOf(dataset), name);
    if (dataset.table[column].type != TableColumn::Type::Number || !number) {
        return testOf(dataset, column, test);
    }
    return [&dataset, column, relates, cell = static_cast<float>(*number - dataset.table[column].offset)](
               SampleId sample) { return relates(dataset.samples.frames(sample)[column], cell); };
}

} // namespace

SampleSearch::SampleSearch(const Dataset& dataset, const QString& query)
{
    static const QRegularExpression spacedRelation(R"(\s*(!?[=<>]+)\s*)");
    static const QRegularExpression comparison("^([^=<>]+?)(==|!=|<=|>=|[=<>])(.*)$");
    static const QRegularExpression singleQuotes(R"((?<=^|[\s=])'([^']*)'(?=$|[\s!=<>]))");
    for (const QString& term :
         QProcess::splitCommand(QString(query).replace(singleQuotes, R"("\1")").replace(spacedRelation, R"(\1)"))) {
        if (const QRegularExpressionMatch parts = comparison.match(term); parts.hasMatch()) {
            m_terms.push_back(
                {.word = {}, .holds = inColumn(dataset, parts.captured(1), parts.captured(2), parts.captured(3))});
        } else {
            m_terms.push_back({.word = term, .holds = anywhere(dataset, term)});
        }
    }
}

bool SampleSearch::matches(SampleId sample, const QString& furtherText) const
{
    return std::ranges::all_of(m_terms, [&](const Term& term) {
        return term.holds(sample) || (!term.word.isEmpty() && furtherText.contains(term.word, Qt::CaseInsensitive));
    });
}

} // namespace oddscope
