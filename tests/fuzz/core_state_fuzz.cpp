// Whatever state the RetroArch core accepts must be safe to run and to draw, and keep its size.
#include <cstdlib>

#include "base/crc32.hpp"
#include "base/little_endian.hpp"
#include "frontends/libretro/session.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka;
    static libretro::Session session(roms::load({}), {.overlay = true});
    static const std::size_t usual_size = session.save().size();

    // Mend the checksum, or almost no change would get past it.
    Bytes state(data, data + (size < 4 ? 0 : size - 4));
    append_little_endian(state, crc32_of(state), 4);
    try {
        session.load(state);
    } catch (const UserError&) {
        return 0;
    }
    session.run_frame({{{.held = board::button::kUp | board::button::kCoin1}, {.x = 1}}});
    session.draw();
    if (session.save().size() != usual_size) std::abort();
    return 0;
}
