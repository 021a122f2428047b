#pragma once

#include "core/data/dataset.h"
#include "core/numeric/job_control.h"

#include <QIODevice>

struct zip; // NOLINT(readability-identifier-naming): libzip's name.

namespace oddscope {

/// The files at or below a path, sorted by name, with the members of zip archives in place of the archives.
struct FileTree {
    std::vector<SourceFile> files;
    std::vector<Problem> problems;
};

/// Passes over hidden files and __MACOSX, and visits no folder twice, so a loop of links ends.
FileTree scanTree(const QString& path, JobControl& control);

/// In any letter case.
std::vector<SourceFile> withSuffix(const std::vector<SourceFile>& files, const QStringList& suffixes);

/// The files in a zip archive. Throws Error with the cause alone.
std::vector<SourceFile> membersOf(const SourceFile& archive);

/// Opens source files. It keeps the last archive open, so use one per thread.
class FileOpener {
public:
    /// The most bytes that one archive member may unpack to.
    static constexpr qint64 largestMember = 2'000'000'000;

    /// Both throw Error with the cause alone.
    std::unique_ptr<QIODevice> open(const SourceFile& file);
    QByteArray contentsOf(const SourceFile& file, qint64 mostBytes);

private:
    QString m_archivePath;
    std::shared_ptr<zip> m_archive;
};

} // namespace oddscope
