#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

struct Tool {
    std::string_view name;
    const char* command;
    int key;
    bool shifted;
    const char* help;
    bool starts_group = false;
};

// The keys are Mesen2's.
constexpr std::array kTools{
    Tool{"Step", "step", 11, false, "Run one instruction", true},
    Tool{"Over", "next", 10, false, "Run one instruction, over calls and interrupts"},
    Tool{"Out", "finish", 11, true, "Run until this call returns"},
    Tool{"Scanline", "scanline", 7, false, "Run to the next scanline"},
    Tool{"Frame", "frame", 8, false, "Run to the end of the frame"},
    Tool{"Back", "back", 10, true, "Undo one instruction", true},
    Tool{"Reverse", "reverse-continue", 5, true, "Go back to the last place where a run would have stopped"},
};

/// While the source is on show, these take the place of those with their names.
constexpr std::array kLineTools{
    Tool{"Step", "stepline", 11, false, "Run to the next line, into calls", true},
    Tool{"Over", "nextline", 10, false, "Run to the next line, over calls"},
    Tool{"Back", "backline", 10, true, "Go back to the line before", true},
};

bool tool_is_chosen(const Tool& tool, float width = 0) {
    const bool clicked = ImGui::Button(std::string(tool.name).c_str(), {width, 0});
    explain(fmt::format("{}  ({}F{})", tool.help, tool.shifted ? "Shift+" : "", tool.key));
    return clicked ||
           (function_key_pressed(tool.key, tool.key != 5) && ImGui::GetIO().KeyShift == tool.shifted);
}

void draw_run_button(Session& session) {
    const bool busy = session.engine().busy();
    ImGui::PushStyleColor(ImGuiCol_Button, busy ? colour::kEdge : IM_COL32(30, 122, 76, 255));
    const Tool tool{busy ? "Pause###run" : "Run###run", "continue", 5, false, "Run or pause"};
    if (tool_is_chosen(tool, columns(10))) busy ? session.request_pause() : session.request(tool.command);
    ImGui::PopStyleColor();
}

void draw_status(Session& session, float right) {
    const debug::Engine& engine = session.engine();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const Box box{corner.x, corner.y, right, corner.y + ImGui::GetFrameHeight()};
    const std::string& reason = session.stop_reason();
    const std::string text = engine.playing() ? "Running"
                             : engine.busy()
                                 ? fmt::format("Working: frame {}", engine.machine().state().shown_frame())
                             : reason.empty() ? "Paused"
                                              : "Paused: " + reason;
    if (box.width() < columns(8)) return;
    Painter{*ImGui::GetWindowDrawList()}.line(ImGui::GetFont(), box,
                                              engine.busy() ? ink::kSource : ink::kAccent, text);
}

}  // namespace

bool draw_toolbar(Session& session, bool steps_by_line) {
    const float gap = columns(2.5F);
    draw_run_button(session);
    ImGui::SameLine();
    ImGui::Checkbox("Fast", &session.fast);
    explain("Run as fast as this computer can");
    for (const Tool& plain : kTools) {
        const auto by_line = std::ranges::find(kLineTools, plain.name, &Tool::name);
        const Tool& tool = steps_by_line && by_line != kLineTools.end() ? *by_line : plain;
        ImGui::SameLine(0, tool.starts_group ? gap : -1);
        if (tool_is_chosen(tool)) session.request(tool.command);
    }
    ImGui::SameLine(0, gap);
    const float exit_width = columns(18);
    const float exit_left =
        std::max(ImGui::GetWindowContentRegionMax().x - exit_width, ImGui::GetCursorPosX());
    draw_status(session, exit_left - gap);
    ImGui::SetCursorPosX(exit_left);
    const bool leaves = ImGui::Button("Back to the game", {exit_width, 0});
    explain("Play on from here, without the debugger  (`)");
    return leaves;
}

}  // namespace waka::gui::debugger
