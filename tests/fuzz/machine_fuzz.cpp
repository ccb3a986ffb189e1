// Any program must run alike with and without the shortcuts, and end in a state that can be saved.
#include <algorithm>
#include <cstdlib>

#include "harness/programs.hpp"
#include "replay/state_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka;
    if (size < 2) return 0;
    static board::RomImage image = test::random_art(1);
    image.kit = test::kAllKits[data[0] >> 1 & 3];
    for (std::size_t at = 0; at < image.program.size(); ++at) image.program[at] = data[1 + at % (size - 1)];

    board::Machine quick = test::machine_for(image, test::kBothTimings[data[0] & 1], {true, true});
    board::Machine plain = quick;
    plain.set_every_cycle(true);
    for (int frame = 0; frame < 3; ++frame) {
        quick.run_frame();
        plain.run_frame();
        if (quick.state() != plain.state() || quick.picture().cells != plain.picture().cells ||
            !std::ranges::equal(quick.samples(), plain.samples()) ||
            replay::decode_state(replay::encode_state(quick.state(), {}), "fuzz").state != quick.state()) {
            std::abort();
        }
    }
    return 0;
}
