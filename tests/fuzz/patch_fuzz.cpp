#include "base/crc32.hpp"
#include "base/little_endian.hpp"
#include "roms/patches/formats.hpp"
#include "roms/patches/patching.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka;
    static const roms::RomSet set = roms::load({});
    roms::Patch patch{size % 2 == 0 ? "fuzz" : "fuzz_6e", {data, data + size}};
    try {
        if (roms::is_bps(patch.bytes)) {
            // Give it a right checksum and any source, or almost no change would get past those.
            append_little_endian(patch.bytes, crc32_of(patch.bytes), 4);
            roms::apply_bps(patch, set.chips.front().contents);
        }
        roms::apply_patches(set, std::span(&patch, 1));
    } catch (const UserError&) {
        return 0;
    }
    return 0;
}
