#include "frontends/player/debugger.hpp"

#include <gmock/gmock.h>
#include <imgui_internal.h>

#include "cabinet/home.hpp"
#include "frontends/player/player.hpp"

namespace waka::player {
namespace {

using testing::HasSubstr;

/// The real Player and debugger on SDL's dummy driver.
class DebuggerTest : public testing::Test {
protected:
    static void SetUpTestSuite() {
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
    }

    void SetUp() override {
        cabinet.settings().vsync = false;
        cabinet.settings().fast_boot = false;
        player.toggle_takeover();
        SDL_SetWindowSize(player.window().handle(), 1358, 724);
        player.turn();
    }

    void finish_job() {
        do player.turn(false);
        while (session().engine().busy());
    }

    void run(const std::string& command) {
        session().request(command);
        finish_job();
    }

    static ImRect place_of(const std::string& window) {
        for (const ImGuiWindow* each : ImGui::GetCurrentContext()->Windows) {
            const std::string_view name = each->Name;
            if (each->Active && name.substr(name.rfind('/') + 1).starts_with(window + "_"))
                return each->Rect();
        }
        ADD_FAILURE() << window << " is not on show";
        return {};
    }

    void click(ImVec2 corner, float x, float y) {
        const float zoom = static_cast<float>(cabinet.settings().zoom) / 100;
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            SDL_Event event{.button = {.type = type,
                                       .button = SDL_BUTTON_LEFT,
                                       .x = static_cast<int>((corner.x + x) * zoom),
                                       .y = static_cast<int>((corner.y + y) * zoom)}};
            SDL_PushEvent(&event);
            player.turn();
        }
        finish_job();
    }

    void tap(SDL_Scancode place, Uint16 modifiers = 0) {
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
            SDL_Event event{.key = {.type = type, .keysym = {place, 0, modifiers}}};
            SDL_PushEvent(&event);
        }
        for (int i = 0; i < 3; ++i) player.turn();
    }

    void type(std::string_view text) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(event.text.text, sizeof event.text.text - 1);
        player.handle(event);  // sdl2-compat cannot push text
        player.turn();
    }

    std::string transcript() {
        std::string text;
        for (const auto& line : session().transcript()) text += line.text + '\n';
        return text;
    }

    gui::debugger::Session& session() { return debugger->session(); }
    const board::State& state() { return cabinet.game().state(); }

    /// The same game with no debugger.
    static board::State plain_state_after(int frames) {
        board::Machine machine = replay::launch({}).machine;
        for (int i = 0; i < frames; ++i) machine.run_frame();
        return machine.state();
    }

    test::Home home;
    cabinet::Cabinet cabinet = home.start();
    Debugger* debugger = nullptr;
    Player player{cabinet, [this](Stage& stage) {
                      auto made = std::make_unique<Debugger>(stage);
                      debugger = made.get();
                      return made;
                  }};
};

TEST_F(DebuggerTest, LookingThroughEveryWindowLeavesTheRunTheSame) {
    run("goto 400");
    session().overlay = true;
    const ImVec2 data = place_of("Memory").Min, lower = place_of("Voices").Min,
                 cpu = place_of("Backtrace").Min;
    int frames = 401;
    for (const auto& [corner, x, title] :
         std::vector<std::tuple<ImVec2, float, std::string>>{{data, 80, "Writes"},
                                                             {data, 130, "Tiles"},
                                                             {data, 190, "Tile map"},
                                                             {data, 260, "Sprites"},
                                                             {data, 330, "Palette"},
                                                             {lower, 80, "Watches"},
                                                             {cpu, 95, "Stack"}}) {
        run("scanline 100");
        click(corner, x, -16);
        const ImVec2 middle = place_of(title).GetCenter();
        SDL_Event motion{.motion = {.type = SDL_MOUSEMOTION,
                                    .x = static_cast<int>(middle.x),
                                    .y = static_cast<int>(middle.y)}};
        SDL_PushEvent(&motion);
        player.turn();
        run("frame");
        ASSERT_TRUE(state() == plain_state_after(++frames)) << title;
    }
}

TEST_F(DebuggerTest, AClickInTheGutterSetsABreakpointThatStopsTheRunAndAnotherRemovesIt) {
    run("goto 10");
    const auto handler = static_cast<u16>(session().symbols().find("vblank_handler")->value);
    run("until vblank_handler");
    player.turn();
    const ImVec2 listing = place_of("listing").Min;
    const auto& breakpoints = session().engine().breakpoints().all();
    for (int row = 4; row < 10; ++row) click(listing, 8, (row + 0.5F) * 16);
    ASSERT_THAT(breakpoints, testing::Contains(testing::Field(&debug::Breakpoint::first, handler)));
    for (const debug::Breakpoint& each : std::vector(breakpoints)) {
        if (each.first != handler) run("delete " + std::to_string(each.number));
    }

    const u64 frame = state().frame;
    tap(SDL_SCANCODE_F5);
    finish_job();
    EXPECT_EQ(state().cpu.pc, handler);
    EXPECT_EQ(state().frame, frame + 1);
    tap(SDL_SCANCODE_F9);
    EXPECT_THAT(breakpoints, testing::IsEmpty());
}

