#pragma once

#include "core/detectors/device.h"
#include "widgets/common/worker.h"

#include <QComboBox>
#include <QSpinBox>

namespace oddscope {

/// For example "CUDA:0, NVIDIA H100, 79 GiB".
QString describeDevice(const DeviceInfo& info);

/// How many runs train at once. It starts on the preferred number.
QSpinBox* makeThreadsBox(const QString& name);

/// Offers the devices, which it lists in the background, and starts on the preferred one.
class DeviceChooser : public QComboBox {
    Q_OBJECT

public:
    DeviceChooser();

    /// As for resolveDevices().
    [[nodiscard]] QString device() const { return currentData().toString(); }
    /// Chooses the preferred device if it is there, and otherwise leaves the choice to the program.
    void followPreference();

private:
    Worker m_lister;
};

} // namespace oddscope
