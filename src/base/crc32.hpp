#pragma once

#include "base/types.hpp"

namespace waka {

/// zlib's CRC-32. Pass the checksum of what came before to continue it.
u32 crc32_of(ByteView bytes, u32 so_far = 0);

}  // namespace waka