TEST_F(DebuggerTest, AStepAndAStepBackByKeyRestoreTheState) {
    run("goto 20");
    run("step 5");
    const board::State before = state();
    tap(SDL_SCANCODE_F11);
    finish_job();
    EXPECT_GT(state().clock, before.clock);
    tap(SDL_SCANCODE_F10, KMOD_LSHIFT);
    finish_job();
    EXPECT_TRUE(state() == before);
    tap(SDL_SCANCODE_F11, KMOD_LSHIFT);
    EXPECT_FALSE(cabinet.settings().full_screen);
}

TEST_F(DebuggerTest, TypedBytesAreEditsOnTheTimelineAndNoCoin) {
    run("goto 20");
    player.turn();
    click(place_of("bytes").Min, 45, 8);
    player.turn();
    tap(SDL_SCANCODE_5);
    type("5a");
    finish_job();
    EXPECT_EQ(state().ram[0xc00], 0x5a);
    EXPECT_EQ(cabinet.game().timeline().edits().size(), 1);
    run("frame");
    EXPECT_EQ(state().buttons, 0);
}

TEST_F(DebuggerTest, ATileIsPaintedAndRamIsSearchedByClicks) {
    run("goto 20");
    click(place_of("Memory").Min, 130, -16);
    const ImVec2 sheet = place_of("Tiles").GetCenter();
    click(sheet, 0, 0);
    for (int i = 0; i < 2; ++i) player.turn();
    for (const float offset : {60.0F, 90.0F, 120.0F, 150.0F}) click(sheet, offset, offset);
    EXPECT_THAT(transcript(), HasSubstr("> paint tile "));
    EXPECT_TRUE(session().machine().roms().image.graphics != cabinet.game().set().image.graphics);
    tap(SDL_SCANCODE_ESCAPE);

    click(place_of("Breakpoints").Min, 130, -16);
    click(place_of("RAM search").Min, 10, 8);
    EXPECT_THAT(transcript(), HasSubstr("> search start\nCandidates: 3072\n"));
}

TEST_F(DebuggerTest, BreakpointsWatchesAndPaneSizesComeBackNextTime) {
    run("break vblank_handler");
    run("display [lives]");
    session().engine().change_notes([](debug::Notes& notes) { notes.panes["game_width"] = 500; });
    ASSERT_TRUE(cabinet.load_game("builtin", ""));
    player.toggle_takeover();
    SDL_SetWindowSize(player.window().handle(), 1358, 724);
    for (int i = 0; i < 2; ++i) player.turn();
    EXPECT_THAT(transcript(), HasSubstr("Breakpoints from last time: 1"));
    EXPECT_THAT(session().engine().watches, testing::ElementsAre("[lives]"));
    EXPECT_NEAR(place_of("Disassembly").Min.x, 1358 / 2.0, 15);
}

TEST_F(DebuggerTest, ThePromptCompletesAndRecalls) {
    tap(SDL_SCANCODE_RETURN);
    player.turn();
    type("break vblank_han");
    tap(SDL_SCANCODE_TAB);
    tap(SDL_SCANCODE_RETURN);
    player.turn();
    tap(SDL_SCANCODE_UP);
    type(" if a");
    tap(SDL_SCANCODE_RETURN);
    EXPECT_THAT(transcript(), HasSubstr("> break vblank_handler\n1: "));
    EXPECT_THAT(transcript(), HasSubstr("> break vblank_handler if a\n2: "));
}

TEST_F(DebuggerTest, ThePromptCutsAndPastesThroughTheClipboard) {
    SDL_SetClipboardText("frame 2");
    tap(SDL_SCANCODE_RETURN);
    player.turn();
    tap(SDL_SCANCODE_V, KMOD_LCTRL);
    tap(SDL_SCANCODE_LCTRL);  // which lets go of it
    type("5");
    tap(SDL_SCANCODE_A, KMOD_LCTRL);
    tap(SDL_SCANCODE_X, KMOD_LCTRL);
    const std::unique_ptr<char, void (*)(void*)> cut(SDL_GetClipboardText(), SDL_free);
    EXPECT_STREQ(cut.get(), "frame 25");
}

