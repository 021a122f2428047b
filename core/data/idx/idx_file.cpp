#include "core/data/idx/idx_file.h"

#include "core/data/failure.h"

#include <QFile>
#include <QObject>
#include <QtEndian>

// zlib, because libarchive's gzip filter does not verify the checksum and so passes damaged data.
#include <zlib.h>

#include <array>

namespace oddscope {
namespace {

constexpr std::uint8_t unsignedByteType = 0x08;
constexpr double largestDeflateRatio = 1032;

} // namespace

IdxFile::IdxFile(QString path, Content content)
    : m_path(std::move(path)), m_file(gzopen(QFile::encodeName(m_path).constData(), "rbe"), gzclose)
{
    if (!m_file) {
        fail(m_path, QObject::tr("cannot be read (%1).").arg(qt_error_string()));
    }
    gzbuffer(m_file.get(), 1U << 18U);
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
    const double ratio = gzdirect(m_file.get()) != 0 ? 1 : largestDeflateRatio;
    if (valueCount > static_cast<double>(QFile(m_path).size()) * ratio) {
        fail(m_path, QObject::tr("is truncated: it is too short for the %1 values that its header claims.")
                         .arg(claim.join(" x ")));
    }
}

void IdxFile::read(std::span<std::uint8_t> values)
{
    if (readUpTo(values) < values.size()) {
        fail(m_path, QObject::tr("is truncated: it ends before the data that its header announces."));
    }
}

void IdxFile::expectEnd()
{
    std::vector<std::uint8_t> rest(1U << 16U);
    if (readUpTo(rest) > 0) {
        fail(m_path, QObject::tr("is damaged: it holds more data than the %1 items that its header announces.")
                         .arg(itemCount()));
    }
}

std::size_t IdxFile::readUpTo(std::span<std::uint8_t> bytes)
{
    const std::size_t count = gzfread(bytes.data(), 1, bytes.size(), m_file.get());
    int status = Z_OK;
    const QString reason = QString::fromLocal8Bit(gzerror(m_file.get(), &status)).section(": ", -1);
    if (status == Z_BUF_ERROR) {
        fail(m_path, QObject::tr("is truncated: its compressed data ends too early."));
    }
    if (status != Z_OK) {
        fail(m_path, (status == Z_ERRNO ? QObject::tr("cannot be read (%1).")
                                        : QObject::tr("is damaged: its compressed data is invalid (%1)."))
                         .arg(reason));
    }
    return count;
}

void IdxFile::readHeader(Content content)
{
    std::array<std::uint8_t, 4> word{};
    if (readUpTo(word) == 0) {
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
