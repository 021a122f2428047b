#pragma once

#include "core/data/dataset.h"
#include "core/detectors/fit_monitor.h"
#include "core/numeric/field.h"
#include "core/numeric/ids.h"
#include "core/project/run_record.h"
#include "widgets/plot/figure.h"

#include <span>
#include <vector>

namespace oddscope {

/// What the inspector's Why tab shows. `fields` are for a table.
Figure explanationFigure(const Dataset& dataset, const std::vector<Field>& fields,
                         const Reconstruction& reconstruction);
/// Images only: a column for each, of input, reconstruction and residual.
Figure reconstructionGrid(const Dataset& dataset, const std::vector<Reconstruction>& reconstructions);
/// A sample, something of its shape, and their difference. Not for tables.
Figure sideBySideFigure(const Dataset& dataset, SampleId sample, std::span<const float> other,
                        const QString& otherTitle);

/// The same beside a reconstruction under another context, or for a table its explanation.
Figure whatIfFigure(const Dataset& dataset, const std::vector<Field>& fields, const Reconstruction& reconstruction);

/// A gallery's figure has no more than so many.
constexpr std::size_t mostGalleryTiles = 24;
/// Pictures under their scores, or a table's rows with each cell's place in its column's range.
Figure galleryFigure(const Dataset& dataset, const std::vector<Field>& fields, std::span<const ScoredCase> cases);

} // namespace oddscope
