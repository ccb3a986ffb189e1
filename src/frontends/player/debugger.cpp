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
      debugging_(stage.cabinet(), {options.symbol_files, options.launch, options.notes, options.resumes}),
      other_place_(debugger_place(stage.window())),
      on_script_error_(options.on_script_error) {
    session().run_script(options.script, options.script_places);
}

void Debugger::enter() {
    debugging_.enter();
    stays_ = true;
    swap_window_places();
}

void Debugger::leave() {
    debugging_.leave();
    swap_window_places();
}

bool Debugger::update() {
    debugging_.tick([this](auto samples) { stage_.play_sound(samples); });
    if (on_script_error_ && !session().script_error().empty()) {
        std::exchange(on_script_error_, {})(session().script_error(), session().script_failed_assertion());
        stage_.cabinet().perform(cabinet::Action::Quit);
    }
    if (session().wants_to_quit()) stage_.cabinet().perform(cabinet::Action::Quit);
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
