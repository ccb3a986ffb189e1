#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "debug/commands/commands.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

constexpr std::size_t kMostListedCompletions = 60;

std::vector<std::string> files_starting_with(std::string_view start) {
    const std::string folder(start.substr(0, start.size() - Path(start).filename().string().size()));
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error), end; entry != end;
         entry.increment(error)) {
        const std::string name = folder + entry->path().filename().string();
        if (name.starts_with(start)) names.push_back(entry->is_directory(error) ? name + "/" : name);
    }
    std::ranges::sort(names);
    return names;
}

/// Adds what all the candidates share, and lists them if that adds nothing.
void complete_word(Session& session, ImGuiInputTextCallbackData& field) {
    const std::string line(field.Buf, field.CursorPos);
    debug::Completions found = debug::complete(session.engine(), line);
    if (found.wants_file) found.words = files_starting_with(line.substr(found.start));
    if (found.words.empty()) return;
    const std::string& first = found.words.front();
    std::string shared(first.begin(), std::ranges::mismatch(first, found.words.back()).in1);
    if (found.words.size() == 1 && found.start == 0) shared += ' ';
    const std::string added = shared.substr(line.size() - found.start);
    field.InsertChars(field.CursorPos, added.c_str());
    if (!added.empty() || found.words.size() == 1) return;

    const std::size_t listed = std::min(found.words.size(), kMostListedCompletions);
    std::string text;
    for (std::size_t i = 0; i < listed; ++i) text += found.words[i] + "  ";
    if (listed < found.words.size()) text += fmt::format("and {} more", found.words.size() - listed);
    session.say(TranscriptLine::Kind::Answer, text);
}

void draw_transcript(const Session& session, bool scrolls_to_end) {
    constexpr std::array kTints{ink::kName, ink::kText, ink::kProblem};
    ImGui::BeginChild("transcript", {0, -ImGui::GetFrameHeightWithSpacing()}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
    for (const TranscriptLine& line : session.transcript())
        wrapped_label(kTints[static_cast<int>(line.kind)], line.text);
    ImGui::PopStyleVar();
    if (scrolls_to_end) ImGui::SetScrollHereY(1);
    if (ImGui::BeginPopupContextWindow()) {
        if (ImGui::MenuItem("Copy it all")) {
            std::string text;
            for (const TranscriptLine& line : session.transcript()) text += line.text + '\n';
            ImGui::SetClipboardText(text.c_str());
        }
        end_popup();
    }
    ImGui::EndChild();
}

}  // namespace

void PromptWindow::draw(Session& session) {
    draw_transcript(session, std::exchange(lines_seen_, session.lines_said()) != session.lines_said());

    const ImGuiIO& io = ImGui::GetIO();
    const bool is_called = !io.WantTextInput && !io.KeyAlt && key_pressed(ImGuiKey_Enter);
    if (is_called) {
        ImGui::SetWindowFocus();  // Dear ImGui 1.90.1 moves the keyboard only within the focused window
        ImGui::SetKeyboardFocusHere();
    }
    std::pair<PromptWindow*, Session*> owners(this, &session);
    const auto on_key = [](ImGuiInputTextCallbackData* field) {
        const auto [prompt, its_session] = *static_cast<decltype(owners)*>(field->UserData);
        field->EventFlag == ImGuiInputTextFlags_CallbackHistory ? prompt->recall(*field)
                                                                : complete_word(*its_session, *field);
        return 0;
    };
    ImGui::SetNextItemWidth(-1);
    if (ImGui::InputTextWithHint("##command", "Enter a command. Tab completes, Up recalls.", typed_.data(),
                                 typed_.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory |
                                     ImGuiInputTextFlags_CallbackCompletion,
                                 on_key, &owners)) {
        submit(session);
        ImGui::SetKeyboardFocusHere(-1);
    }
    if (ImGui::IsItemActive() && typed_[0] == '\0' && io.KeyCtrl && key_pressed(ImGuiKey_C))
        session.request_pause();
}

/// An empty line repeats the last step.
void PromptWindow::submit(Session& session) {
    const std::string typed(trim(typed_.data()));
    typed_[0] = '\0';
    recalled_ = 0;
    if (typed.empty()) return session.request(repeated_);
    const debug::Command* command = debug::command_of(typed);
    repeated_ = command != nullptr && command->effect == debug::Command::Effect::Steps ? typed : "";
    session.request(typed);
    if (history_.empty() || history_.back() != typed) history_.push_back(typed);
    if (history_.size() > kMostRememberedCommands) history_.erase(history_.begin());
}

void PromptWindow::recall(ImGuiInputTextCallbackData& field) {
    if (recalled_ == 0) draft_.assign(field.Buf, field.BufTextLen);
    if (field.EventKey == ImGuiKey_UpArrow && recalled_ < history_.size()) ++recalled_;
    if (field.EventKey == ImGuiKey_DownArrow && recalled_ > 0) --recalled_;
    field.DeleteChars(0, field.BufTextLen);
    field.InsertChars(0, (recalled_ == 0 ? draft_ : history_[history_.size() - recalled_]).c_str());
}

}  // namespace waka::gui::debugger
