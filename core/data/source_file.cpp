#include "core/data/source_file.h"

#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/numeric/large_memory.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

#include <sys/stat.h>
// libzip, because workers and playback need members in any order, and libarchive only streams.
#include <zip.h>

#include <filesystem>
#include <set>

namespace oddscope {
namespace {

std::shared_ptr<zip> openArchive(const QString& path)
{
    int code = 0;
    zip* archive = zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, &code);
    if (archive == nullptr) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const QString reason = zip_error_strerror(&error);
        zip_error_fini(&error);
        fail(QObject::tr("is damaged or incomplete (%1).").arg(reason));
    }
    return {archive, zip_discard};
}

/// Each level is a column, and a file is a sample at least.
constexpr qsizetype mostLevels = 64;
constexpr std::size_t mostFiles = 5'000'000;

bool isClutter(const QString& name)
{
    static const QRegularExpression clutter("(^|/)(\\.[^/]|__MACOSX(/|$))");
    return name.contains(clutter);
}

bool isCopyOf(const QString& path, const SourceFile& member)
{
    try {
        return QFileInfo(path).size() == member.bytes && readFile(path) == FileOpener().open(member)->readAll();
    } catch (const Error&) {
        return false; // Reading the member says why.
    }
}

class Scanner {
public:
    explicit Scanner(JobControl& control) : m_control(&control) {}

