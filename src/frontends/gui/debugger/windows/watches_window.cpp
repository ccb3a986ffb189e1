#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "expr/typed_address.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

void WatchesWindow::draw(Session& session) {
    if (text_field("##watch", "Add an expression, such as [lives]", typed_)) {
        add(session, std::string(trim(typed_)));
        ImGui::SetKeyboardFocusHere(-1);
    }
    if (const auto text = std::exchange(session.watch_to_add, std::nullopt)) add(session, *text);
    if (std::exchange(revision_, session.view().revision) != revision_) {
        for (Watch& watch : watches_) evaluate(session, watch);
    }

    ImGui::BeginChild("list");
    std::optional<int> removed;
    for (int i = 0; i < std::ssize(watches_); ++i) {
        const Watch& watch = watches_[i];
        ImGui::PushID(i);
        if (ImGui::SmallButton("×")) removed = i;
        ImGui::PopID();
        ImGui::SameLine();
        label(ink::kName, fmt::format("{:18}", watch.text));
        ImGui::SameLine();
        label(!watch.mistake.empty() ? ink::kProblem
              : watch.changed        ? ink::kChanged
                                     : ink::kText,
              watch.value);
        if (!watch.mistake.empty()) explain(watch.mistake);
    }
    if (removed) watches_.erase(watches_.begin() + *removed);
    ImGui::EndChild();
}

void WatchesWindow::add(Session& session, const std::string& text) {
    if (text.empty()) return;
    try {
        if (watches_.size() == kMostWatches)
            throw UserError("watch", fmt::format("there are {} already", kMostWatches), "Remove one first.");
        expr::Expression::parse(text, session.symbols(), "watch");
    } catch (const UserError& error) {
        return session.say(TranscriptLine::Kind::Error, error.what());
    }
    session.warn(expr::hex_hints_for_reads(text, session.symbols()));
    evaluate(session, watches_.emplace_back(Watch{.text = text}));
    typed_.clear();
}

/// It is parsed each time, since `reload` may have moved its names.
void WatchesWindow::evaluate(const Session& session, Watch& watch) {
    std::string value;
    try {
        const auto expression = expr::Expression::parse(watch.text, session.symbols(), "watch");
        const expr::Value result =
            expression.evaluate(expr::Context(session.machine(), &session.view().watcher));
        const std::string_view word = expression.word_for(result);
        value = word.empty() ? expr::format_value(result) : word;
        watch.mistake.clear();
    } catch (const UserError& error) {
        value = "no value";
        watch.mistake = error.what();
    }
    watch.changed = !watch.value.empty() && value != watch.value;
    watch.value = value;
}

}  // namespace waka::gui::debugger
