#pragma once

#include "core/numeric/named_arrays.h"

#include <QByteArray>

namespace oddscope {

/// The safetensors format, for F32 and I32 arrays. Unlike a pickle, reading it can run no code.
QByteArray toSafetensors(const NamedArrays& arrays);
/// Throws Error if the bytes are not a consistent file.
NamedArrays fromSafetensors(const QByteArray& bytes);

} // namespace oddscope
