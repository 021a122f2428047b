#pragma once

#include "widgets/common/page.h"
#include "widgets/document/document.h"

namespace oddscope {

/// What to train on the left; the queue and the selected run on the right.
class TrainPage : public Page {
    Q_OBJECT

public:
    explicit TrainPage(Document& document);
};

} // namespace oddscope
