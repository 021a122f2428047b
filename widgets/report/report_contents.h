#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/results/comparison.h"
#include "core/experiment/text_table.h"
#include "core/numeric/job_control.h"
#include "widgets/export/sheet.h"
#include "widgets/figures/recipe.h"
#include "widgets/plot/figure.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace oddscope {

/// A piece of a report, whatever its format. All its text is plain.
struct ReportPart {
    enum class Kind : std::uint8_t { Title, Heading, Subheading, Paragraph, Code, Table, Figure, Sound };

    Kind kind = Kind::Paragraph;
    /// Of a table, a figure or a sound, its caption.
    QString text{};
    TextTable table{};
    std::shared_ptr<const Sheet> sheet{};
    /// A WAV file.
    QByteArray sound{};
};

/// The width of a report's text, in millimetres. No figure is wider.
constexpr double reportWidth = 178;

/// Throws Error if there are no runs.
std::vector<ReportPart> composeReport(const FigureSources& sources, JobControl& control);

/// What a comparison table's reader should know.
QString comparisonNote(const Experiment& experiment, Measure measure);

} // namespace oddscope
