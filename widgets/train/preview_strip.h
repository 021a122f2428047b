#pragma once

#include "core/data/dataset.h"
#include "core/detectors/fit_monitor.h"

#include <QWidget>

namespace oddscope {

/// Pairs of an input and its reconstruction.
class PreviewStrip : public QWidget {
    Q_OBJECT

public:
    /// `dataset` must outlive the strip.
    explicit PreviewStrip(const Dataset& dataset);

    /// `whyEmpty` shows while there are none.
    void setPreviews(std::vector<Reconstruction> previews, const QString& whyEmpty);
    [[nodiscard]] const std::vector<Reconstruction>& previews() const { return m_previews; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Dataset* m_dataset;
    std::vector<Reconstruction> m_previews;
    QString m_whyEmpty;
};

} // namespace oddscope
