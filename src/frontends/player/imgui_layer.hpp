#pragma once

#include <vector>

#include "frontends/gui/fonts.hpp"
#include "frontends/player/imgui_input.hpp"
#include "frontends/player/texture.hpp"

namespace waka::player {

/// Dear ImGui on a Window. Systems differ in which of its own backends they ship, so this needs none.
class ImGuiLayer {
public:
    explicit ImGuiLayer(Window& window) : window_(window) {}

    void handle(const SDL_Event& event) { input_.handle(event); }

    /// All is drawn `zoom` times as large. The fonts follow that and the window's size, so they last only
    /// until the next call.
    void begin_frame(float zoom, bool show_pointer);
    void end_frame();

    [[nodiscard]] const gui::Fonts& fonts() const { return fonts_; }

private:
    struct Context {
        Context();
        Context(const Context&) = delete;
        Context& operator=(const Context&) = delete;
        ~Context() { ImGui::DestroyContext(); }
    };

    void load_fonts(float em);
    void draw(const ImDrawList& list);

    Window& window_;
    Context context_;
    ImGuiInput input_;
    gui::Fonts fonts_;
    Texture atlas_;
    float density_ = 0;  // pixels to each of Dear ImGui's units
    std::vector<SDL_Vertex> vertices_;
};

}  // namespace waka::player
