#include <fmt/format.h>
#include <gmock/gmock.h>

#include <thread>

#include "base/crc32.hpp"
#include "board/inputs.hpp"
#include "harness/harness.hpp"
#include "waka/waka.hpp"

namespace waka {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr u16 kLives = 0x4e14;

Emulator in_play(const Emulator::Options& options = {}) {
    Emulator game("builtin", options);
    game.run(400);
    game.run(5, input::kCoin1);
    game.run(45);
    game.run(5, input::kStart1);
    game.run(245);
    return game;
}

TEST(Emulator, InputsAreTheBoardsSwitches) {
    using namespace input;
    const std::array in_port_order{kUp,  kLeft,  kRight,  kDown,  kRackTest, kCoin1,  kCoin2,  kCredit,
                                   kUp2, kLeft2, kRight2, kDown2, kService,  kStart1, kStart2, kCocktail};
    Emulator game("builtin");
    for (std::size_t bit = 0; bit < in_port_order.size(); ++bit) {
        game.run(1, in_port_order[bit]);
        EXPECT_EQ(game.peek(0x5040) << 8 | game.peek(0x5000), 0xffff ^ (1 << bit))
            << board::kButtonNames[bit];
    }
}

template <class... Arguments>
constexpr bool kRunTakes = requires(Emulator game, Arguments... arguments) { game.run(arguments...); };

TEST(Emulator, InputsCombineButNeverPassForANumberOfFrames) {
    using namespace input;
    static_assert(kRunTakes<int> && kRunTakes<int, Inputs>);
    static_assert(!kRunTakes<Inputs> && !kRunTakes<Inputs, int> && !kRunTakes<int, int>);
    Inputs held = kUp | kCoin1;
    held |= kCocktail;
    held &= ~kUp;
    EXPECT_EQ(held, Inputs{0x8020});
    EXPECT_EQ(held & kUp, kNone);
}

TEST(Emulator, GivesWhatTheCommandGives) {
    for (const bool mame : {false, true}) {
        const test::ScratchFolder folder;
        const test::Outcome run =
            test::run_waka({"run", "--frames", "700", "--timing", mame ? "mame" : "board", "--dip", "lives=5",
                            "--input", test::source_path("tests/builtin/start.input"), "--save-state",
                            folder / "s", "--wav", folder / "w"});
        const Emulator game = in_play({.timing = mame ? Emulator::Timing::Mame : Emulator::Timing::Board,
                                       .dips = {"lives=5"},
                                       .sound = true});
        EXPECT_EQ(game.frame(), 700);
        EXPECT_EQ(game.peek(kLives), 5);
        EXPECT_THAT(run.out, testing::EndsWith(fmt::format(" {:08x}\n", crc32_of(game.picture()))));
        EXPECT_EQ(text_of(game.save_state()), test::contents_of(folder / "s"));

        const std::vector<i16> sound = game.sound();
        EXPECT_THAT(sound, testing::Contains(testing::Ne(0)));
        const std::string_view bytes(reinterpret_cast<const char*>(sound.data()),
                                     2 * Emulator::kSamplesPerFrame);
        EXPECT_TRUE(test::contents_of(folder / "w").ends_with(bytes));
    }
}

TEST(Emulator, AClonePlaysOnAloneAndOutlivesItsOriginal) {
    auto original = std::make_unique<Emulator>(in_play());
    Emulator same = *original, other = *original;
    EXPECT_EQ(same.picture(), original->picture());
    std::thread beside([&] { other.run(60, input::kRight); });
    original->run(60, input::kLeft);
    beside.join();
    const Bytes expected = original->save_state();
    original.reset();
    same.run(60, input::kLeft);
    EXPECT_EQ(same.save_state(), expected);
    EXPECT_NE(other.picture(), same.picture());
}

TEST(Emulator, PokesReachRamThroughItsMirrorsButNotRom) {
    Emulator game("builtin");
    const u8 first = game.peek(0);
    game.poke(0, ~first);
    game.poke(0xce14, 9);
    EXPECT_EQ(game.peek(0), first);
    EXPECT_EQ(game.ram()[kLives - 0x4000], 9);
}

TEST(Emulator, AViewOfRamFollowsItsEmulator) {
    Emulator game("builtin");
    const ByteView ram = game.ram();
    const Emulator playing = in_play();
    game = playing;
    ASSERT_EQ(ram.data(), game.ram().data());
    EXPECT_EQ(ram[kLives - 0x4000], 3);
    game = in_play({.dips = {"lives=5"}});
    ASSERT_EQ(ram.data(), game.ram().data());
    EXPECT_EQ(ram[kLives - 0x4000], 5);
    game.load_state(playing.save_state());
    EXPECT_EQ(ram[kLives - 0x4000], 3);

    Emulator other("builtin");
    std::swap(game, other);
    EXPECT_EQ(std::pair(game.frame(), other.frame()), std::pair(i64{0}, playing.frame()));
}

TEST(Emulator, AStateOfTheFirstReleasesBuiltInGameStillLoads) {
    Emulator game("builtin");
    game.load_state(bytes_of(test::contents_of(test::source_path("tests/regress/version-1/start.state"))));
    EXPECT_GT(game.frame(), 0);
}

TEST(Emulator, AStateCarriesOnInAnotherEmulator) {
    Emulator game = in_play({.timing = Emulator::Timing::Mame, .sound = true});
    Emulator other = in_play({.sound = true});
    other.load_state(game.save_state());
    EXPECT_THAT(other.sound(), testing::Each(0));
    game.run(20, input::kRight);
    other.run(20, input::kRight);
    EXPECT_EQ(other.save_state(), game.save_state());
    EXPECT_EQ(other.picture(), game.picture());
    EXPECT_EQ(other.sound(), game.sound());
}

TEST(Emulator, AStateFromMidFrameGivesThatFramesPictureAndSound) {
    const test::ScratchFolder folder;
    test::run_waka(
        {"debug", "--input", test::source_path("tests/builtin/start.input").string(), "--frame", "698"},
        "scanline 150\nsave " + (folder / "s").string());
    Emulator loaded("builtin", {.sound = true});
    loaded.load_state(bytes_of(test::contents_of(folder / "s")));
    EXPECT_EQ(text_of(loaded.save_state()), test::contents_of(folder / "s"));
    loaded.run(1);
    const Emulator unbroken = in_play({.sound = true});
    EXPECT_THAT(unbroken.sound(), testing::Contains(testing::Ne(0)));
    EXPECT_EQ(loaded.sound(), unbroken.sound());
    EXPECT_EQ(loaded.picture(), unbroken.picture());
}

TEST(Emulator, EveryRefusalIsAnErrorAndChangesNothing) {
    const auto refuses = [](const char* text) { return ThrowsMessage<Error>(HasSubstr(text)); };
    EXPECT_THAT([] { Emulator("no/such.zip").run(1); }, refuses("no/such.zip"));
    EXPECT_THAT([] { Emulator("").run(1); }, refuses("empty"));
    EXPECT_THAT([] { Emulator("builtin", {.dips = {"lives=4"}}).run(1); }, refuses("1, 2, 3, 5"));

    Emulator game("builtin", {.picture = false});
    const Bytes before = game.save_state();
    EXPECT_THAT([&] { game.run(-1); }, refuses("-1 frames"));
    EXPECT_THAT([&] { return game.picture(); }, refuses("Options::picture"));
    EXPECT_THAT([&] { return game.sound(); }, refuses("Options::sound"));
    EXPECT_THAT([&] { game.load_state({}); }, refuses("not a waka state"));
    EXPECT_THAT([&] { game.load_state(ByteView(before).first(100)); }, refuses("damaged"));
    const test::ScratchFolder folder;
    const Emulator stranger(folder.write("zeros.bin", Bytes(0x4000)), {.set = "builtin"});
    EXPECT_THAT([&] { game.load_state(stranger.save_state()); }, refuses("saved from"));
    EXPECT_EQ(game.save_state(), before);
}

}  // namespace
}  // namespace waka
