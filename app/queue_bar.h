#pragma once

#include "widgets/document/document.h"

#include <QStatusBar>

namespace oddscope {

/// The line under every page: how the queue is doing, and where the project is saved.
class QueueBar : public QStatusBar {
    Q_OBJECT

public:
    explicit QueueBar(Document& document);
};

} // namespace oddscope
