#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

void NoteFields::draw(Session& session, u16 address) {
    const auto field = [&](const char* name, const std::map<u16, std::string>& notes, std::string& text) {
        if (ImGui::IsWindowAppearing()) text = notes.contains(address) ? notes.at(address) : "";
        if (!text_field(name, "none", text, columns(28))) return;
        session.request(
            fmt::format("{} ${:04x} {}", lower_case(name), address, trim(text).empty() ? "-" : text));
        ImGui::CloseCurrentPopup();
    };
    ImGui::PushStyleColor(ImGuiCol_FrameBg, ink::kPane);
    field("Label", session.engine().notes().labels, label_);
    field("Comment", session.engine().notes().comments, comment_);
    ImGui::PopStyleColor();
}

}  // namespace waka::gui::debugger
