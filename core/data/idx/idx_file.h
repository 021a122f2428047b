#pragma once

#include "core/data/idx/gzip_reader.h"
#include "core/numeric/job_control.h"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace oddscope {

/// One IDX file of unsigned bytes, plain or gzipped. Every Error names the file.
class IdxFile {
public:
    /// The most values in one file.
    static constexpr std::uint64_t mostValues = 1'000'000'000;

    enum class Content : std::uint8_t { Labels = 1, Images = 3 };

    /// Reads the header, and refuses one that claims more than the limit or than the file can hold.
    IdxFile(QString path, Content content);

    /// The number of items, then for images their height and width.
    [[nodiscard]] const std::vector<std::size_t>& dimensions() const { return m_dimensions; }
    [[nodiscard]] std::size_t itemCount() const { return m_dimensions.front(); }

    /// All values, in one call. It also verifies a gzipped file's checksum.
    std::shared_ptr<const std::uint8_t> readValues(JobControl& control);

private:
    void read(std::span<std::uint8_t> bytes);
    void readHeader(Content content);

    QString m_path;
    GzipReader m_file;
    std::vector<std::size_t> m_dimensions;
};

} // namespace oddscope
