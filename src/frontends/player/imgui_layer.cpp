#include "frontends/player/imgui_layer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "frontends/gui/imgui_version.hpp"

namespace waka::player {

ImGuiLayer::Context::Context() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

void ImGuiLayer::begin_frame(float zoom, bool show_pointer) {
    const auto width = static_cast<float>(window_.pixels().width);
    const auto height = static_cast<float>(window_.pixels().height);
    const float screen_density =
        std::max(width / static_cast<float>(std::max(window_.size().width, 1)), 1.0F);
    const float density = gui::sharp_density(screen_density * zoom);
    zoom = density / screen_density;

    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {width / density, height / density};
    io.DisplayFramebufferScale = {density, density};
    const float em = gui::em_for(io.DisplaySize.x, io.DisplaySize.y, zoom);
    if (std::exchange(density_, density) != density || em != fonts_.em) load_fonts(em);

    input_.show_cursor(show_pointer ? ImGui::GetMouseCursor() : ImGuiMouseCursor_None);
    input_.deliver(zoom);
    ImGui::NewFrame();
}

void ImGuiLayer::load_fonts(float em) {
    fonts_ = gui::load_fonts(em, density_);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* rgba = nullptr;
    cabinet::Size size;
    atlas.GetTexDataAsRGBA32(&rgba, &size.width, &size.height);
    // It is all white, so the order of its colours does not matter.
    const std::span pixels(reinterpret_cast<const u32*>(rgba), size.width * size.height);
    SDL_Texture* texture = atlas_.upload(window_.renderer(), size, pixels);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    atlas.SetTexID(gui::id_of_texture(texture));
}

void ImGuiLayer::end_frame() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) draw(*data.CmdLists[i]);
    SDL_RenderSetClipRect(window_.renderer(), nullptr);
}

void ImGuiLayer::draw(const ImDrawList& list) {
    // A letter that began half-way across a pixel could be rounded both ways.
    const float nudge = density_ == std::floor(density_) ? 0 : 1.0F / 64;
    vertices_.clear();
    for (const ImDrawVert& vertex : list.VtxBuffer) {
        const auto part = [&](int shift) { return static_cast<Uint8>(vertex.col >> shift); };
        vertices_.push_back({
            {vertex.pos.x * density_ + nudge, vertex.pos.y * density_ + nudge},
            {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT), part(IM_COL32_A_SHIFT)},
            {vertex.uv.x, vertex.uv.y},
        });
    }

    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const auto pixel = [&](float units, float most) {
        return static_cast<int>(std::lround(std::clamp(units, 0.0F, most) * density_));
    };
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const int left = pixel(command.ClipRect.x, display.x), top = pixel(command.ClipRect.y, display.y);
        const SDL_Rect clip{left, top, pixel(command.ClipRect.z, display.x) - left,
                            pixel(command.ClipRect.w, display.y) - top};
        if (command.ElemCount == 0 || SDL_RectEmpty(&clip)) continue;
        SDL_RenderSetClipRect(window_.renderer(), &clip);
        const std::span shared = std::span(vertices_).subspan(command.VtxOffset);
        constexpr int kStride = sizeof(SDL_Vertex);
        SDL_RenderGeometryRaw(
            window_.renderer(), static_cast<SDL_Texture*>(gui::texture_of_id(command.GetTexID())),
            &shared[0].position.x, kStride, &shared[0].color, kStride, &shared[0].tex_coord.x, kStride,
            static_cast<int>(shared.size()), list.IdxBuffer.Data + command.IdxOffset,
            static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
}

}  // namespace waka::player
