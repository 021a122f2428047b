#pragma once

#include "core/numeric/named_arrays.h"

#include <QByteArray>
#include <QJsonObject>

namespace oddscope {

/// The safetensors format, for F32 and I32 arrays. Unlike a pickle, reading it can run no code.
QByteArray toSafetensors(const NamedArrays& arrays, const QJsonObject& metadata = {});
/// Throws Error if the bytes are not a consistent file.
NamedArrays fromSafetensors(const QByteArray& bytes, QJsonObject* metadata = nullptr);

} // namespace oddscope
