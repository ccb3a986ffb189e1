#include "player/imgui_layer.hpp"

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

void ImGuiLayer::handle(const SDL_Event& event) { ImGui_ImplSDL2_ProcessEvent(&event); }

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
