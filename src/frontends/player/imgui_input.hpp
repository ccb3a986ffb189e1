#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <deque>
#include <optional>

#include "frontends/player/window.hpp"

namespace waka::player {

/// Gives Dear ImGui's current context the keyboard, the mouse and the clipboard.
class ImGuiInput {
public:
    ImGuiInput();

    void handle(const SDL_Event& event);

    /// Call it before each frame. `zoom` is the size of Dear ImGui's unit in the window's.
    void deliver(float zoom);

    /// Gives the pointer that shape, or hides it.
    void show_cursor(ImGuiMouseCursor shape);

private:
    struct Button {
        bool is_down = false;
        bool was_pressed = false;  // since the last frame, which would otherwise miss a quick click
    };

    void deliver_typing();

    std::deque<SDL_Event> typing_;
    int frames_until_press_ = 0;
    std::optional<SDL_Point> pointer_;
    std::array<Button, 3> buttons_;
    Uint64 last_frame_ = SDL_GetPerformanceCounter();
    std::unique_ptr<char, void (*)(void*)> clipboard_{nullptr, SDL_free};
    ImGuiMouseCursor shape_ = ImGuiMouseCursor_Arrow;
    Owned<SDL_Cursor> cursor_{nullptr, SDL_FreeCursor};
};

}  // namespace waka::player
