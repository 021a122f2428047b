#pragma once

#include <QFile>

#include <cstdint>
#include <memory>
#include <span>

struct inflate_state; // NOLINT(readability-identifier-naming): ISA-L's name.

namespace oddscope {

/// Reads a file from front to back, and unpacks it if it is gzipped. Every Error names the file.
class GzipReader {
public:
    explicit GzipReader(const QString& path);

    /// The most that read() could give in all.
    [[nodiscard]] double mostBytes() const;
    /// Returns how many bytes it got, which is fewer only at the end. There it also verifies the checksum.
    std::size_t read(std::span<std::uint8_t> bytes);

private:
    [[nodiscard]] QByteArray nextBlock(qint64 size);

    QFile m_file;
    /// Null for a plain file.
    std::shared_ptr<inflate_state> m_state;
    QByteArray m_packed;
};

} // namespace oddscope
