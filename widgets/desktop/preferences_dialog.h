#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/worker.h"

#include <QDialog>
#include <QLabel>
#include <QWidget>

namespace oddscope {

/// Each choice is kept as it is made.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget* parent);

signals:
    /// The device or the threads have changed.
    void trainingChanged();

private:
    QWidget* makeLookCard();
    QWidget* makeTrainingCard();
    QWidget* makeCacheCard();
    /// And then shows what is left.
    void trimCache(qint64 mostBytes);

    QLabel* m_cacheUse = makeLabel({}, Look::Muted);
    Worker m_cacheKeeper;
};

} // namespace oddscope
