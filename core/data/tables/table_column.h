#pragma once

#include <QString>

#include <map>
#include <vector>

namespace oddscope {

/// What a detector makes of a table's column that is neither the label nor a context.
enum class ColumnUse : std::uint8_t { Numeric, Categorical, Ignored };

QString useName(ColumnUse use);
/// Throws UsageError for an unknown name.
ColumnUse useNamed(const QString& name);

/// The texts of a column, end to end. A cell refers to one by a NaN that holds its number.
class TextPool {
public:
    /// Returns the cell. Past the most that a NaN can count, about four million, that is a missing one.
    float add(std::string_view text);
    /// Empty unless the cell refers to a text.
    [[nodiscard]] std::string_view at(float cell) const;
    [[nodiscard]] std::size_t size() const { return m_ends.size(); }

    /// Counted from 1; 0 for a number or a missing cell.
    static std::size_t numberOf(float cell);
    static float cellOf(std::size_t number);

private:
    std::string m_bytes;
    std::vector<std::size_t> m_ends;
};

/// One column of a table. Its cells are floats in Dataset::samples, with NaN for a missing one.
struct TableColumn {
    enum class Type : std::uint8_t {
        Number,
        Category, ///< a text's cell is a hash of it, so it does not depend on the other rows
        Text,     ///< too many different texts to learn from
    };

    QString name;
    Type type = Type::Number;
    ColumnUse suggestedUse = ColumnUse::Numeric;
    /// Says why, where the suggested use is Ignored.
    QString remark;
    /// It tells the rows apart.
    bool isId = false;
    std::size_t missingCount = 0;
    /// A number's cell is it less this, which keeps the digits of large numbers that lie close together.
    double offset = 0;
    /// Of a Number's cells.
    std::pair<float, float> range;
    /// Each different cell's text, unless there are too many for categories.
    std::map<float, QString> categories;
    TextPool texts;

    /// Empty for a missing cell.
    [[nodiscard]] QString textOf(float cell) const;
    [[nodiscard]] bool allows(ColumnUse use) const;
    /// Its range, or how many different values it has.
    [[nodiscard]] QString summary() const;
};

QString typeName(TableColumn::Type type);

} // namespace oddscope
