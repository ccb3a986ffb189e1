#include "replay/state_file.hpp"

#include <gmock/gmock.h>

#include "base/crc32.hpp"
#include "base/little_endian.hpp"
#include "harness/harness.hpp"
#include "harness/programs.hpp"

namespace waka::replay {
namespace {

using test::refusal_of;
using testing::HasSubstr;

Bytes sample_state() { return read_file(test::source_path("tests/replay/samples/version-1.state"), kMiB); }

/// The sample with one byte changed and its checksum mended.
Bytes sample_with(std::size_t offset, u8 value) {
    Bytes bytes = sample_state();
    bytes[offset] = value;
    bytes.resize(bytes.size() - 4);
    append_little_endian(bytes, crc32_of(bytes), 4);
    return bytes;
}

TEST(StateFile, NamesItsSetAndTiming) {
    const SavedState saved = decode_state(sample_state(), "a");
    EXPECT_EQ(saved.set, "pacman");
    EXPECT_EQ(saved.state.timing, board::Timing::Board);
    EXPECT_EQ(saved.state.frame, 40U);
}

TEST(StateFile, EachVersionIsReadWhole) {
    for (const std::string name : {"version-1", "version-1-mid-frame", "version-2", "version-3"}) {
        const Bytes file = read_file(test::source_path("tests/replay/samples/" + name + ".state"), kMiB);
        const SavedState saved = decode_state(file, name);
        EXPECT_EQ(saved.lead_in.has_value(), name == "version-2");
        const roms::RomSet set{.name = saved.set,
                               .image = {.kit = name == "version-3" ? &board::kAliBabaKit : &board::kNoKit},
                               .program_crc = saved.program_crc};
        EXPECT_EQ(encode_state(saved.state, set, saved.lead_in), file);
    }
}

TEST(StateFile, IsRefusedWithAnyByteChangedOrMissing) {
    const Bytes whole = sample_state();
    for (std::size_t at = 0; at < whole.size(); ++at) {
        Bytes changed = whole;
        changed[at] ^= 0x10;
        ASSERT_THROW(decode_state(changed, "a"), UserError) << at;
        ASSERT_THROW(decode_state(ByteView(whole).first(at), "a"), UserError) << at;
    }
}

TEST(StateFile, IsRefusedIfNoMachineCouldBeInIt) {
    EXPECT_THAT(refusal_of([] { decode_state(sample_with(8, 4), "a"); }), HasSubstr("a newer waka"));
    EXPECT_THAT(refusal_of([] { decode_state(sample_with(48, 2), "a"); }), HasSubstr("out of range"));
    EXPECT_THAT(refusal_of([] { decode_state(sample_with(50, 9), "a"); }), HasSubstr("clocks disagree"));
}

TEST(StateFile, HoldsEveryBankOfEveryGamesKit) {
    for (const roms::KnownSet& set : roms::known_sets()) {
        const board::Program program({.kit = set.kit});
        for (board::State state; state.kit.bank < program.banks().size(); ++state.kit.bank)
            EXPECT_EQ(decode_state(encode_state(state, {.image = {.kit = set.kit}}), "state").state.kit,
                      state.kit)
                << set.name;
    }
}

TEST(StateFile, EveryGameGoesOnFromItAsIfUnbroken) {
    for (const roms::KnownSet& known : roms::known_sets()) {
        roms::RomSet set{.image = test::random_image(1, known.kit)};
        set.image.panel = known.panel;
        board::Machine machine = test::machine_for(set.image, board::Timing::Board), loaded = machine;
        machine.set_buttons(known.panel->fitted());
        machine.set_dsw(known.dsw);
        for (const u16 address : {0x4800, 0x5002, 0x5004, 0x5080, 0x5ff0, 0x9000, 0xf000})
            machine.poke(address, 0x71);
        machine.run_frame();
        loaded.restore(decode_state(encode_state(machine.state(), set), "state").state);
        EXPECT_TRUE(loaded.state() == machine.state()) << known.name;
    }
}

TEST(StateFile, IsRefusedForAnotherProgram) {
    const SavedState saved = decode_state(sample_state(), "a");
    EXPECT_THAT(
        refusal_of([&] { check_belongs_to(saved, {.name = "puckman", .program_crc = 1}, "a"); }),
        testing::AllOf(HasSubstr("saved from set `pacman`"), HasSubstr("`puckman` with program 00000001")));
}

}  // namespace
}  // namespace waka::replay
