#include <fmt/format.h>

#include <algorithm>

#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

void SourceWindow::draw(Session& session) {
    if (ImGui::Button("PC")) session.code_to_show = session.state().cpu.pc;
    explain("Show the next line");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (ImGui::BeginCombo("##file", view_.file().c_str(), ImGuiComboFlags_HeightLarge)) {
        for (const std::string& file : session.symbols().files()) {
            if (ImGui::Selectable(file.c_str(), file == view_.file())) view_.open(file);
        }
        ImGui::EndCombo();
    }
    if (function_key_pressed(9, false)) session.toggle_breakpoint(session.state().cpu.pc);
    if (const std::string remark = view_.remark(session); !remark.empty()) wrapped_label(ink::kFaint, remark);

    ImGui::BeginChild("lines", {0, 0}, false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const int count = std::max(static_cast<int>(ImGui::GetContentRegionAvail().y / row_height()), 1);
    view_.follow(session, count);
    view_.scroll(session, rows_scrolled(wheel_));
    for (const debug::SourceView::Row& row : view_.rows(session, count)) draw_line(session, row);
    ImGui::EndChild();
}

void SourceWindow::draw_line(Session& session, const debug::SourceView::Row& row) {
    constexpr float kTextColumn = 9;
    list_row(static_cast<int>(row.number));
    const ImVec2 corner = ImGui::GetItemRectMin();
    const bool in_gutter =
        row.address && ImGui::IsItemHovered() && ImGui::GetMousePos().x < corner.x + columns(kTextColumn);
    if (ImGui::IsItemClicked() && in_gutter) view_.toggle_breakpoint(session, row);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && row.address)
        session.request(fmt::format("until ${:04x}", *row.address));
    if (columns(kTextColumn + static_cast<float>(row.text.size())) > ImGui::GetItemRectSize().x)
        explain(row.text);
    if (row.is_next) ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(), ink::kHere);
    draw_gutter(corner, row.breakpoint, in_gutter, row.is_next);
    write_at(moved(corner, columns(3.5F), 1),
             row.is_next   ? ink::kAccent
             : row.address ? ink::kFaint
                           : ink::kDim,
             fmt::format("{:4}", row.number));
    write_at(moved(corner, columns(kTextColumn), 1), row.address ? ink::kText : ink::kFaint, row.text);
}

}  // namespace waka::gui::debugger
