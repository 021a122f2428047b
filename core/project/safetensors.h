#pragma once

#include "core/numeric/named_arrays.h"

#include <QByteArray>
#include <QJsonObject>

namespace oddscope {

/// The safetensors format, for F32 and I32 arrays. Unlike a pickle, reading it can run no code.
QByteArray toSafetensors(const NamedArrays& arrays, const QJsonObject& metadata = {});
/// SHA-256 of a text and of every array, since a changed weight would otherwise just give other scores.
QString checksumOf(const QString& description, const NamedArrays& arrays);
/// Throws Error if the bytes are not a consistent file.
NamedArrays fromSafetensors(const QByteArray& bytes, QJsonObject* metadata = nullptr);

} // namespace oddscope
