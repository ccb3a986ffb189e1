#include "base/crc32.hpp"

#include <zlib.h>

namespace waka {

u32 crc32_of(ByteView bytes, u32 so_far) {
    // zlib takes a null pointer, which an empty view may hold, as a request to start again.
    return bytes.empty() ? so_far : static_cast<u32>(crc32_z(so_far, bytes.data(), bytes.size()));
}

}  // namespace waka
