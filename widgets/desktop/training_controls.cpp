#include "widgets/desktop/training_controls.h"

#include "core/experiment/training/run_queue.h"
#include "core/numeric/job_control.h"
#include "widgets/desktop/preferences.h"

#include <algorithm>

namespace oddscope {

QString describeDevice(const DeviceInfo& info)
{
    return QString::fromStdString(info.device.name()).toUpper() + ", " + QString::fromStdString(info.description);
}

QSpinBox* makeThreadsBox(const QString& name)
{
    auto* threads = new QSpinBox;
    threads->setObjectName(name);
    threads->setRange(1, RunQueue::mostThreads);
    threads->setValue(preferredThreads());
    threads->setKeyboardTracking(false);
    threads->setToolTip(QObject::tr("How many runs train at once, each on one thread."));
    return threads;
}

DeviceChooser::DeviceChooser()
{
    setObjectName("device");
    addItem(tr("Automatic"), "auto");
    setToolTip(tr("Automatic uses the GPUs if there are any."));
    m_lister.request([](JobControl& /*control*/) { return availableDevices(); },
                     [this](const std::vector<DeviceInfo>& devices) {
                         for (const DeviceInfo& info : devices) {
                             addItem(describeDevice(info), QString::fromStdString(info.device.name()));
                         }
                         followPreference();
                     });
}

void DeviceChooser::followPreference()
{
    setCurrentIndex(std::max(0, findData(preferredDevice())));
}

} // namespace oddscope
