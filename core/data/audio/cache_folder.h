#pragma once

#include <QString>

namespace oddscope {

/// Where the features of all sounds are kept, in the user's cache folder. Any of its files may go at any time.
QString featureCacheFolder();
qint64 featureCacheBytes();

/// The user's choice, for the window and the commands alike.
int cacheLimitInGigabytes();
void setCacheLimitInGigabytes(int gigabytes);

/// Removes the files that were used longest ago until the rest fits, but never `kept`.
void trimFeatureCache(qint64 mostBytes, const QString& kept = {});

} // namespace oddscope
