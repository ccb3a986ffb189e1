#include "frontends/player/imgui_layer.hpp"

#include <imgui.h>
#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>

#include <algorithm>

namespace waka::player {

ImGuiLayer::ImGuiLayer(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForSDLRenderer(window.handle());
    ImGui_ImplSDLRenderer_Init(window.renderer());
}

ImGuiLayer::~ImGuiLayer() {
    ImGui_ImplSDLRenderer_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiLayer::handle(const SDL_Event& event) {
    const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    if (is_key && event.key.repeat != 0) return;  // Dear ImGui makes its own repeats
    if (is_key || event.type == SDL_TEXTINPUT) return typing_.push_back(event);
    ImGui_ImplSDL2_ProcessEvent(&event);
}

/// Dear ImGui sees only which keys are down as a frame begins, so it would miss a tap within a slow frame.
/// Each frame therefore gets one press, with its text.
void ImGuiLayer::deliver_typing() {
    constexpr int kFramesToMoveFocus = 3;
    ImGuiIO& io = ImGui::GetIO();
    frames_until_press_ = std::max(frames_until_press_ - 1, 0);
    for (bool pressed = false; !typing_.empty(); typing_.pop_front()) {
        const SDL_Event& event = typing_.front();
        const bool is_key = event.type != SDL_TEXTINPUT;
        if (is_key && pressed) return;
        if (event.type == SDL_KEYDOWN) {
            const SDL_Scancode key = event.key.keysym.scancode;
            const bool release_is_unseen = !io.KeysDown[key] && io.KeysDownDuration[key] >= 0;
            if (release_is_unseen || frames_until_press_ > 0) return;
            if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_ESCAPE)
                frames_until_press_ = kFramesToMoveFocus;
            pressed = true;
        }
        ImGui_ImplSDL2_ProcessEvent(&event);
        if (!is_key) continue;
        // The backend gives the modifiers of now, not those of then.
        io.KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
        io.KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
        io.KeyAlt = (event.key.keysym.mod & KMOD_ALT) != 0;
    }
}

void ImGuiLayer::begin_frame(bool show_pointer) {
    const cabinet::Size size = window_.size();
    const float density =
        static_cast<float>(window_.pixels().width) / static_cast<float>(std::max(size.width, 1));
    const float em = gui::em_for(static_cast<float>(size.width), static_cast<float>(size.height));
    if (em != fonts_.em || density != density_) {
        ImGui_ImplSDLRenderer_DestroyFontsTexture();
        fonts_ = gui::load_fonts(em, density);
        density_ = density;
    }
    if (!show_pointer) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    deliver_typing();
    ImGui_ImplSDLRenderer_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
}

void ImGuiLayer::end_frame() {
    ImGui::Render();
    SDL_RenderSetScale(window_.renderer(), density_, density_);
    ImGui_ImplSDLRenderer_RenderDrawData(ImGui::GetDrawData());
    SDL_RenderSetScale(window_.renderer(), 1, 1);
}

}  // namespace waka::player
