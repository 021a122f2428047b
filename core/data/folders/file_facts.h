#pragma once

#include "core/data/dataset.h"

#include <QMap>

namespace oddscope {

/// What the names and places of some files say about them.
struct FileFacts {
    Layout layout = Layout::Folders;
    /// Per file, values by column name. A file need not have every column.
    std::vector<QMap<QString, QString>> values;
    /// Per file; files with the same key, if it is not empty, are mixes of one recording.
    QStringList recordingKeys;
    /// The few files whose paths do not fit the layout. They have no context.
    std::vector<std::size_t> strays{};
};

/// Recognises MIMII and DCASE from the files' whole paths, so at any level of their trees. Otherwise each folder level
/// and each part of the name between underscores is a column, after words such as normal and
/// abnormal, or train and test, have moved to the columns "label" and "part".
FileFacts factsFromNames(std::span<const SourceFile> files);

/// Fills the dataset's columns, parts, origins and suggested contexts. `fileOfSample` and `contentOfFile`, a hash of
/// what a file holds, tell which samples share a source.
void applyFacts(Dataset& dataset, const FileFacts& facts, std::span<const std::size_t> fileOfSample,
                const QByteArrayList& contentOfFile);

} // namespace oddscope
