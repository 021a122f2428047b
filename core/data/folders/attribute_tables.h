#pragma once

#include "core/data/folders/file_facts.h"
#include "core/numeric/job_control.h"

namespace oddscope {

/// Adds the columns of each CSV file whose rows name some of `files`, which are sorted by name. Of the lines above the
/// first such row, the first with the most cells is the heading, which passes over a title and a line of units.
/// A table that names none of them is passed over. One that names some but cannot be used is returned as a problem.
std::vector<Problem> addAttributeTables(FileFacts& facts, std::span<const SourceFile> files,
                                        std::span<const SourceFile> tables, JobControl& control);

} // namespace oddscope
