#include "frontends/cli/prompt.hpp"

#include <editline/readline.h>

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "base/text.hpp"
#include "debug/commands/commands.hpp"
#include "host/folders.hpp"
#include "host/signals.hpp"

namespace waka::cli {
namespace {

constexpr int kLinesRemembered = 1000;

// libedit's callbacks take no argument of ours.
const debug::Engine* prompt_engine = nullptr;
std::vector<std::string> prompt_matches;

char* next_match(const char* /*word*/, int index) {
    return index < std::ssize(prompt_matches) ? strdup(prompt_matches[index].c_str()) : nullptr;
}

/// libedit's word runs from the last space, so each match repeats what comes before the part completed.
char** complete_word(const char* word, int start, int end) {
    const std::string line(rl_line_buffer, end);
    const debug::Completions found = debug::complete(*prompt_engine, line);
    rl_attempted_completion_over = found.wants_file ? 0 : 1;
    prompt_matches.clear();
    const std::string lead = line.substr(start, std::max<int>(static_cast<int>(found.start) - start, 0));
    for (const std::string& match : found.words) prompt_matches.push_back(lead + match);
    return prompt_matches.empty() ? nullptr : rl_completion_matches(word, next_match);
}

}  // namespace

Prompt::Prompt(const debug::Engine& engine) {
    std::setlocale(LC_CTYPE, "C.UTF-8");  // or libedit drops every key that is not ASCII
    prompt_engine = &engine;
    rl_readline_name = "waka";
    rl_basic_word_break_characters = " \t";
    rl_attempted_completion_function = complete_word;
    using_history();
    stifle_history(kLinesRemembered);
    if (const auto folder = data_folder()) {
        history_file_ = *folder / "debugger-history";
        read_history(history_file_->c_str());
    }
}

Prompt::~Prompt() {
    prompt_engine = nullptr;
    if (!history_file_) return;
    std::error_code error;  // a history that cannot be kept is no reason to fail
    std::filesystem::create_directories(history_file_->parent_path(), error);
    write_history(history_file_->c_str());
}

std::optional<std::string> Prompt::read_line() {
    std::unique_ptr<char, decltype(&std::free)> line(nullptr, std::free);
    for (bool given_up = true; !line && given_up;) {
        given_up = is_interrupted([&] { line.reset(readline("(waka) ")); });
        if (!line) std::puts("");
    }
    if (!line) return std::nullopt;
    if (!trim(line.get()).empty()) add_history(line.get());
    return line.get();
}

}  // namespace waka::cli
