#pragma once

#include "core/data/folders/file_facts.h"

namespace oddscope {

/// Adds the columns of a CSV file whose rows name some of `files`. Of the lines above the first such row, the
/// first with the most cells is the heading, which passes over a title and a line of units.
/// A table that names none of them is passed over. Throws Error, with the cause alone, if it names some but cannot
/// be used.
void addAttributeTable(FileFacts& facts, std::span<const SourceFile> files, const SourceFile& table,
                       const QByteArray& bytes);

} // namespace oddscope
