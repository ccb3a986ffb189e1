#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

std::string time_of_frame(u64 frame) {
    const auto seconds = static_cast<u64>(static_cast<double>(frame) / board::kFramesPerSecond);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

/// The frame to which it is being dragged.
std::optional<u64> frame_slider(u64 frame, u64 first, u64 last, float width) {
    constexpr float kKnob = 6;
    ImGui::InvisibleButton("timeline", {std::max(width, 4 * kKnob), ImGui::GetFrameHeight()});
    const float left = ImGui::GetItemRectMin().x + kKnob, right = ImGui::GetItemRectMax().x - kKnob;
    const float y = ImGui::GetItemRectMin().y + ImGui::GetFrameHeight() / 2;
    const auto span = static_cast<double>(last - first);
    const double share = span > 0 ? static_cast<double>(std::clamp(frame, first, last) - first) / span : 1;
    const float x = left + (right - left) * static_cast<float>(share);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({left, y - 2}, {right, y + 2}, colour::kWell);
    list.AddRectFilled({left, y - 2}, {x, y + 2}, colour::kEdge);
    list.AddCircleFilled({x, y}, kKnob, ink::kAccent);

    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return std::nullopt;
    const float pointed = std::clamp((ImGui::GetMousePos().x - left) / (right - left), 0.0F, 1.0F);
    const u64 target = first + std::llround(pointed * span);
    tooltip(fmt::format("frame {}  {}", target, time_of_frame(target)));
    return ImGui::IsItemActive() ? std::optional(target) : std::nullopt;
}

}  // namespace

void draw_timeline(Session& session) {
    const board::State& state = session.state();
    const auto [first, end] = session.engine().frames_reached();
    const u64 frame = state.shown_frame();
    const u64 last = std::max(end, first + 1) - 1;

    ImGui::BeginDisabled(end <= first);
    ImGui::PushButtonRepeat(true);
    const bool earlier = ImGui::ArrowButton("earlier", ImGuiDir_Left) ||
                         (function_key_pressed(8, true) && ImGui::GetIO().KeyShift);
    explain("The end of the frame before  (Shift+F8)");
    if (earlier && frame > first) session.request_seek(frame - 1);
    ImGui::SameLine();
    if (ImGui::ArrowButton("later", ImGuiDir_Right) && state.frame < end) session.request_seek(state.frame);
    explain("The end of the next frame that has been reached");
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    const std::optional<u64> target =
        frame_slider(frame, first, last, ImGui::GetContentRegionAvail().x - columns(52));
    if (target && (*target != frame || state.in_frame || session.engine().busy()))
        session.request_seek(*target);
    ImGui::EndDisabled();

    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    label(ink::kText, fmt::format("frame {} of {}", frame, std::max(last, frame)));
    ImGui::SameLine();
    label(ink::kFaint, fmt::format(" {}  cycle {}", time_of_frame(frame), state.clock));
}

}  // namespace waka::gui::debugger
