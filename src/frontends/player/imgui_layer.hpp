#pragma once

#include <deque>

#include "frontends/gui/fonts.hpp"
#include "frontends/player/window.hpp"

namespace waka::player {

/// Dear ImGui on a Window. Its backends change names between releases, so only this class uses them.
class ImGuiLayer {
public:
    explicit ImGuiLayer(Window& window);
    ImGuiLayer(const ImGuiLayer&) = delete;
    ImGuiLayer& operator=(const ImGuiLayer&) = delete;
    ~ImGuiLayer();

    void handle(const SDL_Event& event);

    /// The fonts follow the window's size, so they last only until the next call.
    void begin_frame(bool show_pointer);
    void end_frame();

    [[nodiscard]] const gui::Fonts& fonts() const { return fonts_; }

private:
    void deliver_typing();

    Window& window_;
    std::deque<SDL_Event> typing_;
    int frames_until_press_ = 0;
    gui::Fonts fonts_;
    float density_ = 0;
};

}  // namespace waka::player
