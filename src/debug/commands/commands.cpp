#include "debug/commands/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "debug/commands/handlers.hpp"

namespace waka::debug {
namespace {

using enum Command::Effect;
using Operand = Command::Operand;
namespace run = handlers;

Reply help(Engine& engine, Arguments& arguments);

Reply quit(Engine& /*engine*/, Arguments& arguments) {
    arguments.expect_end();
    return {.quit = true};
}

// clang-format off
constexpr auto kCommands = std::to_array<Command>({
    {"break", "b", "ADDR [if EXPR] | when EXPR", "stop before that instruction, or FILE.c:LINE; or at the end of a frame in which EXPR became true", Looks, Operand::Expression, run::break_at},
    {"watch", "", "ADDR[..END] [if EXPR]", "stop after an instruction that writes there, through any mirror", Looks, Operand::Expression, run::watch},
    {"rwatch", "", "ADDR[..END] [if EXPR]", "stop after an instruction that reads there", Looks, Operand::Expression, run::read_watch},
    {"catch", "", "EVENT", "stop on: interrupt, port, scanline N, watchdog, rom-write or stack", Looks, Operand::Event, run::catch_event},
    {"uncatch", "", "EVENT", "no longer stop on it", Looks, Operand::Event, run::uncatch_event},
    {"breakpoints", "info", "", "list the breakpoints, their hits and the caught events", Looks, Operand::None, run::list_breakpoints},
    {"delete", "d", "[N...]", "remove those breakpoints, or all", Looks, Operand::None, run::delete_breakpoints},
    {"disable", "", "[N...]", "turn those breakpoints off, or all", Looks, Operand::None, run::disable},
    {"enable", "", "[N...]", "turn them on again", Looks, Operand::None, run::enable},
    {"condition", "", "N [EXPR]", "change or remove a breakpoint's condition", Looks, Operand::Expression, run::condition},
    {"ignore", "", "N COUNT", "pass over a breakpoint's next COUNT hits", Looks, Operand::None, run::ignore},

    {"continue", "c", "[FRAMES]", "run until a stop, for at most FRAMES", Steps, Operand::Expression, run::continue_run},
    {"frame", "f", "[N]", "run to the end of N frames", Steps, Operand::Expression, run::frame},
    {"scanline", "", "[N]", "run for N scanlines", Steps, Operand::Expression, run::scanline},
    {"step", "s", "[N]", "run N instructions", Steps, Operand::Expression, run::step},
    {"next", "n", "", "run one instruction, over calls, repeats, HALT and interrupts", Steps, Operand::None, run::next},
    {"finish", "", "", "run until this call or interrupt returns", Steps, Operand::None, run::finish},
    {"until", "u", "ADDR", "run to that instruction", Steps, Operand::Expression, run::until},
    {"back", "", "[N]", "undo N instructions", Steps, Operand::Expression, run::back},
    {"reverse-continue", "rc", "", "go back to the last place where a run would have stopped", Steps, Operand::None, run::reverse_continue},
    {"lastwrite", "", "ADDR", "go back to the instruction that last wrote there", Steps, Operand::Expression, run::last_write},
    {"goto", "", "FRAME", "go to the end of that frame, earlier or later, past any breakpoints", Changes, Operand::Expression, run::go_to},

    {"print", "p", "EXPR", "show a value", Looks, Operand::Expression, run::print},
    {"x", "", "ADDR [N]", "show N bytes of memory", Looks, Operand::Expression, run::examine},
    {"regs", "r", "", "show the registers and the board's state", Looks, Operand::None, run::registers},
    {"dis", "", "[ADDR [N]]", "show N instructions", Looks, Operand::Expression, run::disassemble},
    {"list", "l", "[ADDR]", "show the C source around an address or FILE.c:LINE", Looks, Operand::Expression, run::list_source},
    {"backtrace", "bt", "", "show the calls and interrupts that have not returned", Looks, Operand::None, run::backtrace},
    {"cycles", "", "", "show the last instruction's bus accesses, with their T-states and waits", Looks, Operand::None, run::cycles},
    {"writes", "", "", "show this frame's writes to the hardware", Looks, Operand::None, run::writes},
    {"names", "", "[TEXT]", "list the symbols whose names hold TEXT", Looks, Operand::Expression, run::names},
    {"profile", "", "[FRAMES]", "T-states by routine over the last FRAMES, by default 600", Changes, Operand::Expression, run::profile},
    {"coverage", "", "[FILE] [from FRAME]", "what has run since the start, or that frame; FILE gets every stretch of ROM", Changes, Operand::File, run::coverage},

    {"ghosts", "", "", "show each ghost's mode, tile and target", Looks, Operand::None, run::show_ghosts},
    {"why", "", "GHOST", "explain a ghost's last turn", Looks, Operand::Ghost, run::why},
    {"half", "", "[N]", "run through N half-frames' collision checks, and show what the last compared", Steps, Operand::Expression, run::half_frame},
    {"backhalf", "", "", "go back to the collision checks before", Steps, Operand::None, run::back_half_frame},
    {"overlay", "", "[GHOST | all] [LAYER,...]", "choose what the ghost overlay shows", Looks, Operand::Ghost, run::overlay},
    {"place", "", "ACTOR X,Y DIRECTION", "put pacman or a ghost on that tile, heading that way", Changes, Operand::Actor, run::place},
    {"still", "", "ACTOR", "stop it moving, for this life", Changes, Operand::Actor, run::still},
    {"free", "", "ACTOR", "let it move again", Changes, Operand::Actor, run::free_actor},
    {"remove", "", "GHOST", "take it out of the maze, for this life", Changes, Operand::Ghost, run::remove_ghost},
    {"phase", "", "scatter | chase | timed", "hold that phase for this life, or start the timer afresh", Changes, Operand::Phase, run::phase},

    {"set", "", "TARGET = EXPR", "change a register, [ADDR] or w[ADDR]; in the past, this starts a new future", Changes, Operand::Expression, run::set},
    {"hold", "", "BUTTON... | -", "hold those buttons, or none, from the next frame on", Looks, Operand::Button, run::hold},
    {"reset", "", "", "reset the board as the watchdog does", Changes, Operand::None, run::reset},
    {"reload", "", "", "read the ROMs and the symbols again and start over, keeping the breakpoints", Changes, Operand::None, run::reload},
    {"symbols", "", "FILE", "add the names in a symbol file", Changes, Operand::File, run::load_symbols},
    {"trace", "", "FILE | off", "write a line for each instruction that runs from now on", Changes, Operand::File, run::trace},
    {"screenshot", "", "FILE [overlay]", "write the picture as a PNG, or a larger one with the ghost overlay", Looks, Operand::File, run::screenshot},
    {"save", "", "FILE", "write the machine's state, for --load-state", Looks, Operand::File, run::save},
    {"record", "", "FILE", "write the run so far as a recording, for --input", Looks, Operand::File, run::record},

    {"help", "h", "[COMMAND]", "list the commands, or explain one", Looks, Operand::Command, help},
    {"quit", "q", "", "leave the debugger", Changes, Operand::None, quit},
});
// clang-format on

constexpr std::string_view kExpressionHelp =
    "\nAn ADDR or EXPR has C's operators, numbers (20, 0x14, $14, 14h), registers, symbols, [ADDR], "
    "w[ADDR],\n"
    "frame, cycle, scanline, and ghost fields such as pinky.target.x or pass_through.\n"
    "Plain digits are decimal. An ADDR with a letter in it, such as 4e14, is hex.\n";

std::string usage_of(const Command& command) {
    return fmt::format("{}{}{}", command.name, command.arguments.empty() ? "" : " ", command.arguments);
}

/// The first word, which an expression may follow with no space, as in `p[hl]`.
expr::Span name_in(std::string_view line) {
    const std::size_t begin = std::min(line.find_first_not_of(" \t"), line.size());
    return {begin, std::min(line.find_first_of(" \t[(#", begin + 1), line.size())};
}

std::string hint_for(std::string_view name) {
    std::array<std::string_view, kCommands.size()> names;
    std::ranges::transform(kCommands, names.begin(), &Command::name);
    return did_you_mean(name, names) + "`help` lists the commands.";
}

Reply help(Engine& /*engine*/, Arguments& arguments) {
    if (arguments.at_end()) {
        std::string text;
        for (const Command& command : kCommands)
            text += fmt::format("  {:33} {}\n", usage_of(command), command.summary);
        return {text + std::string(kExpressionHelp)};
    }
    const std::string_view name = arguments.word("a command");
    const Command* command = command_of(name);
    if (command == nullptr) arguments.refuse(fmt::format("{} is not a command", quote(name)), hint_for(name));
    arguments.expect_end();
    return {fmt::format("  {}\n    {}\n{}{}", usage_of(*command), command->summary,
                        command->alias.empty() ? "" : fmt::format("    also: {}\n", command->alias),
                        command->operand == Operand::Expression ? kExpressionHelp : "")};
}

}  // namespace

std::span<const Command> all_commands() { return kCommands; }

const Command* command_of(std::string_view line) {
    const expr::Span span = name_in(line);
    const std::string name = lower_case(line.substr(span.begin, span.end - span.begin));
    const auto found = std::ranges::find_if(
        kCommands, [&](const Command& command) { return command.name == name || command.alias == name; });
    return name.empty() || found == kCommands.end() ? nullptr : &*found;
}

Reply execute(Engine& engine, std::string_view line, std::string_view place) {
    line = line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
    if (line.empty() || trim(line).starts_with('#')) return {};
    const expr::Source source{std::string(line), std::string(place)};
    Reply interrupted;
    try {
        if (line.size() > kLongestCommand) {
            throw source.error({kLongestCommand, line.size()},
                               fmt::format("the line is over {} characters long", kLongestCommand),
                               "Make it shorter.");
        }
        const expr::Span name = name_in(line);
        const Command* command = command_of(line);
        if (command == nullptr) {
            throw source.error(name, fmt::format("{} is not a command", quote(source.at(name))),
                               hint_for(source.at(name)));
        }
        if (command->effect != Looks || !engine.playing()) interrupted = reply_to(engine, engine.interrupt());
        Arguments arguments(source, name.end, engine, fmt::format("Write `{}`.", usage_of(*command)));
        Reply reply = command->run(engine, arguments);
        reply.text.insert(0, interrupted.text);
        if (reply.stop_reason.empty()) reply.stop_reason = interrupted.stop_reason;
        for (const auto* more : {&std::as_const(interrupted.warnings), &arguments.warnings()})
            reply.warnings.insert(reply.warnings.end(), more->begin(), more->end());
        return reply;
    } catch (const UserError& error) {
        interrupted.error = error.what();
        return interrupted;
    }
}

}  // namespace waka::debug
