#include "frontends/player/debugger.hpp"

#include <algorithm>
#include <utility>

#include "frontends/gui/debugger/widgets.hpp"

namespace waka::player {
namespace {

/// All of a laptop's desktop but for the title bar, and most of a larger one.
SDL_Rect debugger_place(const Window& window) {
    constexpr int kTitleBar = 36, kBorders = 8;
    constexpr cabinet::Size kRoomy{1440, 810};
    SDL_Rect desktop{0, 0, 1366, 768};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window.handle()), &desktop);
    const int width = std::min(desktop.w - kBorders, std::max(kRoomy.width, desktop.w * 7 / 8));
    const int height = std::min(desktop.h - kTitleBar - kBorders, std::max(kRoomy.height, desktop.h * 7 / 8));
    return {desktop.x + (desktop.w - width) / 2, desktop.y + (desktop.h + kTitleBar - height) / 2, width,
            height};
}

}  // namespace

Debugger::Debugger(Stage& stage, const DebugOptions& options)
    : stage_(stage),
      game_(stage.cabinet().game()),
      engine_(game_.timeline(),
              {game_.set(), options.symbol_files, [this, launch = options.launch] { return reload(launch); },
               &game_.faults()}),
      other_place_(debugger_place(stage.window())),
      on_script_error_(options.on_script_error) {
    session_.run_script(options.script, options.script_places);
}

void Debugger::enter() {
    was_scripted_ = game_.scripted();
    // What was rewound over is as good as gone. Dropped now, it will not take the debugger's own future with
    // it.
    if (!was_scripted_) game_.take_over();
    session_.overlay = session_.overlay || stage_.cabinet().is_on(cabinet::Action::Ghosts);
    session_.attach(stage_.cabinet().next_buttons(), !was_scripted_);
    stays_ = true;
    swap_window_places();
}

void Debugger::leave() {
    session_.pause();
    swap_window_places();
}

bool Debugger::update() {
    if (std::exchange(was_scripted_, game_.scripted()) != game_.scripted())  // a key has cut the script short
        engine_.inspector().forget_from(game_.state().frame + 1);
    bool has_sounded = false;
    session_.tick({
        .keys = [this] { return stage_.cabinet().next_buttons(); },
        .sound =
            [&](auto samples) {
                if (!std::exchange(has_sounded, true)) stage_.play_sound(samples);
            },
    });
    stage_.cabinet().keep_safe();
    if (on_script_error_ && !session_.script_error().empty()) {
        std::exchange(on_script_error_, {})(session_.script_error());
        stage_.cabinet().perform(cabinet::Action::Quit);
    }
    if (session_.wants_to_quit()) stage_.cabinet().perform(cabinet::Action::Quit);
    return stays_;
}

void Debugger::draw() {
    // With no graphics card, clearing is many times quicker than Dear ImGui's triangles.
    constexpr ImU32 kPane = gui::debugger::ink::kPane;
    SDL_Renderer* renderer = stage_.window().renderer();
    SDL_SetRenderDrawColor(renderer, kPane >> IM_COL32_R_SHIFT & 0xff, kPane >> IM_COL32_G_SHIFT & 0xff,
                           kPane >> IM_COL32_B_SHIFT & 0xff, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
    if (!workspace_.draw()) stays_ = false;
}

ImTextureID Debugger::upload(Slot slot, int width, std::span<const u32> pixels) {
    const cabinet::Size size{width, static_cast<int>(pixels.size()) / width};
    return gui::id_of_texture(textures_[static_cast<int>(slot)].upload(stage_.window().renderer(), size,
                                                                       pixels, SDL_ScaleModeLinear));
}

roms::RomSet Debugger::reload(const std::optional<replay::LaunchOptions>& launch) {
    const roms::Request& request = game_.request();
    const replay::LaunchOptions as_now{.roms = request.roms,
                                       .set = request.set,
                                       .folders = request.folders,
                                       .timing = game_.state().timing,
                                       .dsw = game_.state().dsw};
    game_ = cabinet::Game(
        launch ? replay::launch(*launch) : replay::launch(as_now, {.patches = game_.set().patches}),
        game_.high_score());
    if (!game_.scripted()) game_.take_over();
    return game_.set();
}

void Debugger::swap_window_places() {
    SDL_Window* window = stage_.window().handle();
    if ((SDL_GetWindowFlags(window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0) return;
    SDL_Rect now{};
    SDL_GetWindowPosition(window, &now.x, &now.y);
    SDL_GetWindowSize(window, &now.w, &now.h);
    const SDL_Rect next = std::exchange(other_place_, now);
    SDL_SetWindowSize(window, next.w, next.h);
    SDL_SetWindowPosition(window, next.x, next.y);
}

}  // namespace waka::player
