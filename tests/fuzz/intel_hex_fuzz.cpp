// Any bytes as Intel HEX, laid out for a board with and without ROM at 8000.
#include "roms/identify/flat_image.hpp"
#include "roms/readers/intel_hex.hpp"

using namespace waka;

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    const ByteView bytes(data, size);
    roms::is_intel_hex(bytes);
    for (const char* name : {"pacman", "mspacmab"}) {
        try {
            const roms::KnownSet& set = roms::set_named(name);
            roms::split_image(
                "a.hex", roms::flatten("a.hex", roms::parse_intel_hex(bytes, "a.hex"), set).contents, set);
        } catch (const UserError&) {
            // A refusal is a right answer.
        }
    }
    return 0;
}
