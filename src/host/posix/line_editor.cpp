#include "host/line_editor.hpp"

#include <editline/readline.h>

#include <algorithm>
#include <atomic>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "base/text.hpp"

namespace waka {
namespace {

constexpr int kLinesRemembered = 1000;

// libedit's callbacks take no argument of ours.
const LineEditor::Completer* prompt_completer = nullptr;
std::vector<std::string> prompt_matches;

std::atomic<bool> read_interrupted = false;

/// Calls `read`, whose wait for the terminal Ctrl-C cuts short, and says whether it did.
bool is_interrupted(const std::function<void()>& read) {
    struct sigaction give_up {};
    struct sigaction before {};
    give_up.sa_handler = [](int) { read_interrupted = true; };  // without SA_RESTART, so that the read ends
    read_interrupted = false;
    ::sigaction(SIGINT, &give_up, &before);
    read();
    ::sigaction(SIGINT, &before, nullptr);
    return read_interrupted;
}

char* next_match(const char* /*word*/, int index) {
    return index < std::ssize(prompt_matches) ? strdup(prompt_matches[index].c_str()) : nullptr;
}

/// libedit's word runs from the last space, so each match repeats what comes before the part completed.
char** complete_word(const char* word, int start, int end) {
    const std::string line(rl_line_buffer, end);
    const LineEditor::Completions found = (*prompt_completer)(line);
    rl_attempted_completion_over = found.wants_file ? 0 : 1;
    prompt_matches.clear();
    const std::string lead = line.substr(start, std::max<int>(static_cast<int>(found.start) - start, 0));
    for (const std::string& match : found.words) prompt_matches.push_back(lead + match);
    return prompt_matches.empty() ? nullptr : rl_completion_matches(word, next_match);
}

}  // namespace

LineEditor::LineEditor(Completer complete, std::optional<Path> history_file)
    : complete_(std::move(complete)), history_file_(std::move(history_file)) {
    prompt_completer = &complete_;
    std::setlocale(LC_CTYPE, "C.UTF-8");  // or libedit drops every key that is not ASCII
    rl_readline_name = "waka";
    rl_basic_word_break_characters = " \t";
    rl_attempted_completion_function = complete_word;
    using_history();
    stifle_history(kLinesRemembered);
    if (history_file_) read_history(history_file_->c_str());
}

LineEditor::~LineEditor() {
    prompt_completer = nullptr;
    if (!history_file_) return;
    std::error_code error;  // a history that cannot be kept is no reason to fail
    std::filesystem::create_directories(history_file_->parent_path(), error);
    write_history(history_file_->c_str());
}

std::optional<std::string> LineEditor::read_line(const char* prompt) {
    std::unique_ptr<char, decltype(&std::free)> line(nullptr, std::free);
    for (bool given_up = true; !line && given_up;) {
        given_up = is_interrupted([&] { line.reset(readline(prompt)); });
        if (!line) std::puts("");
    }
    if (!line) return std::nullopt;
    if (!trim(line.get()).empty()) add_history(line.get());
    return line.get();
}

}  // namespace waka