TEST_F(DebuggerTest, ZoomedByKeyItFillsTheWindowAndClicksStillLand) {
    const float bottom = place_of("Prompt").Max.y;
    for (int i = 0; i < 4; ++i) tap(SDL_SCANCODE_EQUALS, KMOD_LCTRL);
    EXPECT_EQ(cabinet.settings().zoom, 200);
    EXPECT_FLOAT_EQ(place_of("Prompt").Max.y, bottom - 724 / 2.0F);
    click(place_of("Voices").Min, 80, -16);
    EXPECT_GT(place_of("Watches").GetWidth(), 0);
    tap(SDL_SCANCODE_MINUS, KMOD_LCTRL);
    EXPECT_EQ(cabinet.settings().zoom, 175);
    EXPECT_EQ(cabinet.settings().volume, cabinet::Settings().volume);
}

TEST_F(DebuggerTest, TheScreenSaverMayRunOnlyWhileTheGameStandsStill) {
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    tap(SDL_SCANCODE_F5);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    tap(SDL_SCANCODE_GRAVE);
    for (const SDL_Scancode key : {SDL_SCANCODE_P, SDL_SCANCODE_TAB}) {
        EXPECT_FALSE(SDL_IsScreenSaverEnabled());
        tap(key);
        EXPECT_TRUE(SDL_IsScreenSaverEnabled());
        tap(key);
    }
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
}

TEST_F(DebuggerTest, ThePastRepeatsUntilAKeyTakesOver) {
    run("goto 20");
    run("hold left");
    run("frame 10");
    const board::State played = state();
    ASSERT_EQ(played.buttons, board::button::kLeft);
    session().request_seek(10);
    run("frame 20");
    EXPECT_TRUE(state() == played);

    session().request_seek(10);
    cabinet.press(test::control("up"));
    run("frame 20");
    EXPECT_EQ(state().buttons, board::button::kUp);
}

TEST_F(DebuggerTest, TheGameGoesOnFromMidFrameAndBreakpointsWaitForTheNextVisit) {
    run("goto 20");
    run("break vblank_handler");
    run("continue");
    ASSERT_TRUE(state().in_frame);
    player.toggle_takeover();
    while (state().frame < 40) player.turn(false);
    EXPECT_TRUE(state() == plain_state_after(40));
    player.toggle_takeover();
    run("continue");
    EXPECT_THAT(session().stop_reason(), HasSubstr("breakpoint 1"));
}

TEST_F(DebuggerTest, AScriptEndsAtItsFirstMistakeAndReloadKeepsThePlace) {
    session().run_script({"frame 3", "stpe", "frame 3"});
    for (int i = 0; i < 20; ++i) finish_job();
    EXPECT_EQ(state().frame, 3);
    EXPECT_THAT(transcript(), HasSubstr("`stpe` is not a command"));
    const board::State before = state();
    run("reload");
    EXPECT_TRUE(state() == before);
    run("restart");
    EXPECT_EQ(state().clock, 0);
}

TEST_F(DebuggerTest, TheDisassemblyFollowsAScriptThatEndsBeforeTheFirstDraw) {
    player.toggle_takeover();
    player.toggle_takeover();
    session().run_script({"until vblank_handler"});
    for (int i = 0; i < 5; ++i) finish_job();
    player.turn();
    tap(SDL_SCANCODE_F9);  // on the selected instruction, if the listing is not following
    EXPECT_THAT(transcript(), HasSubstr("<vblank_handler>\n"));
    EXPECT_EQ(session().engine().breakpoints().all().at(0).first, state().cpu.pc);
}

TEST_F(DebuggerTest, AFieldReadsAnAddressAsThePromptDoes) {
    EXPECT_EQ(session().address_of("4e14"), 0x4e14);
    EXPECT_EQ(session().address_of("2966"), 2966);
    EXPECT_THAT(transcript(), HasSubstr("write 0x2966"));
}

TEST_F(DebuggerTest, ALostSpriteIsWarnedOfInPlayAndNotAgainInTheDebugger) {
    run("goto 400");
    for (const char* line : {"set w[0x4ff0] = 0x104", "set w[0x5060] = 0x8080"}) run(line);
    player.toggle_takeover();
    while (state().frame < 420) player.turn(false);
    EXPECT_THAT(test::notices_of(cabinet), HasSubstr("the board has no sprite 0 or 7"));
    player.toggle_takeover();
    run("frame 20");
    EXPECT_THAT(transcript(), testing::Not(HasSubstr("sprite 0")));
}

TEST_F(DebuggerTest, ItIsDrawnInTheSmallestWindow) {
    SDL_SetWindowSize(player.window().handle(), 224, 224);
    player.turn();
    player.turn();
    EXPECT_LT(place_of("Disassembly").Max.x, 224);
}

}  // namespace
}  // namespace waka::player
