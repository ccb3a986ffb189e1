#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "base/little_endian.hpp"
#include "board/inputs.hpp"
#include "libretro/host.hpp"

namespace waka::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
namespace button = board::button;

constexpr unsigned kPadUp = RETRO_DEVICE_ID_JOYPAD_UP, kPadLeft = RETRO_DEVICE_ID_JOYPAD_LEFT;
constexpr u16 kLives = 0x4e14;

std::string sample_state() { return contents_of(source_path("tests/libretro/samples/version-1.state")); }

/// The state file inside the core's state, where docs/retroarch.md says it is.
ByteView board_part(ByteView state) { return state.subspan(20, from_little_endian(state.subspan(12, 4))); }

/// The switches that the board saw in the last frame, by the debugger's reading of the core's state.
board::Buttons closed_switches(Host& host) {
    const ScratchFolder folder;
    const Outcome outcome =
        run_waka({"debug", "--load-state", folder.write("state", board_part(host.save()))},
                 "print 0xffff - [0x5040] * 256 - [0x5000]\n");
    return static_cast<board::Buttons>(std::stoi(outcome.out.substr(outcome.out.find("0x")), nullptr, 16));
}

TEST(Core, GivesAnotherGameItsMonitorButtonsAndSwitches) {
    // Ponpoko's files, with a program that keeps copying IN0 to 4c00 and the second bank of switches to 4c01.
    const ScratchFolder folder;
    Bytes program{0x3a, 0x00, 0x50, 0x32, 0x00, 0x4c, 0x3a, 0xc0, 0x50, 0x32, 0x01, 0x4c, 0x18, 0xf2};
    program.resize(0x1000);
    folder.write("ppokoj1.bin", program);
    for (const std::string name : {"j2", "j3", "j4", "5", "6", "7", "j8", "9", "10"})
        folder.write("ppoko" + name + ".bin", Bytes(0x1000, name.back()));
    for (const char* name : {"82s123.7f", "82s126.4a", "82s126.1m"})
        std::filesystem::copy(source_path("src/builtin/image") / name, folder.path());

    Host host;
    ASSERT_TRUE(host.load(folder.path()));
    retro_system_av_info info{};
    CORE(retro_get_system_av_info)(&info);
    EXPECT_EQ(std::pair(info.geometry.base_width, info.geometry.base_height), std::pair(288U, 224U));
    host.set_option("waka_dip_coinage_ponpoko", "free");
    host.run(2, {RETRO_DEVICE_ID_JOYPAD_B});
    EXPECT_EQ(host.ram(0x4c00), 0xf0);
    EXPECT_EQ(host.ram(0x4c01), 0xb0);
    EXPECT_TRUE(host.restore(host.save()));
}

