#pragma once

#include "roms/patches/patch.hpp"

/// The two formats. Whatever is wrong with a patch is a UserError.
namespace waka::roms {

bool is_ips(ByteView bytes);
bool is_bps(ByteView bytes);

/// It may grow or cut what it is given.
Bytes apply_ips(const Patch& patch, ByteView source);

struct BpsHeading {
    u64 source_size, target_size;
    u32 source_crc, target_crc;
};

BpsHeading heading_of_bps(const Patch& patch);

/// `source` is the one that the heading describes.
Bytes apply_bps(const Patch& patch, ByteView source);

/// Patches that turn `source` into `target`, which is as long. A BPS holds no bytes that it can copy instead.
Bytes make_ips(ByteView source, ByteView target);
Bytes make_bps(ByteView source, ByteView target);

}  // namespace waka::roms
