#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "debug/commands/breakpoint_report.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

constexpr std::array kBreakKinds{"Execute", "Write", "Read", "When", "Log"};
constexpr std::array kBreakCommands{"break", "watch", "rwatch", "break when", "log"};
constexpr std::array kBreakHints{"ADDR [if EXPR]", "ADDR[..END] [if EXPR]", "ADDR[..END] [if EXPR]", "EXPR",
                                 "ADDR \"TEXT {EXPR}\""};

void draw_catches(Session& session) {
    const debug::Catches& catches = session.engine().breakpoints().catches();
    ImGui::AlignTextToFramePadding();
    label(ink::kFaint, "Stop on");
    for (std::size_t i = 0; i < debug::kEventNames.size(); ++i) {
        const std::string name(debug::kEventNames[i]);
        const bool is_scanline = static_cast<debug::HardwareEvent>(i) == debug::HardwareEvent::Scanline;
        same_line_if_room(columns(name.size() + (is_scanline ? 9 : 3.5F)));
        if (bool on = catches.on[i]; ImGui::Checkbox(name.c_str(), &on)) {
            session.request(on && is_scanline ? fmt::format("catch scanline {}", catches.scanline)
                                              : fmt::format("{} {}", on ? "catch" : "uncatch", name));
        }
        if (!is_scanline) continue;
        ImGui::SameLine();
        if (const std::optional<u16> line = number_field("##line", catches.scanline, 3, ink::kText, 10))
            session.request(fmt::format("catch scanline {}", *line));
    }
}

}  // namespace

void BreakpointsWindow::draw(Session& session) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {4, 1});
    draw_catches(session);
    ImGui::PopStyleVar();
    ImGui::SetNextItemWidth(columns(12));
    ImGui::Combo("##kind", &kind_, kBreakKinds.data(), kBreakKinds.size());
    ImGui::SameLine();
    if (text_field("##place", kBreakHints[kind_], typed_) && !trim(typed_).empty())
        session.request(fmt::format("{} {}", kBreakCommands[kind_], typed_));

    ImGui::BeginChild("list");
    const std::vector<debug::Breakpoint>& all = session.engine().breakpoints().all();
    if (all.empty()) wrapped_label(ink::kDim, "Click an address in the disassembly to stop there.");
    for (const debug::Breakpoint& breakpoint : all) {
        ImGui::PushID(breakpoint.number);
        draw_row(session, breakpoint);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void BreakpointsWindow::draw_row(Session& session, const debug::Breakpoint& breakpoint) {
    const int number = breakpoint.number;
    if (ImGui::SmallButton("×")) session.request(fmt::format("delete {}", number));
    ImGui::SameLine();
    if (ImGui::SmallButton("if")) {
        condition_ = breakpoint.condition ? breakpoint.condition->text() : "";
        ignore_ = std::to_string(breakpoint.ignore);
        actions_ = debug::describe_actions(breakpoint);
        actions_.erase(0, std::string_view(" do ").size());
        ImGui::OpenPopup("details");
    }
    explain("Its condition, how many hits to pass over, and its actions");
    ImGui::SameLine();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    if (bool on = breakpoint.enabled; ImGui::Checkbox("##enabled", &on))
        session.request(fmt::format("{} {}", on ? "enable" : "disable", number));
    ImGui::PopStyleVar();
    ImGui::SameLine();
    const std::string hits = breakpoint.hits > 0 ? fmt::format(", hits: {}", breakpoint.hits) : "";
    wrapped_label(
        breakpoint.enabled ? ink::kText : ink::kDim,
        fmt::format("{}: {}{}", number, debug::describe_breakpoint(breakpoint, session.symbols()), hits));
    if (ImGui::IsItemClicked() && breakpoint.kind != debug::Breakpoint::Kind::When)
        (breakpoint.kind == debug::Breakpoint::Kind::Code ? session.code_to_show : session.memory_to_show) =
            breakpoint.first;

    if (!ImGui::BeginPopup("details")) return;
    ImGui::PushStyleColor(ImGuiCol_FrameBg, ink::kPane);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool has_condition = text_field("Condition", "always", condition_, columns(32));
    const bool has_count = text_field("Hits to pass over", "0", ignore_, columns(32));
    const bool has_actions = text_field("Actions", "print a; continue", actions_, columns(32));
    ImGui::PopStyleColor();
    if (has_actions) session.request(fmt::format("actions {} {}", number, actions_));
    if (has_condition) session.request(fmt::format("condition {} {}", number, condition_));
    if (has_count) session.request(fmt::format("ignore {} {}", number, ignore_));
    if (has_condition || has_count || has_actions) ImGui::CloseCurrentPopup();
    end_popup();
}

}  // namespace waka::gui::debugger
