#include "widgets/desktop/preferences.h"

#include "core/experiment/training/run_queue.h"
#include "core/numeric/parallel.h"
#include "core/project/project_store.h"

#include <QSettings>

#include <algorithm>

namespace oddscope {
namespace {

constexpr const char* recentKey = "recentProjects";

} // namespace

QString preferredDevice()
{
    return QSettings().value("device", "auto").toString();
}

void preferDevice(const QString& device)
{
    QSettings().setValue("device", device);
}

int preferredThreads()
{
    return std::clamp(QSettings().value("threads", usableCores()).toInt(), 1, RunQueue::mostThreads);
}

void preferThreads(int threads)
{
    QSettings().setValue("threads", threads);
}

QString preferredLanguage()
{
    return QSettings().value("language").toString();
}

void preferLanguage(const QString& code)
{
    QSettings().setValue("language", code);
}

QStringList recentProjects()
{
    QStringList folders = QSettings().value(recentKey).toStringList();
    folders.removeIf([](const QString& folder) { return !ProjectStore(folder).exists(); });
    return folders;
}

void addRecentProject(const QString& folder)
{
    constexpr int mostRecent = 8;
    QStringList folders = QStringList{folder} + QSettings().value(recentKey).toStringList();
    folders.removeDuplicates();
    QSettings().setValue(recentKey, folders.mid(0, mostRecent));
}

void clearRecentProjects()
{
    QSettings().remove(recentKey);
}

void rememberSizes(QSplitter& splitter, const QString& name)
{
    splitter.restoreState(QSettings().value(name).toByteArray());
    QObject::connect(&splitter, &QSplitter::splitterMoved, &splitter,
                     [&splitter, name] { QSettings().setValue(name, splitter.saveState()); });
}

} // namespace oddscope
