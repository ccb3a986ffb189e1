// Any bytes as an MRA file, beside a folder `base` of the built-in game's chips.
#include "harness/harness.hpp"
#include "roms/export.hpp"
#include "roms/mister/mister.hpp"

using namespace waka;

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    static const test::ScratchFolder folder;
    [[maybe_unused]] static const roms::Exported base = roms::export_set(roms::load({}), folder / "base");
    try {
        roms::set_from_mra(folder / "a.mra", ByteView(data, size), nullptr, {});
    } catch (const UserError&) {
        // A refusal is a right answer.
    }
    return 0;
}
