#include "frontends/player/player.hpp"

#include <gmock/gmock.h>

#include <set>

#include "cabinet/home.hpp"

namespace waka::player {
namespace {

using namespace board::button;
using test::notices_of;
using testing::HasSubstr;

/// Counts its calls, and runs the machine as a debugger would.
struct CountingTakeover : Takeover {
    CountingTakeover(Stage& lent, std::string& log) : stage(lent), calls(log) {}
    ~CountingTakeover() override { calls += "gone "; }

    void enter() override { calls += "enter "; }
    void leave() override { calls += "leave "; }
    void draw() override { calls += "draw "; }
    bool update() override {
        stage.cabinet().game().timeline().step();
        calls += "update ";
        return true;
    }

    Stage& stage;
    std::string& calls;
};

/// The real Player, on SDL's drivers that need no display or sound card.
class PlayerTest : public testing::Test {
protected:
    static void SetUpTestSuite() {
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    }

    void SetUp() override {
        cabinet.settings().vsync = false;
        if (SDL_NumJoysticks() > 0) GTEST_SKIP() << "a real pad is plugged in, and would be player 1";
    }

    /// What the ports show once any stretched press is over.
    board::Buttons ports() {
        for (int i = 0; i < 8; ++i) player.turn(false);
        return cabinet.game().state().buttons;
    }

    SDL_Joystick* plug_in(SDL_JoystickType type) {
        const bool known = type == SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        const int index =
            SDL_JoystickAttachVirtual(type, known ? SDL_CONTROLLER_AXIS_MAX : 2, 15, known ? 0 : 1);
        EXPECT_EQ(SDL_IsGameController(index) == SDL_TRUE, known);
        SDL_Joystick* joystick = SDL_JoystickOpen(index);
        player.turn(false);
        return joystick;
    }

    void click(SDL_Joystick* pad, int button) {
        for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(pad, button, state);
            player.turn(false);
        }
    }

    void send(SDL_Event event, bool draw = false) {
        SDL_PushEvent(&event);
        player.turn(draw);
    }

    void key_down(SDL_Scancode place, SDL_Keycode legend = 0) {
        send({.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {place, legend}}}, true);
    }

