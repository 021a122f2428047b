#include "core/project/safetensors.h"

#include "core/data/failure.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <span>

namespace oddscope {
namespace {

constexpr qsizetype lengthBytes = 8;
constexpr qsizetype valueBytes = 4;

[[noreturn]] void failDamaged()
{
    fail(QObject::tr("it is not a valid safetensors file."));
}

template <typename T>
std::vector<T> decodeValues(QByteArrayView bytes)
{
    std::vector<T> values(bytes.size() / valueBytes);
    if (!values.empty()) {
        qFromLittleEndian<T>(bytes.data(), std::ssize(values), values.data());
    }
    return values;
}

Array decodeArray(const QJsonObject& entry, QByteArrayView body, qint64& unclaimed)
{
    Array array;
    double count = 1;
    for (const QJsonValueConstRef dimension : entry["shape"].toArray()) {
        array.shape.push_back(dimension.toInteger(-1));
        count *= static_cast<double>(array.shape.back());
        if (array.shape.back() < 0) {
            failDamaged();
        }
    }
    const qint64 begin = entry["data_offsets"][0].toInteger(-1);
    const qint64 end = entry["data_offsets"][1].toInteger(-1);
    if (begin < 0 || end < begin || end > body.size() || end - begin > unclaimed ||
        static_cast<double>(end - begin) != count * valueBytes) {
        failDamaged();
    }
    unclaimed -= end - begin;
    if (entry["dtype"] == "F32") {
        array.values = decodeValues<float>(body.sliced(begin, end - begin));
    } else if (entry["dtype"] == "I32") {
        array.values = decodeValues<std::int32_t>(body.sliced(begin, end - begin));
    } else {
        failDamaged();
    }
    return array;
}

} // namespace

QString checksumOf(const QString& description, const NamedArrays& arrays)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(description.toUtf8());
    for (const auto& [name, array] : arrays) {
        hash.addData(name);
        std::visit([&hash](const auto& values) { hash.addData(std::as_bytes(std::span(values))); }, array.values);
    }
    return hash.result().toHex();
}

QByteArray toSafetensors(const NamedArrays& arrays, const QJsonObject& metadata)
{
    QJsonObject entries;
    if (!metadata.isEmpty()) {
        entries["__metadata__"] = metadata;
    }
    QByteArray body;
    for (const auto& [name, array] : arrays) {
        const qsizetype begin = body.size();
        std::visit(
            [&]<typename T>(const std::vector<T>& values) {
                body.resize(begin + (std::ssize(values) * valueBytes));
                if (!values.empty()) {
                    qToLittleEndian<T>(values.data(), std::ssize(values), body.data() + begin);
                }
            },
            array.values);
        QJsonArray shape;
        for (const qint64 dimension : array.shape) {
            shape << dimension;
        }
        entries[QString::fromStdString(name)] =
            QJsonObject{{"dtype", std::holds_alternative<std::vector<float>>(array.values) ? "F32" : "I32"},
                        {"shape", shape},
                        {"data_offsets", QJsonArray{begin, body.size()}}};
    }
    QByteArray header = QJsonDocument(entries).toJson(QJsonDocument::Compact);
    header.append((lengthBytes - (header.size() % lengthBytes)) % lengthBytes, ' ');
    QByteArray length(lengthBytes, 0);
    qToLittleEndian<qint64>(header.size(), length.data());
    return length + header + body;
}

NamedArrays fromSafetensors(const QByteArray& bytes, QJsonObject* metadata)
{
    const qint64 length = bytes.size() < lengthBytes ? -1 : qFromLittleEndian<qint64>(bytes.data());
    if (length < 0 || length > bytes.size() - lengthBytes) {
        failDamaged();
    }
    const QJsonDocument header = QJsonDocument::fromJson(bytes.sliced(lengthBytes, length));
    if (!header.isObject()) {
        failDamaged();
    }
    const QJsonObject entries = header.object();
    if (metadata != nullptr) {
        *metadata = entries["__metadata__"].toObject();
    }
    NamedArrays arrays;
    // Arrays that share bytes could take any amount of memory.
    qint64 unclaimed = bytes.size() - lengthBytes - length;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (entry.key() != "__metadata__") {
            arrays[entry.key().toStdString()] =
                decodeArray(entry.value().toObject(), QByteArrayView(bytes).sliced(lengthBytes + length), unclaimed);
        }
    }
    return arrays;
}

} // namespace oddscope
