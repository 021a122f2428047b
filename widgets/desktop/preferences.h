#pragma once

#include <QSplitter>

#include <QStringList>

namespace oddscope {

// What the user chose for all projects. The theme and the limit of the cache are kept where they are used.

/// As for resolveDevices().
QString preferredDevice();
void preferDevice(const QString& device);

int preferredThreads();
void preferThreads(int threads);

/// A code such as "de", or empty for the desktop's language.
QString preferredLanguage();
void preferLanguage(const QString& code);

/// The newest first, and only those that still exist.
QStringList recentProjects();
void addRecentProject(const QString& folder);
void clearRecentProjects();

/// Gives it the sizes that it last had under that name, and keeps them as they change.
void rememberSizes(QSplitter& splitter, const QString& name);

} // namespace oddscope
