#include "core/data/idx/idx_file.h"

#include "core/data/failure.h"
#include "core/numeric/large_memory.h"

#include <algorithm>
#include <array>
#include <numeric>

#include <QtEndian>

namespace oddscope {
namespace {

constexpr std::uint8_t unsignedByteType = 0x08;

} // namespace

IdxFile::IdxFile(QString path, Content content) : m_path(std::move(path)), m_file(m_path)
{
    readHeader(content);

    double valueCount = 1;
    QStringList claim;
    for (const std::size_t dimension : m_dimensions) {
        valueCount *= static_cast<double>(dimension);
        claim << QString::number(dimension);
    }
    if (valueCount == 0) {
        fail(m_path, QObject::tr("holds no data: its header gives the size %1.").arg(claim.join(" x ")));
    }
    if (valueCount > mostValues) {
        fail(m_path, QObject::tr("its header claims %1 values, which is over the limit of %2.")
                         .arg(claim.join(" x "), QString::number(mostValues)));
    }
    if (valueCount > m_file.mostBytes()) {
        fail(m_path, QObject::tr("is truncated: it is too short for the %1 values that its header claims.")
                         .arg(claim.join(" x ")));
    }
}

std::shared_ptr<const std::uint8_t> IdxFile::readValues(JobControl& control)
{
    constexpr std::size_t blockBytes = 1'000'000;
    const std::size_t count = std::reduce(m_dimensions.begin(), m_dimensions.end(), std::size_t{1}, std::multiplies());
    const std::shared_ptr<std::uint8_t> values = allocateLarge<std::uint8_t>(count);
    for (std::size_t start = 0; start < count; start += blockBytes) {
        control.checkpoint();
        control.setProgress(static_cast<double>(start) / static_cast<double>(count));
        read({values.get() + start, std::min(blockBytes, count - start)});
    }
    std::vector<std::uint8_t> rest(1U << 16U);
    if (m_file.read(rest) > 0) {
        fail(m_path, QObject::tr("is damaged: it holds more data than the %1 items that its header announces.")
                         .arg(itemCount()));
    }
    return values;
}

void IdxFile::read(std::span<std::uint8_t> bytes)
{
    if (m_file.read(bytes) < bytes.size()) {
        fail(m_path, QObject::tr("is truncated: it ends before the data that its header announces."));
    }
}

void IdxFile::readHeader(Content content)
{
    std::array<std::uint8_t, 4> word{};
    if (m_file.read(word) == 0) {
        fail(m_path, QObject::tr("is empty."));
    }
    if (word[0] == '<') {
        fail(m_path, QObject::tr("is a web page, not an IDX file. Its download probably failed."));
    }
    if (word[0] != 0 || word[1] != 0) {
        fail(m_path, QObject::tr("is not an IDX file: it does not start with an IDX header."));
    }
    if (word[2] != unsignedByteType) {
        fail(m_path,
             QObject::tr("holds values of IDX type %1; only unsigned bytes (type 8) are supported.").arg(word[2]));
    }
    const int rank = word[3];
    if (rank != static_cast<int>(content)) {
        fail(m_path, (content == Content::Images
                          ? QObject::tr("should hold images, which have 3 dimensions, but its data has %1.")
                          : QObject::tr("should hold labels, which have 1 dimension, but its data has %1."))
                         .arg(rank));
    }
    for (int i = 0; i < rank; ++i) {
        read(word);
        m_dimensions.push_back(qFromBigEndian<quint32>(word.data()));
    }
}

} // namespace oddscope
