#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/video/sprites.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"
#include "ghosts/overlay/overlay.hpp"

namespace waka::gui::debugger {
namespace {

using board::Picture;

/// The monitor lies on its side: a scanline runs down the picture, and the next lies to its left.
void draw_beam(const board::State& state, const Placement& place) {
    constexpr int kPixelsPerTState = 2;
    constexpr int kFirstFetch = 32;  // the T-state of a line in which its first tile is read
    const int line = board::scanline_at(state.clock) - board::kBlankLines;
    if (!state.in_frame || line < 0) return;
    const float x = static_cast<float>(Picture::kWidth - line) - 0.5F;
    const int along = (static_cast<int>(state.clock % board::kLineLength) - kFirstFetch) * kPixelsPerTState;
    const ImVec2 spot = place.point(x, std::clamp(along, 0, Picture::kHeight));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(place.point(0, 0), place.point(x, Picture::kHeight), IM_COL32(0, 0, 0, 90));
    list.AddLine(place.point(x, 0), place.point(x, Picture::kHeight), IM_COL32(255, 205, 64, 150));
    list.AddCircleFilled(spot, 4, ink::kAccent);
}

std::string beam_words(const board::State& state) {
    if (!state.in_frame) return "between frames";
    const int line = board::scanline_at(state.clock);
    return fmt::format("line {}, T {}{}", line, state.clock % board::kLineLength,
                       line < board::kBlankLines ? ", blank" : "");
}

}  // namespace

void GameWindow::draw(Session& session, Textures& textures) {
    const MachineView& view = session.view();
    const ImVec2 room = moved(ImGui::GetContentRegionAvail(), 0, -ImGui::GetFrameHeightWithSpacing());
    const Placement place = Placement::fit(Picture::kWidth, Picture::kHeight, room);
    const int scale = place.prescale();
    if (const std::pair wanted(view.revision, scale); std::exchange(uploaded_, wanted) != wanted) {
        pixels_.resize(Picture::kWidth * Picture::kHeight * scale * scale);
        view.overlay ? ghosts::draw_overlay(view.picture, *view.overlay, scale, pixels_)
                     : ghosts::draw_enlarged(view.picture, scale, pixels_);
        texture_ = textures.upload(Textures::Slot::Game, Picture::kWidth * scale, pixels_);
    }
    if (const std::optional<Pixel> pixel = place.show(texture_); pixel && !session.engine().busy()) {
        tooltip(
            fmt::format("x {}, y {}: scanline {}", pixel->x, pixel->y, board::kLinesPerFrame - 1 - pixel->x));
    }
    if (shows_beam_) draw_beam(session.state(), place);
    if (const std::optional<int> number = std::exchange(session.sprite_to_outline, std::nullopt))
        place.outline(corner_of_sprite(session.state(), *number), board::Sprite::kSize);

    ImGui::Checkbox("Ghosts", &session.overlay);
    explain("Show each ghost's target and plan  (F4)");
    if (function_key_pressed(4, false)) session.overlay = !session.overlay;
    ImGui::SameLine();
    ImGui::Checkbox("Beam", &shows_beam_);
    explain("Show where the beam is. The dim part is still the last frame's.");
    if (view.overlay) {
        for (const bool back : {true, false}) {
            ImGui::SameLine();
            if (ImGui::ArrowButton(back ? "backhalf" : "half", back ? ImGuiDir_Left : ImGuiDir_Right))
                session.request(back ? "backhalf" : "half");
            explain(back ? "Go back half a frame, to the collision checks before"
                         : "Run half a frame, and magnify its collision checks");
        }
    }
    ImGui::SameLine(0, columns(2));
    if (!session.engine().playing()) return label(ink::kFaint, beam_words(session.state()));
    ImGui::GetIO().WantTextInput ? label(ink::kAccent, "Esc frees the keys")
                                 : label(ink::kFaint, "the keys play");
}

}  // namespace waka::gui::debugger
