#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "debug/listing.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

namespace {

constexpr float kGutterColumns = 4;
constexpr int kBytesListed = 4;

}  // namespace

void draw_gutter(ImVec2 corner, const debug::Breakpoint* breakpoint, bool pointed_at, bool is_next) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 centre = moved(corner, columns(1), row_height() / 2);
    if (breakpoint != nullptr && breakpoint->enabled) {
        list.AddCircleFilled(centre, 5, breakpoint->condition ? ink::kChanged : ink::kProblem);
    } else if (breakpoint != nullptr || pointed_at) {
        list.AddCircle(centre, 4.5F, ink::kProblem);
    }
    if (!is_next) return;
    const ImVec2 tip = moved(centre, columns(2.4F), 0);
    list.AddTriangleFilled(moved(tip, -8, -5), tip, moved(tip, -8, 5), ink::kAccent);
}

void DisassemblyWindow::draw(Session& session) {
    const u16 pc = session.state().cpu.pc;
    if (ImGui::Button("PC")) session.code_to_show = pc;
    explain("Show the next instruction");
    ImGui::SameLine();
    if (text_field("##destination", "Go to an address, a name or FILE.c:LINE", destination_))
        session.code_to_show = session.address_of(destination_);
    if (function_key_pressed(9, false)) session.toggle_breakpoint(selected_.value_or(pc));

    ImGui::BeginChild("listing", {0, -ImGui::GetTextLineHeightWithSpacing() - 2}, false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const int count = std::max(static_cast<int>(ImGui::GetContentRegionAvail().y / row_height()), 1);
    if (listing_.follow_pc(session, count)) selected_.reset();
    if (const std::optional<u16> address = std::exchange(session.code_to_show, std::nullopt)) {
        selected_ = address;
        listing_.bring_into_view(session, *address, count);
    }
    listing_.scroll(session, rows_scrolled(wheel_));

    int id = 0;
    for (const Row& row : listing_.rows(session, count)) {
        list_row(id++);
        const ImVec2 corner = moved(ImGui::GetItemRectMin(), columns(kGutterColumns), 1);
        if (row.kind == Row::Kind::Instruction) {
            draw_instruction(session, row);
        } else {
            write_at(corner, row.kind == Row::Kind::Label ? ink::kName : ink::kSource, row.instruction.text);
            if (row.kind != Row::Kind::Label) explain(row.instruction.text);  // it is often too long
        }
    }
    draw_menu(session);
    ImGui::EndChild();

    const expr::SourceLine* line = session.symbols().line_at(pc);
    const std::string_view delay = debug::delay_at_pc(session.machine());
    if (!delay.empty()) return label(ink::kChanged, delay);
    line != nullptr ? label(ink::kSource, debug::source_text(session, *line))
                    : label(ink::kFaint, "at " + debug::named_address(pc, session.symbols()));
}

void DisassemblyWindow::draw_instruction(Session& session, const Row& row) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const bool in_gutter =
        ImGui::IsItemHovered() && ImGui::GetMousePos().x < corner.x + columns(kGutterColumns + 5);
    if (ImGui::IsItemClicked()) {
        if (in_gutter) session.toggle_breakpoint(row.address);
        if (!in_gutter) selected_ = row.address;
        if (!in_gutter && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            session.code_to_show = row.instruction.target;
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        selected_ = row.address;
        ImGui::OpenPopup("instruction");
    }
    const bool is_next = row.address == session.state().cpu.pc;
    if (is_next || row.address == selected_)
        ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(),
                                                  is_next ? ink::kHere : colour::kWell);
    draw_gutter(corner, session.breakpoint_at(row.address, debug::Breakpoint::Kind::Code), in_gutter,
                is_next);

    ImVec2 pen = moved(corner, columns(kGutterColumns), 1);
    write_at(pen, is_next ? ink::kAccent : ink::kFaint, fmt::format("{:04x}", row.address));
    pen.x += columns(6);
    if (ImGui::GetItemRectSize().x >= columns(44)) {
        for (int i = 0; i < std::min(row.instruction.length, kBytesListed); ++i)
            write_at(moved(pen, columns(2.0F * i), 0), ink::kDim,
                     fmt::format("{:02x}", session.machine().peek(row.address + i)));
        pen.x += columns(2 * kBytesListed + 1);
    }
    const std::string_view text = row.instruction.text;
    const std::size_t space = std::min(text.find(' '), text.size());
    const bool branches = row.instruction.flow != z80::Instruction::Flow::Next;
    write_at(pen, branches ? ink::kAccent : ink::kText, text.substr(0, space));
    write_at(moved(pen, columns(4), 0), row.instruction.target ? ink::kName : ink::kText, text.substr(space));
}

void DisassemblyWindow::draw_menu(Session& session) {
    if (!ImGui::BeginPopup("instruction")) return;
    const u16 address = selected_.value_or(listing_.top());
    const z80::Instruction listed =
        debug::listed_at(session.machine(), address, session.symbols(), *session.view().code);
    const std::optional<u16> target = listed.target;
    label(ink::kFaint, debug::named_address(address, session.symbols()));
    if (ImGui::MenuItem("Breakpoint", "F9",
                        session.breakpoint_at(address, debug::Breakpoint::Kind::Code) != nullptr))
        session.toggle_breakpoint(address);
    if (ImGui::MenuItem("Run to here")) session.request(fmt::format("until ${:04x}", address));
    if (ImGui::MenuItem("Move the PC here")) session.request(fmt::format("set pc = ${:04x}", address));
    if (ImGui::MenuItem("Follow the jump", "double click", false, target.has_value()))
        session.code_to_show = target;
    if (ImGui::MenuItem("Show in memory")) session.memory_to_show = address;
    if (ImGui::IsWindowAppearing()) instruction_ = listed.text;
    ImGui::PushStyleColor(ImGuiCol_FrameBg, ink::kPane);
    if (text_field("Assemble", "an instruction", instruction_, columns(28))) {
        session.request(fmt::format("asm ${:04x} {}", address, instruction_));
        ImGui::CloseCurrentPopup();
    }
    ImGui::PopStyleColor();
    notes_.draw(session, address);
    end_popup();
}

}  // namespace waka::gui::debugger
