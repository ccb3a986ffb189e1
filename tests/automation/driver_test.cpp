#include <fmt/format.h>
#include <gmock/gmock.h>

#include "automation/bundle.hpp"
#include "automation/inspection.hpp"
#include "base/crc32.hpp"
#include "base/random.hpp"
#include "harness/harness.hpp"
#include "harness/programs.hpp"
#include "media/picture_checksum.hpp"

namespace waka::automation {
namespace {

using testing::HasSubstr;

Driver driver_for(const board::RomImage& image, board::Timing timing, board::Outputs outputs = {}) {
    return {std::make_shared<const Program>(roms::RomSet{.name = "pacman", .image = image}),
            test::machine_for(image, timing, outputs)};
}

Driver tidepool() { return power_on({.roms = "builtin"}, {}, {.picture = true, .sound = true}); }

/// Where the command line's way of running would end on the driver's recording.
board::State replayed(const Driver& driver) {
    const replay::Recording recording = driver.recorder().recording(driver.machine(), driver.program().set);
    const replay::Script script = replay::parse_script(replay::format_script(recording.script), "recording");
    board::Machine machine(driver.machine().shared_roms(), *script.timing, *script.dsw);
    if (!recording.state.empty())
        replay::load_state(replay::decode_state(recording.state, "state"), machine, "state");
    replay::Timeline timeline(machine, script.inputs, replay::Timeline::Snapshots::Off);
    for (u64 frame = 0; frame < *script.frames; ++frame) timeline.run_frame();
    return timeline.state();
}

void do_anything(Driver& driver, Random& random) {
    switch (random.below(8)) {
        case 0: return driver.poke(0x4c00 + random.below(0x100), random.below(256));
        case 1:
            return driver.set_registers(
                with_values(driver.state().cpu, {{"de", random.below(65536)}}, "test"));
        case 2:
            for (u64 steps = random.below(300); steps > 0; --steps) driver.step();
            return;
        case 3:
        case 4: return driver.hold(random.below(16));
        case 5: driver.skip_frame(); return;
        default: driver.run_frame();
    }
}

TEST(Driver, ItsRecordingReplaysWhateverWasDoneToIt) {
    for (u32 seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Driver driver = driver_for(test::busy_image(seed), test::kBothTimings[seed / 2 % 2]);
        for (int move = 0; move < 30; ++move) do_anything(driver, random);
        driver.run_frame();
        driver.run_frame();
        EXPECT_EQ(replayed(driver), driver.state());
    }
}

TEST(Driver, AStickThatMovesAfterItWasReadKeepsTheRecordingWhole) {
    Driver driver = tidepool();
    driver.start_game(1, "test");
    ASSERT_TRUE(driver.run_to(address_of(driver, "move_blinky", "test"), 10));
    driver.hold(board::button::kRight);
    for (int frame = 0; frame < 50; ++frame) driver.run_frame();
    EXPECT_EQ(driver.recorder().start().state.frame, 0U);
    EXPECT_EQ(replayed(driver), driver.state());
}

TEST(Driver, AFullRecordingStartsAfreshAndClonesKeepTheirOwn) {
    Driver driver = driver_for(test::busy_image(0), board::Timing::Board);
    driver.run_frame();
    const auto poke_often = [&](std::size_t times) {
        for (std::size_t i = 0; i < times; ++i) driver.poke(0x4c00 + i % 100, i % 251);
    };
    constexpr std::size_t kLine = std::string_view("1 poke 4c00=00\n").size();
    poke_often(5000);
    Driver clone = driver;
    poke_often(Recorder::kMostText / kLine);
    EXPECT_LT(driver.recorder().text().size(), 5000 * kLine);
    EXPECT_EQ(clone.recorder().text().size(), 5000 * kLine);
    for (Driver* each : {&driver, &clone}) {
        each->run_frame();
        EXPECT_EQ(replayed(*each), each->state());
    }
}

TEST(Driver, HoldsScatterPastTheEndOfItsTimer) {
    Driver driver = tidepool();
    driver.start_game(1, "test");
    driver.arrange(ghosts::HoldPhase{ghosts::Mode::Scatter}, "test");
    driver.poke(ghosts::address::kPhaseTimer, 0xf0);
    driver.poke(ghosts::address::kPhaseTimer + 1, 0xff);
    for (int frame = 0; frame < 40; ++frame) driver.skip_frame();
    EXPECT_EQ(ghosts::phase(driver.state().dump_ram()).mode, ghosts::Mode::Scatter);
    EXPECT_EQ(replayed(driver), driver.state());
}

TEST(Driver, SkippedFramesLeaveTheNextPictureAsItWouldBe) {
    for (u32 seed = 0; seed < 8; ++seed) {
        const board::Timing timing = test::kBothTimings[seed / 2 % 2];
        Driver driver = driver_for(test::busy_image(seed), timing, {.picture = true});
        board::Machine unbroken = test::machine_for(test::busy_image(seed), timing, {.picture = true});
        for (int frame = 0; frame < 24; ++frame) {
            unbroken.run_frame();
            if (frame % 5 < 3) {
                driver.skip_frame();
                continue;
            }
            driver.run_frame();
            ASSERT_TRUE(driver.picture().cells == unbroken.picture().cells) << seed << ' ' << frame;
        }
    }
}

TEST(Driver, RunsToAnAddressJustAsStepsWould) {
    // The first is reached in every frame, and the last only after many, so by the fast path.
    for (const char* name : {"vblank_handler", "move_pinky", "eat_dot", "record_collision"}) {
        Driver fast = tidepool();
        fast.start_game(1, "test");
        const u16 address = address_of(fast, name, "test");
        board::Machine slow = fast.machine().bare_copy();
        ASSERT_TRUE(fast.run_to(address, 2000)) << name;
        slow.begin_frame();
        while (slow.state().cpu.pc != address || slow.interrupt_is_next() || slow.state().cpu.halted) {
            if (slow.sleeps_to_frame_end()) slow.run_frame();
            slow.step();
            slow.begin_frame();
        }
        EXPECT_EQ(fast.state(), slow.state()) << name;
    }
}

TEST(Driver, ACallTakesNoTimeAndKeepsWhatItWrote) {
    // jr $; and at 0002: add a,b; ld (4c10),a; ret
    Driver driver =
        driver_for(test::with_code({0x18, 0xfe, 0x80, 0x32, 0x10, 0x4c, 0xc9}), board::Timing::Mame);
    driver.run_frame();
    const board::State before = driver.state();
    const Return result = call(driver, 2, {{"a", 200}, {"b", 100}, {"sp", 0x4fc0}}, "test");
    EXPECT_EQ(result.cycles, 4U + 13 + 10);
    EXPECT_EQ(values_of(result.cpu).at("f.c"), 1);
    board::State expected = before;
    expected.ram[0xc10] = 44;
    EXPECT_EQ(driver.state(), expected);

    EXPECT_THAT(test::refusal_of([&] { call(driver, 2, {}, "test"); }), HasSubstr("is not in RAM"));
    EXPECT_THAT(test::refusal_of([&] {
                    call(driver, 0, {{"sp", 0x4fc0}}, "test");
                }),
                HasSubstr("does not return"));
    EXPECT_EQ(driver.state(), expected);
}

TEST(Bundle, KeepsTheStateThePictureTheSoundAndTheRecording) {
    Random random(1);
    Driver driver = tidepool();
    driver.start_game(1, "test");
    for (int move = 0; move < 12; ++move) {
        SCOPED_TRACE(move);
        driver.hold(1 << random.below(4));
        for (int frame = 0; frame < 7; ++frame) driver.run_frame();
        if (move % 3 == 1) driver.poke(0x4100, move);
        Driver copy = unpack(pack(driver), "test");
        EXPECT_EQ(copy.state(), driver.state());
        EXPECT_TRUE(copy.picture().cells == driver.picture().cells);
        EXPECT_THAT(copy.machine().samples(),
                    testing::ElementsAreArray(driver.machine().samples().data(), board::kSamplesPerFrame));
        EXPECT_EQ(replayed(copy), replayed(driver));
    }
}

TEST(Bundle, Version1StillOpens) {
    const Path samples = test::source_path("tests/automation/samples");
    Driver driver = unpack(read_file(samples / "version-1.pack", kMiB), "sample");
    // What `waka run` gave for its recording and patch.
    const std::string trace = test::contents_of(samples / "version-1.trace");
    EXPECT_THAT(trace, HasSubstr(fmt::format("{} {:08x} {:08x}", driver.state().shown_frame(),
                                             crc32_of(driver.state().dump_ram()),
                                             media::checksum_of(driver.picture()))));
    EXPECT_EQ(replayed(driver), driver.state());
    EXPECT_EQ(evaluate(driver, "my_name", "test"), 0x4c12);
    EXPECT_EQ(driver.program().set.patches.size(), 1U);
}

TEST(Bundle, RefusesWhatIsDamagedOrLater) {
    const Bytes whole = pack(tidepool());
    for (std::size_t at = 8; at < whole.size(); at += 1 + at / 3) {
        Bytes changed = whole;
        changed[at] ^= 0x40;
        EXPECT_THAT(test::refusal_of([&] { unpack(changed, "test"); }),
                    HasSubstr(at < 12 ? "later waka" : "damaged"));
        EXPECT_THAT(test::refusal_of([&] { unpack(ByteView(whole).first(at), "test"); }),
                    HasSubstr("cut short"));
    }
}

}  // namespace
}  // namespace waka::automation
