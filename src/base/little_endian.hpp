#pragma once

#include "base/types.hpp"

namespace waka {

inline void append_little_endian(Bytes& bytes, u64 value, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) bytes.push_back(static_cast<u8>(value >> (8 * i)));
}

inline u64 from_little_endian(ByteView bytes) {
    u64 value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) value |= u64{bytes[i]} << (8 * i);
    return value;
}

}  // namespace waka