    void visit(const QString& path, const QString& name)
    {
        m_control->checkpoint();
        if (tree.files.size() > mostFiles) {
            fail(top, QObject::tr("holds more than the limit of %1 files.").arg(mostFiles));
        }
        struct stat facts{};
        if (name.count('/') > mostLevels) {
            tree.problems.push_back({name, QObject::tr("lies deeper than the limit of %1 folders.").arg(mostLevels)});
        } else if (stat(QFile::encodeName(path).constData(), &facts) != 0) {
            tree.problems.push_back({name, QObject::tr("cannot be read (%1).").arg(qt_error_string())});
        } else if (S_ISDIR(facts.st_mode)) {
            if (m_seenFolders.emplace(facts.st_dev, facts.st_ino).second) {
                visitFolder(path, name);
            }
        } else if (S_ISREG(facts.st_mode)) {
            const SourceFile file{.path = path,
                                  .name = name,
                                  .bytes = facts.st_size,
                                  .stamp = (facts.st_ctim.tv_sec * 1'000'000'000) + facts.st_ctim.tv_nsec};
            if (!path.endsWith(".zip", Qt::CaseInsensitive)) {
                tree.files.push_back(file);
            } else {
                visitArchive(file);
            }
        }
    }

    QString top;
    FileTree tree;

private:
    void visitFolder(const QString& path, const QString& name)
    {
        std::error_code error;
        QStringList entries;
        for (const auto& entry : std::filesystem::directory_iterator(QFile::encodeName(path).constData(), error)) {
            entries << QFile::decodeName(entry.path().filename().c_str());
        }
        if (error) {
            tree.problems.push_back({name, QObject::tr("cannot be read (%1).").arg(error.message().c_str())});
        }
        entries.sort();
        for (const QString& entry : std::as_const(entries)) {
            if (!isClutter(entry)) {
                visit(path + '/' + entry, name.isEmpty() ? entry : name + '/' + entry);
            }
        }
    }

    /// Drops the members that lie unpacked in `folder`, where the scan finds them too. Beside the archive, files of
    /// those names may be from another, as with MIMII's, so the largest has to agree.
    static void dropUnpacked(std::vector<SourceFile>& members, const QString& folder, bool mayBeOfAnother)
    {
        const auto copyOf = [&folder](const SourceFile& file) {
            return folder + '/' + QString(file.member).replace('\\', '/');
        };
        const auto unpacked =
            std::ranges::partition(members, [&](const SourceFile& file) { return !QFileInfo::exists(copyOf(file)); });
        if (unpacked.empty()) {
            return;
        }
        const SourceFile& largest = *std::ranges::max_element(unpacked, {}, &SourceFile::bytes);
        if (!mayBeOfAnother || isCopyOf(copyOf(largest), largest)) {
            members.erase(unpacked.begin(), unpacked.end());
        }
    }

    void visitArchive(const SourceFile& file)
    {
        try {
            std::vector<SourceFile> members = membersOf(file);
            if (file.path != top) {
                dropUnpacked(members, file.path.chopped(4), false);
                dropUnpacked(members, file.path.section('/', 0, -2), true);
            }
            std::ranges::move(members, std::back_inserter(tree.files));
        } catch (const Error& error) {
            tree.problems.push_back({file.name, error.what()});
        }
    }

    JobControl* m_control;
    std::set<std::pair<dev_t, ino_t>> m_seenFolders;
};

} // namespace

std::vector<SourceFile> membersOf(const SourceFile& archive)
{
    const std::shared_ptr<zip> opened = openArchive(archive.path);
    std::vector<SourceFile> members;
    zip_stat_t facts;
    double unpacked = 0;
    for (zip_uint64_t index = 0; zip_stat_index(opened.get(), index, 0, &facts) == 0; ++index) {
        // Some Windows programs write backslashes.
        const QString member = QString(facts.name).replace('\\', '/');
        unpacked += static_cast<double>(facts.size);
        if (unpacked > std::max(4e9, 100 * static_cast<double>(archive.bytes))) {
            fail(QObject::tr("unpacks to over 4 GB and over 100 times its size, which is the limit."));
        }
        if (member.count('/') > mostLevels) {
            fail(QObject::tr("has a file that lies deeper than the limit of %1 folders.").arg(mostLevels));
        }
        if (!member.endsWith('/') && !isClutter(member)) {
            members.push_back({.path = archive.path,
                               .member = facts.name,
                               .name = archive.name.chopped(4) + '/' + member,
                               .bytes = static_cast<qint64>(facts.size),
                               .stamp = archive.stamp});
        }
    }
    return members;
}

FileTree scanTree(const QString& path, JobControl& control)
{
    const QFileInfo top(path);
    Scanner scanner(control);
    scanner.top = QDir::cleanPath(top.absoluteFilePath());
    scanner.visit(scanner.top, top.isDir() ? QString() : top.fileName());
    std::ranges::sort(scanner.tree.files, {}, &SourceFile::name);
    return std::move(scanner.tree);
}

std::vector<SourceFile> withSuffix(const std::vector<SourceFile>& files, const QStringList& suffixes)
{
    std::vector<SourceFile> chosen;
    std::ranges::copy_if(files, std::back_inserter(chosen), [&suffixes](const SourceFile& file) {
        return suffixes.contains(QStringView(file.name).sliced(file.name.lastIndexOf('.') + 1), Qt::CaseInsensitive);
    });
    return chosen;
}

QByteArray FileOpener::contentsOf(const SourceFile& file, qint64 mostBytes)
{
    if (file.bytes > mostBytes) {
        fail(QObject::tr("is larger than the limit of %1 bytes.").arg(mostBytes));
    }
    return open(file)->readAll();
}

std::unique_ptr<QIODevice> FileOpener::open(const SourceFile& file)
{
    if (file.bytes == 0) {
        fail(QObject::tr("is empty."));
    }
    if (file.member.isEmpty()) {
        auto plain = std::make_unique<QFile>(file.path);
        if (!plain->open(QIODevice::ReadOnly)) {
            fail(QObject::tr("cannot be read (%1).").arg(plain->errorString()));
        }
        return plain;
    }
    if (file.bytes < 0 || file.bytes > largestMember) {
        fail(QObject::tr("unpacks to more than the limit of %1 bytes. Unpack the archive first.").arg(largestMember));
    }
    if (file.path != m_archivePath) {
        m_archive = openArchive(file.path);
        m_archivePath = file.path;
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> member(zip_fopen(m_archive.get(), file.member.toUtf8(), 0),
                                                                   zip_fclose);
    if (!member) {
        fail(QObject::tr("cannot be unpacked (%1).").arg(zip_strerror(m_archive.get())));
    }
    auto buffer = std::make_unique<QBuffer>();
    buffer->buffer().resize(file.bytes);
    adviseHugePages(buffer->buffer().data(), file.bytes);
    // The read past the end is the one that verifies the checksum.
    char beyond = 0;
    if (zip_fread(member.get(), buffer->buffer().data(), file.bytes) != file.bytes ||
        zip_fread(member.get(), &beyond, 1) != 0) {
        fail(QObject::tr("cannot be unpacked (%1).").arg(zip_file_strerror(member.get())));
    }
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

} // namespace oddscope
