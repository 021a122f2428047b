#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

struct gzFile_s; // NOLINT(readability-identifier-naming): zlib's name.

namespace oddscope {

/// One IDX file of unsigned bytes, plain or gzipped, read from front to back. Every Error names the file.
class IdxFile {
public:
    /// The most values in one file.
    static constexpr std::uint64_t mostValues = 1'000'000'000;

    enum class Content : std::uint8_t { Labels = 1, Images = 3 };

    /// Reads the header, and refuses one that claims more than the limit or than the file can hold.
    IdxFile(QString path, Content content);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// The number of items, then for images their height and width.
    [[nodiscard]] const std::vector<std::size_t>& dimensions() const { return m_dimensions; }
    [[nodiscard]] std::size_t itemCount() const { return m_dimensions.front(); }

    /// Fills `values` with the next ones.
    void read(std::span<std::uint8_t> values);
    /// Call it after the last value: it also verifies a gzipped file's checksum.
    void expectEnd();

private:
    /// Returns how many bytes it got.
    std::size_t readUpTo(std::span<std::uint8_t> bytes);
    void readHeader(Content content);

    QString m_path;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> m_file;
    std::vector<std::size_t> m_dimensions;
};

} // namespace oddscope
