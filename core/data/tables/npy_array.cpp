#include "core/data/tables/npy_array.h"

#include "core/data/failure.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

#include <ranges>
#include <utility>

namespace oddscope {
namespace {

constexpr qint64 longestHeader = 65'536;
constexpr qint64 blockBytes = 1'000'000;

template <typename Number>
double numberAt(const char* bytes, bool isBigEndian)
{
    return static_cast<double>(isBigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes));
}

/// Of the types, the one of that size.
template <typename... Numbers>
double numberOfSize(const char* bytes, qint64 size, bool isBigEndian)
{
    return ((std::cmp_equal(size, sizeof(Numbers)) ? numberAt<Numbers>(bytes, isBigEndian) : 0) + ...);
}

} // namespace

NpyArray::NpyArray(std::unique_ptr<QIODevice> file) : m_file(std::move(file))
{
    readHeader();
    auto count = 1.0;
    for (const qint64 length : m_shape) {
        count *= static_cast<double>(length);
    }
    if (count * static_cast<double>(m_itemBytes) > static_cast<double>(m_file->size() - m_file->pos())) {
        fail(QObject::tr("is truncated: it holds fewer values than its header announces."));
    }
    if (count == 0) {
        fail(QObject::tr("holds an empty array."));
    }
    m_count = static_cast<qint64>(count);
}

void NpyArray::readHeader()
{
    static const QRegularExpression type(R"('descr': *'([<>|=])([a-zA-Z])(\d{0,5})')");
    static const QRegularExpression order("'fortran_order': *True");
    static const QRegularExpression shape(R"('shape': *\(((?:\d{1,15}L?,? *)*)\))");
    const QByteArray start = m_file->read(8);
    const QByteArray length = m_file->read(start.size() == 8 && start[6] == 1 ? 2 : 4).leftJustified(4, 0);
    const qint64 headerBytes = qFromLittleEndian<quint32>(length.data());
    const QString header = headerBytes <= longestHeader ? QString::fromLatin1(m_file->read(headerBytes)) : QString();
    const QRegularExpressionMatch lengths = shape.match(header);
    if (!start.startsWith("\x93NUMPY") || !lengths.hasMatch()) {
        fail(QObject::tr("is damaged, or not a NumPy array."));
    }
    for (const QString& each : lengths.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts)) {
        m_shape.push_back(each.toLongLong());
    }
    const QRegularExpressionMatch match = type.match(header);
    m_kind = match.hasMatch() ? match.captured(2).front().toLatin1() : '?';
    m_itemBytes = match.captured(3).toLongLong() * (m_kind == 'U' ? 4 : 1);
    m_isBigEndian = match.captured(1) == ">";
    m_isColumnMajor = header.contains(order);
    const bool isNumber = QByteArrayView("iubf").contains(m_kind) &&
                          std::has_single_bit(static_cast<quint64>(m_itemBytes)) && m_itemBytes <= 8 &&
                          (m_kind != 'f' || m_itemBytes > 1);
    if (!isNumber && (!holdsText() || m_itemBytes <= 0)) {
        fail(QObject::tr("holds objects, records or other values that are not plain numbers or text. Convert it with "
                         "astype(float) or astype(str) before saving."));
    }
}

double NpyArray::nextNumber()
{
    const char* bytes = nextBytes();
    if (m_kind == 'f') {
        return numberOfSize<qfloat16, float, double>(bytes, m_itemBytes, m_isBigEndian);
    }
    return m_kind == 'i' ? numberOfSize<qint8, qint16, qint32, qint64>(bytes, m_itemBytes, m_isBigEndian)
                         : numberOfSize<quint8, quint16, quint32, quint64>(bytes, m_itemBytes, m_isBigEndian);
}

QByteArray NpyArray::nextText()
{
    const QStringDecoder::Encoding wide = m_isBigEndian ? QStringDecoder::Utf32BE : QStringDecoder::Utf32LE;
    QString text =
        QStringDecoder(m_kind == 'U' ? wide : QStringDecoder::Utf8)(QByteArrayView(nextBytes(), m_itemBytes));
    return text.remove(QChar::Null).toUtf8();
}

const char* NpyArray::nextBytes()
{
    if (m_isColumnMajor ? m_taken == 0 : m_blockPosition == m_block.size()) {
        // Column-major values are needed in another order than they come, so all are held.
        const qint64 left = m_count - m_taken;
        const qint64 bytes = m_itemBytes * (m_isColumnMajor ? left : std::min(left, (blockBytes / m_itemBytes) + 1));
        m_block = m_file->read(bytes);
        m_blockPosition = 0;
        if (bytes == 0 || m_block.size() != bytes) {
            fail(QObject::tr("cannot be read (%1).").arg(m_file->errorString()));
        }
    }
    qint64 rest = m_taken++;
    if (!m_isColumnMajor) {
        return m_block.constData() + std::exchange(m_blockPosition, m_blockPosition + m_itemBytes);
    }
    qint64 position = 0;
    for (const qint64 length : std::views::reverse(m_shape)) {
        position = (position * length) + (rest % length);
        rest /= length;
    }
    return m_block.constData() + (position * m_itemBytes);
}

} // namespace oddscope
