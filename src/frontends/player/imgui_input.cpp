#include "frontends/player/imgui_input.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "frontends/gui/imgui_version.hpp"

namespace waka::player {
namespace {

/// In Dear ImGui's order.
constexpr std::array kMouseButtons{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};

/// Ctrl+Z is where the layout has its Z. Other keys go by their place.
int usage_of(const SDL_Keysym& key) {
    return key.sym >= SDLK_a && key.sym <= SDLK_z ? SDL_SCANCODE_A + (key.sym - SDLK_a) : key.scancode;
}

bool loses_pointer(const SDL_WindowEvent& change) {
    return change.event == SDL_WINDOWEVENT_LEAVE || change.event == SDL_WINDOWEVENT_MOVED;
}

SDL_SystemCursor system_cursor_for(ImGuiMouseCursor shape) {
    switch (shape) {
        case ImGuiMouseCursor_TextInput: return SDL_SYSTEM_CURSOR_IBEAM;
        case ImGuiMouseCursor_ResizeEW: return SDL_SYSTEM_CURSOR_SIZEWE;
        case ImGuiMouseCursor_ResizeNS: return SDL_SYSTEM_CURSOR_SIZENS;
        default: return SDL_SYSTEM_CURSOR_ARROW;
    }
}

}  // namespace

ImGuiInput::ImGuiInput() {
    // The click that brings the window forward counts too.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    gui::prepare_input();
    ImGuiIO& io = ImGui::GetIO();
    io.BackendFlags |= ImGuiBackendFlags_HasMouseCursors;
    io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void* /*self*/, const char* text) { SDL_SetClipboardText(text); };
    io.GetClipboardTextFn = [](void* self) -> const char* {
        auto& text = static_cast<ImGuiInput*>(self)->clipboard_;
        text.reset(SDL_GetClipboardText());
        return text.get();
    };
}

void ImGuiInput::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat == 0) typing_.push_back(event);  // Dear ImGui makes its own repeats
            break;
        case SDL_TEXTINPUT: typing_.push_back(event); break;
        case SDL_MOUSEMOTION: pointer_ = {event.motion.x, event.motion.y}; break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            pointer_ = {event.button.x, event.button.y};
            for (std::size_t i = 0; i < buttons_.size(); ++i) {
                if (event.button.button != kMouseButtons[i]) continue;
                buttons_[i].is_down = event.type == SDL_MOUSEBUTTONDOWN;
                buttons_[i].was_pressed |= buttons_[i].is_down;
            }
            break;
        case SDL_MOUSEWHEEL:
            gui::feed_wheel({static_cast<float>(-event.wheel.x), static_cast<float>(event.wheel.y)});
            break;
        case SDL_WINDOWEVENT:
            // A drag goes on outside the window.
            if (loses_pointer(event.window) && std::ranges::none_of(buttons_, &Button::is_down))
                pointer_.reset();
            break;
        default: break;
    }
}

void ImGuiInput::deliver(float zoom) {
    const Uint64 now = SDL_GetPerformanceCounter();
    const Uint64 ticks = std::max<Uint64>(now - std::exchange(last_frame_, now), 1);
    ImGui::GetIO().DeltaTime = static_cast<float>(ticks) / static_cast<float>(SDL_GetPerformanceFrequency());

    const ImVec2 nowhere(-FLT_MAX, -FLT_MAX);
    gui::feed_pointer(
        pointer_ ? ImVec2(static_cast<float>(pointer_->x) / zoom, static_cast<float>(pointer_->y) / zoom)
                 : nowhere);
    for (int i = 0; Button & button : buttons_)
        gui::feed_button(i++, std::exchange(button.was_pressed, false) || button.is_down);
    deliver_typing();
}

/// Dear ImGui sees only which keys are down as a frame begins, so it would miss a tap within a slow frame.
/// Each frame therefore gets one press, with its text.
void ImGuiInput::deliver_typing() {
    constexpr int kFramesToMoveFocus = 3;
    frames_until_press_ = std::max(frames_until_press_ - 1, 0);
    std::bitset<SDL_NUM_SCANCODES> released;
    for (bool pressed = false; !typing_.empty(); typing_.pop_front()) {
        const SDL_Event& event = typing_.front();
        if (event.type == SDL_TEXTINPUT) {
            ImGui::GetIO().AddInputCharactersUTF8(event.text.text);
            continue;
        }
        if (pressed) return;
        const SDL_Keysym& key = event.key.keysym;
        if (event.type == SDL_KEYDOWN) {
            if (released[key.scancode] || frames_until_press_ > 0) return;
            if (key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_ESCAPE)
                frames_until_press_ = kFramesToMoveFocus;
            pressed = true;
        } else {
            released[key.scancode] = true;
        }
        gui::feed_modifiers({.ctrl = (key.mod & KMOD_CTRL) != 0,
                             .shift = (key.mod & KMOD_SHIFT) != 0,
                             .alt = (key.mod & KMOD_ALT) != 0,
                             .super = (key.mod & KMOD_GUI) != 0});
        gui::feed_key(usage_of(key), pressed);
    }
}

void ImGuiInput::show_cursor(ImGuiMouseCursor shape) {
    if (std::exchange(shape_, shape) == shape) return;
    SDL_ShowCursor(shape == ImGuiMouseCursor_None ? SDL_DISABLE : SDL_ENABLE);
    SDL_Cursor* cursor = SDL_CreateSystemCursor(system_cursor_for(shape));
    SDL_SetCursor(cursor);
    cursor_.reset(cursor);
}

}  // namespace waka::player
