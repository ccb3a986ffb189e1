#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "debug/commands/reply.hpp"

namespace waka::debug {

class Arguments;

constexpr std::size_t kLongestCommand = expr::kLongestExpression;

/// What may follow `search`, besides a comparison.
constexpr std::array<std::string_view, 8> kSearchWords{"start", "less", "more", "changed",
                                                       "same",  "by",   "list", "undo"};

/// A row of the one table that serves running, help and completion.
struct Command {
    enum class Effect : u8 {
        Acts,     // as the next, and a breakpoint may have it as an action
        Edits,    // ends any job first, unless it is such an action
        Looks,    // may be given while the game plays
        Changes,  // ends any job first
        Steps,    // the same, and an empty line at the prompt repeats it
    };
    enum class Operand : u8 { None, Expression, File, Event, Button, Ghost, Actor, Phase, Search, Command };

    std::string_view name;
    std::string_view alias;
    std::string_view arguments;
    std::string_view summary;
    Effect effect;
    Operand operand;
    Reply (*run)(Engine&, Arguments&);

    [[nodiscard]] bool only_looks() const { return effect == Effect::Acts || effect == Effect::Looks; }
};

std::span<const Command> all_commands();

/// The command that a line starts with, or null.
const Command* command_of(std::string_view line);

/// Runs one line. It never throws: a mistake is the reply's `error`, which starts with `place`.
/// A command that moves the machine leaves the engine busy.
Reply execute(Engine& engine, std::string_view line, std::string_view place = "error");

/// Splits `COMMAND; COMMAND` into a breakpoint's actions, or with nothing removes them. Throws a UserError.
void set_actions(Breakpoint& breakpoint, std::string_view commands, Engine& engine, std::string_view place);

/// Makes it print `text`, as `echo` does, and go on. Throws a UserError.
void set_log_message(Breakpoint& breakpoint, std::string_view text, Engine& engine, std::string_view place);

/// Sets the breakpoints and watches that the notes hold, and from then on keeps them there.
Reply resume_notes(Engine& engine);
/// After anything that may have changed them.
void keep_stops_in_notes(Engine& engine);

struct Completions {
    std::size_t start = 0;  // where the word that they replace begins
    std::vector<std::string> words;
    bool wants_file = false;
};

/// What the last word of a line may become: a command, a symbol, a register, an event and so on. Sorted.
Completions complete(const Engine& engine, std::string_view line);

}  // namespace waka::debug
