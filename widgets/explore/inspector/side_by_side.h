#pragma once

#include "core/data/dataset.h"
#include "core/numeric/ids.h"
#include "widgets/common/bar_list.h"
#include "widgets/samples/picture_view.h"

#include <QWidget>

#include <array>
#include <span>

namespace oddscope {

/// A sample beside something of its shape, and their difference: as three pictures, or for a table as a list.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    /// The pictures' object names are `name` followed by "Own", "Other" and "Difference". It takes over `rows`, which a
    /// table shows in their place.
    SideBySide(const QString& name, DataKind kind, const QString& otherCaption, BarList* rows);

    /// Of sounds of different lengths, the difference covers the shorter.
    void showPictures(const Dataset& dataset, SampleId sample, std::span<const float> other);

private:
    std::array<PictureView*, 3> m_views;
};

} // namespace oddscope
