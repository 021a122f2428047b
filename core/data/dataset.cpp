#include "core/data/dataset.h"

#include <algorithm>

namespace oddscope {

std::vector<int> Column::counts() const
{
    std::vector<int> counts(values.size());
    for (const int code : codes) {
        ++counts[code];
    }
    return counts;
}

std::size_t Dataset::count(Part part) const
{
    return std::ranges::count(parts, part);
}

const Column* Dataset::findColumn(const QString& name) const
{
    const auto found = std::ranges::find(columns, name, &Column::name);
    return found == columns.end() ? nullptr : &*found;
}

QString kindName(DataKind kind)
{
    switch (kind) {
    case DataKind::Images:
        return "images";
    }
    return {};
}

} // namespace oddscope
