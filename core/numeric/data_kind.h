#pragma once

#include <cstdint>

namespace oddscope {

enum class DataKind : std::uint8_t { Images, Audio, Table };

} // namespace oddscope
