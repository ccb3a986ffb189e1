#include <fmt/format.h>

#include <array>
#include <utility>

#include "base/text.hpp"
#include "debug/listing.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

void SearchWindow::draw(Session& session) {
    constexpr std::array<std::pair<const char*, const char*>, 6> kSteps{
        {{"Start", "Begin again, with every byte of RAM"},
         {"Less", "Keep the bytes that have fallen since the last step"},
         {"More", "Keep those that have risen"},
         {"Changed", "Keep those that have changed"},
         {"Same", "Keep those that have not"},
         {"Undo", "Take the last step back"}}};
    for (const auto& [name, help] : kSteps) {
        if (name != kSteps[0].first) same_line_if_room(columns(9));
        if (ImGui::Button(name)) session.request("search " + lower_case(name));
        explain(help);
    }
    if (text_field("##value", "Keep the bytes that equal a value, or < N", typed_) && !trim(typed_).empty())
        session.request(
            fmt::format("search {}{}", trim(typed_).find_first_of("=!<>") == 0 ? "" : "== ", typed_));

    const debug::RamSearch& search = session.engine().ram_search();
    if (!search.has_started())
        return wrapped_label(ink::kDim, "Start, play until the thing has changed, and say how.");
    label(ink::kFaint, fmt::format("now was  {} candidates", search.candidates().size()));
    ImGui::BeginChild("candidates");
    draw_candidates(session);
    ImGui::EndChild();
}

void SearchWindow::draw_candidates(Session& session) {
    const debug::RamSearch& search = session.engine().ram_search();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(search.candidates().size()), row_height());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const u16 address = search.candidates()[row];
            const u8 now = session.machine().peek(address);
            if (list_row(address) || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
                selected_ = address;
                ImGui::OpenPopup("candidate");
            }
            const ImVec2 corner = moved(ImGui::GetItemRectMin(), 0, 1);
            write_at(corner, now != search.before(address) ? ink::kChanged : ink::kText,
                     fmt::format("{:02x}", now));
            write_at(moved(corner, columns(4), 0), ink::kDim, fmt::format("{:02x}", search.before(address)));
            write_at(moved(corner, columns(9), 0), ink::kName,
                     debug::named_address(address, session.symbols()));
        }
    }
    if (!ImGui::BeginPopup("candidate")) return;
    offer_memory_actions(session, selected_);
    if (ImGui::MenuItem("Show in memory")) session.memory_to_show = selected_;
    notes_.draw(session, selected_);
    end_popup();
}

}  // namespace waka::gui::debugger
