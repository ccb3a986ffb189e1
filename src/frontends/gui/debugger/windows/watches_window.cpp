#include <fmt/format.h>

#include <map>
#include <utility>

#include "base/text.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

void WatchesWindow::draw(Session& session) {
    const std::vector<std::string>& expressions = session.engine().watches;
    if (text_field("##watch", "Add an expression, such as [lives]", typed_)) {
        if (!trim(typed_).empty()) session.request("display " + std::exchange(typed_, {}));
        ImGui::SetKeyboardFocusHere(-1);
    }
    if (const auto text = std::exchange(session.watch_to_add, std::nullopt))
        session.request("display " + *text);
    if (std::exchange(revision_, session.view().revision) != revision_) evaluate(session);

    ImGui::BeginChild("list");
    for (int i = 0; i < std::ssize(expressions); ++i) {
        const auto& [shown, changed] = watches_[expressions[i]];
        ImGui::PushID(i);
        if (ImGui::SmallButton("×")) session.request(fmt::format("undisplay {}", i + 1));
        ImGui::PopID();
        ImGui::SameLine();
        label(ink::kName, fmt::format("{:18}", expressions[i]));
        ImGui::SameLine();
        label(!shown.mistake.empty() ? ink::kProblem : changed ? ink::kChanged : ink::kText, shown.value);
        if (!shown.mistake.empty()) explain(shown.mistake);
    }
    ImGui::EndChild();
}

void WatchesWindow::evaluate(Session& session) {
    std::map<std::string, Watch> old = std::exchange(watches_, {});
    for (const std::string& text : session.engine().watches) {
        const debug::WatchValue now = debug::value_of_watch(
            text, session.symbols(), expr::Context(session.machine(), &session.view().watcher));
        watches_[text] = {now, !old[text].shown.value.empty() && old[text].shown.value != now.value};
    }
}

}  // namespace waka::gui::debugger