TEST(Core, DescribesTheBoardAndAgreesWithItsInfoFile) {
    Host host;
    retro_system_info system{};
    CORE(retro_get_system_info)(&system);
    const std::string info = contents_of(binary_path("waka_libretro.info"));
    EXPECT_THAT(info, HasSubstr(fmt::format("supported_extensions = \"{}\"", system.valid_extensions)));
    EXPECT_THAT(info, HasSubstr(fmt::format("display_version = \"{}\"", system.library_version)));
    EXPECT_TRUE(system.block_extract && host.needs_no_content);
    EXPECT_THAT(host.declared_options["waka_dip_lives"], testing::EndsWith("; 3|1|2|5"));

    ASSERT_TRUE(host.load());
    retro_system_av_info av{};
    CORE(retro_get_system_av_info)(&av);
    EXPECT_EQ(std::pair(av.geometry.base_width, av.geometry.base_height), std::pair(224U, 288U));
    EXPECT_EQ(av.geometry.aspect_ratio, 0.75F);
    EXPECT_NEAR(av.timing.fps, 60.606, 0.001);
    EXPECT_EQ(av.timing.sample_rate, 96'000);
    host.run(1);
    EXPECT_EQ(host.picture.size(), 224 * 288);
    EXPECT_EQ(host.sound.size(), 2 * 1584);

    host.set_option("waka_overlay", "enabled");
    host.run(1);
    EXPECT_EQ(host.geometry.base_width, av.geometry.max_width);
    EXPECT_EQ(host.picture.size(), av.geometry.max_width * av.geometry.max_height);
}

TEST(Core, PlaysAnArchiveAsTheCommandDoesWithEachRestartsOptions) {
    const ScratchFolder folder;
    const Path zip = folder / "game.zip";
    ASSERT_EQ(run_program({"zip", "-qjr", zip, source_path("src/builtin/image")}).status, 0);
    Host host;
    ASSERT_TRUE(host.load(zip.string() + "#pacman.6e"));
    for (const std::string timing : {"mame", "board"}) {
        host.set_option("waka_timing", timing);
        host.set_option("waka_dip_lives", "5");
        CORE(retro_reset)();
        host.start_game();
        const Outcome run =
            run_waka({"run", zip, "--frames", "700", "--timing", timing, "--dip", "lives=5", "--input",
                      source_path("tests/builtin/start.input"), "--save-state", folder / "state"});
        EXPECT_EQ(host.ram(kLives), 5);
        EXPECT_THAT(run.out, HasSubstr(fmt::format(" {:08x}\n", host.picture_checksum())));
        EXPECT_EQ(text_of(board_part(host.save())), contents_of(folder / "state"));
    }
}

TEST(Core, NoKeyChangesItsValuesWithTheSet) {
    const ScratchFolder folder;
    u8 filler = 0;
    for (const char* name : {"come1.6e", "come5.6k", "come2.6f", "come6.6m", "come3.6h", "come7.6n",
                             "come4.6j", "come8.6p", "come9.5e", "come11.5h", "come10.5f", "come12.5j"})
        folder.write(name, Bytes(0x800, ++filler));
    for (const char* name : {"82s123.7f", "82s126.4a"})
        std::filesystem::copy(source_path("src/builtin/image") / name, folder.path());
    Host host;
    const auto usual = host.declared_options;
    ASSERT_TRUE(host.load(folder.path()));
    EXPECT_EQ(host.declared_options, usual);
    EXPECT_TRUE(host.shown_options.at("waka_dip_lives_pacmanpe") && !host.shown_options.at("waka_dip_lives"));
    ASSERT_TRUE(host.load());
    EXPECT_TRUE(!host.shown_options.at("waka_dip_lives_pacmanpe") && host.shown_options.at("waka_dip_lives"));
    EXPECT_THAT(host.declared_options["waka_dip_lives_pacmanpe"], testing::EndsWith("; 3|2"));
}

TEST(Core, RunsABareProgramWithTheChipsThatAnOptionNames) {
    const ScratchFolder folder;
    const Path program = folder.write("game.bin", Bytes{0x3e, 0x2a, 0x32, 0x00, 0x4c, 0x76});  // 42 to 4c00
    Host host;
    ASSERT_TRUE(host.load(program));
    host.run(1);
    EXPECT_EQ(host.ram(0x4c00), 42);
    host.set_option("waka_other_chips", "pacman");
    EXPECT_FALSE(host.load(program));
    EXPECT_THAT(host.messages.back(), HasSubstr("pacman.zip"));
}

TEST(Core, KeepsAHighScoreThatWasPlayedFor) {
    constexpr u16 kScore = 0x4e80, kHighScore = 0x4e88;
    const ScratchFolder folder;
    Host host;
    host.save_folder = folder.path().string();
    const auto bcd_at = [&](u16 address) { return host.ram(address) | host.ram(address + 1) << 8; };
    const auto high_score_of_a_new_run = [&] {
        EXPECT_TRUE(host.load());
        host.start_game();
        return bcd_at(kHighScore);
    };

    const int first_dots = high_score_of_a_new_run();
    host.ram(kLives) = 9;
    host.run(300, {kPadLeft});
    ASSERT_GT(bcd_at(kScore), first_dots);
    ASSERT_EQ(high_score_of_a_new_run(), first_dots) << "a cheat";

    for (int frame = 0; frame < 300; ++frame) {  // with run-ahead
        host.run(1, {kPadLeft});
        const Bytes state = host.save();
        host.run(1, {kPadLeft});
        ASSERT_TRUE(host.restore(state));
    }
    host.run(1, {kPadLeft});
    const int score = bcd_at(kScore);
    ASSERT_GT(score, first_dots);
    EXPECT_EQ(high_score_of_a_new_run(), score);
}

TEST(Core, SaysWhyItRefusesContent) {
    const ScratchFolder folder;
    Host host;
    EXPECT_FALSE(host.load(folder.write("broken.zip", "PK\3\4 and no more")));
    EXPECT_THAT(host.messages, ElementsAre(HasSubstr("broken.zip")));
    EXPECT_EQ(CORE(retro_serialize_size)(), 0);
    EXPECT_EQ(CORE(retro_get_memory_data)(RETRO_MEMORY_SYSTEM_RAM), nullptr);
}

TEST(Core, ShowsTheBoardOnlyTheNewestDirection) {
    Host host;
    ASSERT_TRUE(host.load());
    host.run(10, {kPadLeft});
    host.run(10, {kPadLeft, kPadUp});
    EXPECT_EQ(closed_switches(host), button::kUp);
    host.analogue = {30'000, 20'000};
    host.run(10, {RETRO_DEVICE_ID_JOYPAD_START}, 1);
    EXPECT_EQ(closed_switches(host), button::kRight | button::kStart2);
    host.set_option("waka_cabinet", "cocktail");
    host.run(10, {}, 1);
    EXPECT_EQ(closed_switches(host), button::kRight2 | button::kCocktail);
}

TEST(Core, CheatsReachTheGameAndThePicture) {
    Host host;
    ASSERT_TRUE(host.load() && host.restore(bytes_of(sample_state())));
    EXPECT_EQ(CORE(retro_get_memory_data)(RETRO_MEMORY_SYSTEM_RAM), &host.ram(0x4000));
    EXPECT_EQ(CORE(retro_get_memory_size)(RETRO_MEMORY_SYSTEM_RAM), 0x1000);
    host.run(1);
    const Bytes before = host.save();
    host.run(1);
    const u32 honest = host.picture_checksum();
    ASSERT_TRUE(host.restore(before));
    std::fill_n(&host.ram(0x4100), 0x40, 'A');
    host.ram(kLives) = 9;
    host.ram(0x4800) = 0;
    host.run(1);
    EXPECT_NE(host.picture_checksum(), honest);
    EXPECT_EQ(host.ram(kLives), 9);
    EXPECT_EQ(host.ram(0x4800), 0xbf);
}

TEST(Core, TheStoredStateStillLoadsAndSounds) {
    Host host;
    const std::string sample = sample_state();
    ASSERT_TRUE(host.load() && host.restore(bytes_of(sample)));
    EXPECT_EQ(text_of(host.save()), sample);
    EXPECT_EQ(host.ram(kLives), 3);
    host.run(1);
    EXPECT_GT(std::ranges::max(host.sound), 500);
    EXPECT_LT(std::ranges::min(host.sound), -500);
}

TEST(Core, RefusesADamagedStateAndPlaysOn) {
    Host host;
    ASSERT_TRUE(host.load());
    host.run(5);
    const Bytes good = host.save();
    for (std::size_t i = 0; i < good.size(); i += i < 24 ? 1 : 211) {
        Bytes changed = good;
        changed[i] ^= 0x80;
        host.messages.clear();
        EXPECT_FALSE(host.restore(changed) || host.restore(ByteView(good).first(i))) << i;
        EXPECT_EQ(host.messages.size(), 2);
    }
    EXPECT_EQ(host.save(), good);
    const ScratchFolder folder;
    std::filesystem::copy(source_path("src/builtin/image"), folder.path());
    folder.write("pacman.6j", Bytes(0x1000, 1));
    ASSERT_TRUE(host.load(folder.path()));
    EXPECT_FALSE(host.restore(good));
    EXPECT_THAT(host.messages.back(), HasSubstr("saved from"));
}

TEST(Core, FramesThatWereRunAndTakenBackLeaveNoTrace) {
    Host host;
    host.set_option("waka_overlay", "enabled");
    ASSERT_TRUE(host.load() && host.restore(bytes_of(sample_state())));
    std::mt19937 random(1);
    const auto run_at_random = [&](std::mt19937& dice) {
        host.analogue = {static_cast<i16>(dice() % 4 == 0 ? dice() : 0), 9000};
        host.run(1, {static_cast<unsigned>(2 + dice() % 14), static_cast<unsigned>(4 + dice() % 12)});
    };
    const std::size_t size = host.save().size();
    for (int frame = 0; frame < 80; ++frame) {
        const Bytes state = host.save();
        ASSERT_EQ(state.size(), size);
        std::mt19937 again = random;
        run_at_random(random);
        const auto expected = std::tuple(host.picture, host.sound, host.save());
        for (int ahead = 0; ahead < 2; ++ahead) run_at_random(random);
        ASSERT_TRUE(host.restore(state));
        run_at_random(again);
        ASSERT_TRUE(std::tuple(host.picture, host.sound, host.save()) == expected) << frame;
    }
}

}  // namespace
}  // namespace waka::test
