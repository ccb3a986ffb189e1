// Whatever state is accepted must also be safe to run.
#include <cstdlib>

#include "base/crc32.hpp"
#include "base/little_endian.hpp"
#include "board/kits/kits.hpp"
#include "harness/programs.hpp"
#include "replay/state_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka;
    static board::Machine machine =
        test::machine_for(test::busy_image(1), board::Timing::Board, {true, true});

    // Mend the checksum, or almost no change would get past it.
    Bytes file(data, data + (size < 4 ? 0 : size - 4));
    append_little_endian(file, crc32_of(file), 4);
    try {
        replay::load_state(replay::decode_state(file, "fuzz"), machine, "fuzz");
    } catch (const UserError&) {
        return 0;
    }
    // Only the newest version, which a set with such a kit gets, holds every field.
    const Bytes again = replay::encode_state(machine.state(), {.image = {.kit = &board::kAliBabaKit}});
    if (replay::decode_state(again, "again").state != machine.state()) std::abort();
    machine.picture();
    machine.poke(0x5055, 1);
    machine.run_frame();
    return 0;
}
