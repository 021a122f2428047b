#include "core/data/idx/gzip_reader.h"

#include "core/data/failure.h"

#include <QIODevice>

#include <algorithm>

// ISA-L, because it unpacks three times as fast as zlib, and libarchive does not verify the checksum.
#include <isa-l/igzip_lib.h>

namespace oddscope {

GzipReader::GzipReader(const QString& path) : m_file(path)
{
    if (!m_file.open(QIODevice::ReadOnly)) {
        fail(path, QObject::tr("cannot be read (%1).").arg(m_file.errorString()));
    }
    if (m_file.peek(2) == "\x1f\x8b") {
        m_state = std::make_shared<inflate_state>();
        isal_inflate_init(m_state.get());
        m_state->crc_flag = ISAL_GZIP;
    }
}

double GzipReader::mostBytes() const
{
    constexpr double largestDeflateRatio = 1032;
    return static_cast<double>(m_file.size()) * (m_state ? largestDeflateRatio : 1);
}

std::size_t GzipReader::read(std::span<std::uint8_t> bytes)
{
    if (!m_state) {
        const QByteArray block = nextBlock(std::ssize(bytes));
        std::ranges::copy(block, bytes.begin());
        return block.size();
    }
    inflate_state& state = *m_state;
    state.next_out = bytes.data();
    state.avail_out = static_cast<std::uint32_t>(bytes.size());
    while (state.avail_out > 0) {
        if (state.avail_in == 0) {
            m_packed = nextBlock(1U << 18U);
            state.next_in = reinterpret_cast<std::uint8_t*>(m_packed.data());
            state.avail_in = static_cast<std::uint32_t>(m_packed.size());
        }
        // Another packed part may follow, or padding.
        if (state.block_state == ISAL_BLOCK_FINISH) {
            if (state.avail_in == 0 || *state.next_in != 0x1f) {
                break;
            }
            isal_inflate_reset(&state);
            state.crc_flag = ISAL_GZIP;
        }
        const bool isStarved = state.avail_in == 0;
        if (isal_inflate(&state) != ISAL_DECOMP_OK) {
            fail(m_file.fileName(), QObject::tr("is damaged: its compressed data is invalid."));
        }
        if (isStarved && state.avail_out > 0 && state.block_state != ISAL_BLOCK_FINISH) {
            fail(m_file.fileName(), QObject::tr("is truncated: its compressed data ends too early."));
        }
    }
    return bytes.size() - state.avail_out;
}

QByteArray GzipReader::nextBlock(qint64 size)
{
    QByteArray block = m_file.read(size);
    if (m_file.error() != QFile::NoError) {
        fail(m_file.fileName(), QObject::tr("cannot be read (%1).").arg(m_file.errorString()));
    }
    return block;
}

} // namespace oddscope
