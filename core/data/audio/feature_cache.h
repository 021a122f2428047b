#pragma once

#include "core/data/audio/extractor.h"
#include "core/data/audio/feature_settings.h"

namespace oddscope {

struct ExtractedFeatures {
    /// In the order of the source files.
    std::vector<ExtractedFile> files;
    /// Of all clips, mapped from the cache file.
    std::shared_ptr<const float> frames;
};

/// The features of `files`, which lie at or below `source`. They are kept in the user's cache folder, one file per
/// source and settings. Only files that are new or have changed are read, on all cores, and only sounds that
/// no cache holds are transformed.
ExtractedFeatures cachedFeatures(const QString& source, std::span<const SourceFile> files, const Settings& features,
                                 JobControl& control);

} // namespace oddscope
