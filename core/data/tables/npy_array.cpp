#include "core/data/tables/npy_array.h"

#include "core/data/failure.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

#include <cstring>
#include <ranges>
#include <utility>

namespace oddscope {
namespace {

constexpr qint64 longestHeader = 65'536;
constexpr qint64 blockBytes = 1'000'000;

template <typename Number>
void decode(const char* bytes, bool isBigEndian, std::span<double> numbers)
{
    for (double& number : numbers) {
        Number value{};
        std::memcpy(&value, bytes, sizeof value);
        number = static_cast<double>(isBigEndian ? qbswap(value) : value);
        bytes += sizeof value;
    }
}

/// As that of the types which has the size.
template <typename... Numbers>
void decodeOfSize(const char* bytes, qint64 size, bool isBigEndian, std::span<double> numbers)
{
    ((std::cmp_equal(size, sizeof(Numbers)) ? decode<Numbers>(bytes, isBigEndian, numbers) : void()), ...);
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

void NpyArray::nextNumbers(std::span<double> numbers)
{
    const char* bytes = nextBytes(std::ssize(numbers));
    if (m_kind == 'f') {
        decodeOfSize<qfloat16, float, double>(bytes, m_itemBytes, m_isBigEndian, numbers);
    } else if (m_kind == 'i') {
        decodeOfSize<qint8, qint16, qint32, qint64>(bytes, m_itemBytes, m_isBigEndian, numbers);
    } else {
        decodeOfSize<quint8, quint16, quint32, quint64>(bytes, m_itemBytes, m_isBigEndian, numbers);
    }
}

QByteArray NpyArray::nextText()
{
    const QStringDecoder::Encoding wide = m_isBigEndian ? QStringDecoder::Utf32BE : QStringDecoder::Utf32LE;
    QString text =
        QStringDecoder(m_kind == 'U' ? wide : QStringDecoder::Utf8)(QByteArrayView(nextBytes(1), m_itemBytes));
    return text.remove(QChar::Null).toUtf8();
}

const char* NpyArray::nextBytes(qint64 count)
{
    const qint64 wanted = count * m_itemBytes;
    if (m_isColumnMajor ? m_taken == 0 : m_blockPosition == m_block.size()) {
        // Column-major values are needed in another order than they come, so all are held.
        const qint64 left = (m_count - m_taken) * m_itemBytes;
        const qint64 bytes = m_isColumnMajor ? left : std::min(left, ((blockBytes / wanted) + 1) * wanted);
        m_block = m_file->read(bytes);
        m_blockPosition = 0;
        if (bytes < wanted || m_block.size() != bytes) {
            fail(QObject::tr("cannot be read (%1).").arg(m_file->errorString()));
        }
    }
    const qint64 first = std::exchange(m_taken, m_taken + count);
    if (!m_isColumnMajor) {
        return m_block.constData() + std::exchange(m_blockPosition, m_blockPosition + wanted);
    }
    m_gathered.resize(0);
    for (qint64 index = first; index < m_taken; ++index) {
        qint64 rest = index;
        qint64 position = 0;
        for (const qint64 length : std::views::reverse(m_shape)) {
            position = (position * length) + (rest % length);
            rest /= length;
        }
        m_gathered.append(m_block.constData() + (position * m_itemBytes), m_itemBytes);
    }
    return m_gathered.constData();
}

} // namespace oddscope