    /// Not through the queue, where sdl2-compat would lose the name.
    void drop(const Path& path) {
        player.handle({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
        player.turn(false);
    }

    /// The window after drawing `picture` in a window of that size, as 0xffRRGGBB words.
    std::vector<u32> drawn(const board::Picture& picture, cabinet::Size size, const Screen::Style& style) {
        SDL_SetWindowSize(player.window().handle(), size.width, size.height);
        player.turn(false);
        SDL_RenderClear(player.window().renderer());
        player.screen().draw(picture, style, player.window().pixels());
        return window_pixels();
    }

    std::vector<u32> window_pixels() {
        const cabinet::Size size = player.window().pixels();
        std::vector<u32> pixels(size.width * size.height);
        SDL_RenderReadPixels(player.window().renderer(), nullptr, SDL_PIXELFORMAT_ARGB8888, pixels.data(),
                             size.width * 4);
        return pixels;
    }

    test::Home home;
    cabinet::Cabinet cabinet = home.start();
    std::string calls;
    Player player{cabinet, [this](Stage& stage) { return std::make_unique<CountingTakeover>(stage, calls); }};
};

/// Grey levels from `shade(x, y)`, 0 to 15.
board::Picture picture_of(const auto& shade) {
    board::Picture picture;
    for (u8 i = 0; i < 16; ++i)
        picture.palette[i] = {static_cast<u8>(i * 17), static_cast<u8>(i * 17), static_cast<u8>(i * 17)};
    for (int y = 0; y < 288; ++y) {
        for (int line = 0; line < 224; ++line)
            picture.cells[line / 8][y / 8][line % 8 * 8 + y % 8] = shade(223 - line, y);
    }
    return picture;
}

TEST_F(PlayerTest, TwoControllersAreTwoPlayersAndUnpluggingLetsGo) {
    SDL_Joystick* first = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    SDL_Joystick* second = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_BACK, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTY, 9000);
    EXPECT_EQ(ports(), kLeft | kCoin1 | kStart2);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTY, 11'000);
    EXPECT_EQ(ports(), kUp | kCoin1 | kStart2 | kDown2);

    SDL_JoystickDetachVirtual(0);
    EXPECT_EQ(ports(), kStart2 | kDown2);
    EXPECT_THAT(notices_of(cabinet), HasSubstr("Pad 1 is unplugged"));
    SDL_JoystickSetVirtualAxis(plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER), SDL_CONTROLLER_AXIS_LEFTX, 30'000);
    EXPECT_EQ(ports(), kRight | kStart2 | kDown2);
}

TEST_F(PlayerTest, AnEncoderThatSdlDoesNotKnowWorksByHatAxesAndNumbers) {
    SDL_Joystick* encoder = plug_in(SDL_JOYSTICK_TYPE_ARCADE_STICK);
    SDL_JoystickSetVirtualHat(encoder, 0, SDL_HAT_DOWN);
    SDL_JoystickSetVirtualButton(encoder, 0, SDL_PRESSED);
    EXPECT_EQ(ports(), kDown | kCoin1);
    SDL_JoystickSetVirtualAxis(encoder, 0, -32'768);
    EXPECT_EQ(ports(), kLeft | kCoin1);
}

TEST_F(PlayerTest, APadWorksTheMenuWhileTheGameWaits) {
    SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    click(pad, SDL_CONTROLLER_BUTTON_Y);
    ASSERT_TRUE(player.menu().is_open());
    const u64 frame = cabinet.game().state().frame;
    click(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    EXPECT_EQ(cabinet.game().state().frame, frame);
    click(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_TRUE(cabinet.wants_to_quit());
}

TEST_F(PlayerTest, EveryPageOfTheMenuDrawsSomethingOfItsOwnEvenInTheSmallestWindow) {
    SDL_SetWindowSize(player.window().handle(), 224, 224);
    cabinet.save_slot(1);
    cabinet.notices() = {};
    player.menu().open();
    std::set<std::vector<u32>> looks;
    using enum gui::Menu::PageId;
    for (const auto page : {Main, Games, States, Switches, Controls, Video, Sound, Options, Browse,
                            Recordings, Practice, Levels, Times}) {
        player.menu().enter(page);
        player.turn();
        looks.insert(window_pixels());
    }
    EXPECT_EQ(looks.size(), 13);
}

TEST_F(PlayerTest, ThePauseBadgeLeavesTheScoresInSight) {
    SDL_SetWindowSize(player.window().handle(), 432, 576);
    cabinet.notices() = {};
    cabinet.game().go_to(600);
    player.turn();
    const std::vector<u32> playing = window_pixels();
    cabinet.perform(cabinet::Action::Pause);
    player.turn();
    const std::vector<u32> paused = window_pixels();
    EXPECT_GE((std::ranges::mismatch(playing, paused).in1 - playing.begin()) / 432, 31);
    EXPECT_NE(playing, paused);
}

TEST_F(PlayerTest, GlowLightsOnlyWhatIsNear) {
    const board::Picture bar = picture_of([](int x, int) { return x >= 100 && x < 108 ? 15 : 0; });
    const Screen::Style plain{.shape = {.square_pixels = true}}, glowing{.shape = plain.shape, .glow = 100};
    EXPECT_EQ(drawn(bar, {224, 288}, plain)[100 * 224 + 98] & 0xff, 0);
    const std::vector<u32> pixels = drawn(bar, {224, 288}, glowing);
    EXPECT_GT(pixels[100 * 224 + 98] & 0xff, 30);
    EXPECT_EQ(pixels[100 * 224 + 88] & 0xff, 0);
}

TEST_F(PlayerTest, KeysGoByTheirPlaceAndNotByTheirLegend) {
    key_down(SDL_SCANCODE_5, SDLK_LEFTPAREN);  // as on AZERTY
    key_down(SDL_SCANCODE_1, SDLK_AMPERSAND);
    EXPECT_EQ(ports(), kCoin1 | kStart1);
}

TEST_F(PlayerTest, ADroppedSetLoadsAndARefusalShows) {
    ASSERT_EQ(test::run_waka({"roms", "builtin", "--export", home.folder / "set"}).status, 0);
    ports();
    drop(home.folder.write("broken.zip", "PK\3\4 and no more"));
    EXPECT_THAT(notices_of(cabinet), HasSubstr("broken.zip"));
    EXPECT_EQ(cabinet.game().state().frame, 9);
    drop(home.folder / "set");
    EXPECT_EQ(cabinet.game().state().frame, 1);
}

TEST_F(PlayerTest, PlayGoesOnWithoutTheSoundDeviceAndSoundReturnsWithIt) {
    ASSERT_NE(player.speaker().path(), nullptr);
    ports();
    send({.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}});  // SDL numbers its first device 2
    EXPECT_EQ(player.speaker().path(), nullptr);
    EXPECT_THAT(notices_of(cabinet), HasSubstr("has gone"));
    const u64 frame = cabinet.game().state().frame;
    ports();
    EXPECT_EQ(cabinet.game().state().frame, frame + 8);
    send({.adevice = {.type = SDL_AUDIODEVICEADDED}});
    EXPECT_NE(player.speaker().path(), nullptr);
}

TEST_F(PlayerTest, ATakeoverGetsTheWindowAndMayHandItBackInMidFrame) {
    key_down(SDL_SCANCODE_GRAVE);
    key_down(SDL_SCANCODE_ESCAPE);
    EXPECT_FALSE(cabinet.wants_to_quit());
    EXPECT_TRUE(cabinet.game().state().in_frame);
    key_down(SDL_SCANCODE_GRAVE);
    EXPECT_EQ(cabinet.game().state().frame, 1);
    cabinet.load_game("builtin", "");
    EXPECT_EQ(calls, "enter update draw update draw leave gone ");
}

TEST_F(PlayerTest, EveryPixelIsShownUprightOrTurned) {
    const auto shade = [](int x, int y) { return static_cast<u8>((x * 7 + y * 3 + x * y / 5) % 16); };
    const board::Picture picture = picture_of(shade);
    const auto upright = drawn(picture, {448, 576}, {{.whole_scale = true}});
    const auto turned = drawn(picture, {576, 448}, {{.whole_scale = true, .rotation = 90}});
    for (int y = 0; y < 576; ++y) {
        for (int x = 0; x < 448; ++x) {
            ASSERT_EQ(upright[y * 448 + x] & 0xff, shade(x / 2, y / 2) * 17) << x << ',' << y;
            ASSERT_EQ(turned[x * 576 + 575 - y] & 0xff, shade(x / 2, y / 2) * 17) << x << ',' << y;
        }
    }
}

TEST_F(PlayerTest, AtAnOddSizeEveryColumnStaysSharpAndEquallyWide) {
    // 2.41 window pixels to each of the game's. Taking the nearest would make them 2 or 3: 25% off.
    const auto pixels = drawn(picture_of([](int x, int) { return x % 4 == 1 ? 15 : 0; }), {540, 720}, {});
    for (int column = 1; column < 220; column += 4) {
        u32 light = 0, peak = 0;
        for (int x = (column - 1) * 540 / 224; x <= (column + 2) * 540 / 224; ++x) {
            light += pixels[100 * 540 + x] & 0xff;
            peak = std::max(peak, pixels[100 * 540 + x] & 0xff);
        }
        EXPECT_NEAR(light / 255.0, 540.0 / 224, 0.2) << column;
        EXPECT_GE(peak, 250) << column;
    }
}

TEST_F(PlayerTest, ScanlinesRunUpAndDown) {
    const auto pixels =
        drawn(picture_of([](int, int) { return 15; }), {448, 576}, {{.whole_scale = true}, 50});
    for (const int y : {10, 11}) {
        EXPECT_NEAR(pixels[y * 448 + 20] & 0xff, 127, 2);
        EXPECT_NEAR(pixels[y * 448 + 21] & 0xff, 255, 2);
    }
}

TEST(PlayCommand, WithNoDisplayPointsToRun) {
    const test::Outcome outcome = test::run_program({"env", "-u", "SDL_VIDEODRIVER", "-u", "XDG_RUNTIME_DIR",
                                                     test::binary_path("waka"), "--frames", "1"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("no display"));
    EXPECT_THAT(outcome.err, HasSubstr("waka run"));
}

TEST(PlayCommand, PlaysAScriptWithNoSoundDeviceToTheSameStateAsRun) {
    const test::ScratchFolder folder;
    const Path script = folder.write("moves.input", "3 coin1 left up\n9 poke 4e13=05\n");
    const test::Outcome played =
        test::run_program({"env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=none", test::binary_path("waka"),
                           "play", "--frames", "20", "--input", script, "--save-state", folder / "played"});
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_THAT(played.err, HasSubstr("no sound device"));
    test::run_waka({"run", "--frames", "20", "--input", script, "--save-state", folder / "ran"});
    EXPECT_EQ(test::contents_of(folder / "played"), test::contents_of(folder / "ran"));
}

}  // namespace
}  // namespace waka::player
