#pragma once

#include "widgets/contexts/scheme_model.h"

#include <QTableView>

namespace oddscope {

/// The grid of contexts by classes. A click or the space bar takes a cell from unused to normal to novel.
QTableView* makeSchemeView(SchemeModel* model);

} // namespace oddscope
