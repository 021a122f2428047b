#pragma once

#include "core/numeric/job_control.h"

#include <QWidget>

#include <functional>

#include <QObject>

namespace oddscope {

/// Asks where to save, and writes in the background. A save never drops an earlier one.
class FileSaver : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// It runs on another thread, so it must hold copies.
    using Write = std::function<void(const QString& path, JobControl& control)>;

    /// `filter` has one pattern, whose ending `name` gets, and so does a typed name without one.
    void ask(QWidget& parent, const QString& title, const QString& name, const QString& filter, Write write);

    [[nodiscard]] bool isBusy() const { return m_pendingCount > 0; }

signals:
    void started(const QString& path);
    void saved(const QString& path);
    void failed(const QString& message);

private:
    int m_pendingCount = 0;
};

} // namespace oddscope
