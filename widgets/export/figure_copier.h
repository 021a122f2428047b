#pragma once

#include "core/numeric/job_control.h"
#include "widgets/common/worker.h"
#include "widgets/export/export_layout.h"
#include "widgets/plot/figure.h"

#include <functional>

namespace oddscope {

/// Puts a figure on the clipboard as an image, an SVG and a PDF, for each program to take the one that it likes.
class FigureCopier : public Worker {
    Q_OBJECT

public:
    /// `draw` runs on another thread.
    void copy(std::function<Figure(JobControl&)> draw, const ExportLayout& layout);

signals:
    void copied();
};

} // namespace oddscope
