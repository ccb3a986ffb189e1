#include "debug/commands/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "debug/commands/handlers.hpp"
#include "debug/commands/values.hpp"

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
    {"break", "b", "ADDR [if EXPR] | when EXPR", "stop before that instruction, or FILE.c:LINE; or at the end of a frame in which EXPR became true. `do COMMAND; ...` may follow", Looks, Operand::Expression, run::break_at},
    {"watch", "", "ADDR[..END] [if EXPR]", "stop after an instruction that writes there, through any mirror", Looks, Operand::Expression, run::watch},
    {"rwatch", "", "ADDR[..END] [if EXPR]", "stop after an instruction that reads there", Looks, Operand::Expression, run::read_watch},
    {"log", "", "ADDR [if EXPR] \"TEXT\"", "print TEXT before that instruction, with a value for each {EXPR} or {EXPR:x}, and go on", Looks, Operand::Expression, run::logpoint},
    {"actions", "", "N [COMMAND; ...]", "what a breakpoint does at each hit; with `continue` last, it stops nothing", Looks, Operand::Expression, run::actions},
    {"catch", "", "EVENT", "stop on: interrupt, port, scanline N, watchdog, rom-write or stack", Looks, Operand::Event, run::catch_event},
    {"uncatch", "", "EVENT", "no longer stop on it", Looks, Operand::Event, run::uncatch_event},
    {"breakpoints", "info", "", "list the breakpoints, their hits and the caught events", Looks, Operand::None, run::list_breakpoints},
    {"delete", "d", "[N...]", "remove those breakpoints, or all", Looks, Operand::None, run::delete_breakpoints},
    {"disable", "", "[N...]", "turn those breakpoints off, or all", Acts, Operand::None, run::disable},
    {"enable", "", "[N...]", "turn them on again", Acts, Operand::None, run::enable},
    {"condition", "", "N [EXPR]", "change or remove a breakpoint's condition", Looks, Operand::Expression, run::condition},
    {"ignore", "", "N COUNT", "pass over a breakpoint's next COUNT hits", Looks, Operand::None, run::ignore},

    {"continue", "c", "[FRAMES]", "run until a stop, for at most FRAMES", Steps, Operand::Expression, run::continue_run},
    {"frame", "f", "[N]", "run to the end of N frames", Steps, Operand::Expression, run::frame},
    {"scanline", "", "[N]", "run for N scanlines", Steps, Operand::Expression, run::scanline},
    {"step", "s", "[N]", "run N instructions", Steps, Operand::Expression, run::step},
    {"next", "n", "", "run one instruction, over calls, repeats, HALT and interrupts", Steps, Operand::None, run::next},
    {"stepline", "sl", "", "run to the next line of source, into calls", Steps, Operand::None, run::step_line},
    {"nextline", "nl", "", "run to the next line of source, over calls", Steps, Operand::None, run::next_line},
    {"backline", "bl", "", "go back to the line before, over calls", Steps, Operand::None, run::previous_line},
    {"finish", "", "", "run until this call or interrupt returns", Steps, Operand::None, run::finish},
    {"until", "u", "ADDR", "run to that instruction", Steps, Operand::Expression, run::until},
    {"back", "", "[N]", "undo N instructions", Steps, Operand::Expression, run::back},
    {"reverse-continue", "rc", "", "go back to the last place where a run would have stopped", Steps, Operand::None, run::reverse_continue},
    {"lastwrite", "", "ADDR", "go back to the instruction that last wrote there", Steps, Operand::Expression, run::last_write},
    {"goto", "", "FRAME", "go to the end of that frame, earlier or later, past any breakpoints", Changes, Operand::Expression, run::go_to},

    {"print", "p", "EXPR", "show a value", Acts, Operand::Expression, run::print},
    {"echo", "", "TEXT", "show TEXT, with a value for each {EXPR} or {EXPR:x}", Acts, Operand::Expression, run::echo},
    {"assert", "", "EXPR", "say so if EXPR is false; a script then exits with 1", Acts, Operand::Expression, run::check},
    {"display", "", "[EXPR]", "show that value at every stop", Looks, Operand::Expression, run::display},
    {"undisplay", "", "[N]", "no longer show that one, or any", Looks, Operand::None, run::undisplay},
    {"find", "", "[in ADDR..END] BYTES", "list where memory holds those hex bytes, with ?? for any, or \"text\"", Acts, Operand::None, run::find},
    {"search", "", "start | == EXPR | less | ...", "narrow down the bytes of RAM; also != < > <= >= more changed same, by N, undo and list", Acts, Operand::Search, run::search},
    {"x", "", "ADDR [N]", "show N bytes of memory", Acts, Operand::Expression, run::examine},
    {"regs", "r", "", "show the registers and the board's state", Acts, Operand::None, run::registers},
    {"dis", "", "[ADDR [N]]", "show N instructions", Acts, Operand::Expression, run::disassemble},
    {"list", "l", "[ADDR]", "show the source around an address or FILE:LINE", Acts, Operand::Expression, run::list_source},
    {"locals", "", "[N]", "show the arguments and locals of this function of C, or of the backtrace's #N", Acts, Operand::None, run::locals},
    {"globals", "", "[TEXT]", "show C's other variables, or those whose names hold TEXT", Acts, Operand::Expression, run::globals},
    {"backtrace", "bt", "", "show the calls and interrupts that have not returned", Acts, Operand::None, run::backtrace},
    {"cycles", "", "", "show the last instruction's bus accesses, with their T-states and waits", Acts, Operand::None, run::cycles},
    {"writes", "", "", "show this frame's writes to the hardware", Acts, Operand::None, run::writes},
    {"names", "", "[TEXT]", "list the symbols whose names hold TEXT", Looks, Operand::Expression, run::names},
    {"profile", "", "[FRAMES]", "own and inclusive T-states by routine over the last FRAMES, by default 600", Changes, Operand::Expression, run::profile},
    {"coverage", "", "[FILE] [from FRAME]", "what has run since the start, or that frame; FILE gets every stretch of ROM", Changes, Operand::File, run::coverage},

    {"ghosts", "", "", "show each ghost's mode, tile and target", Acts, Operand::None, run::show_ghosts},
    {"why", "", "GHOST", "explain a ghost's last turn", Acts, Operand::Ghost, run::why},
    {"half", "", "[N]", "run through N half-frames' collision checks, and show what the last compared", Steps, Operand::Expression, run::half_frame},
    {"backhalf", "", "", "go back to the collision checks before", Steps, Operand::None, run::back_half_frame},
    {"overlay", "", "[GHOST | all] [LAYER,...]", "choose what the ghost overlay shows", Looks, Operand::Ghost, run::overlay},
    {"place", "", "ACTOR X,Y DIRECTION", "put pacman or a ghost on that tile, heading that way", Changes, Operand::Actor, run::place},
    {"still", "", "ACTOR", "stop it moving, for this life", Changes, Operand::Actor, run::still},
    {"free", "", "ACTOR", "let it move again", Changes, Operand::Actor, run::free_actor},
    {"remove", "", "GHOST", "take it out of the maze, for this life", Changes, Operand::Ghost, run::remove_ghost},
    {"phase", "", "scatter | chase | timed", "hold that phase for this life, or start the timer afresh", Changes, Operand::Phase, run::phase},

    {"set", "", "TARGET = EXPR", "change a register, a variable of C, or [ADDR] or w[ADDR] in RAM or ROM; in the past, this starts a new future", Edits, Operand::Expression, run::set},
    {"asm", "", "ADDR INSTRUCTION", "assemble it there, in ROM or RAM; `.` is the address after the last one", Edits, Operand::Expression, run::assemble},
    {"fill", "", "ADDR..END EXPR", "set each of those bytes", Edits, Operand::Expression, run::fill},
    {"load", "", "FILE ADDR", "put a file's bytes there", Changes, Operand::File, run::load},
    {"dump", "", "FILE ADDR..END", "write those bytes to a file", Looks, Operand::File, run::dump},
    {"art", "", "tile N | sprite N", "show its pens", Looks, Operand::None, run::art},
    {"paint", "", "tile|sprite N X,Y PEN", "change one of its pixels", Edits, Operand::None, run::paint},
    {"export", "", "DIR [bps | ips]", "write the set as it now stands, its sums mended; or only patches for the edits", Looks, Operand::File, run::export_set},
    {"freeze", "", "[TARGET = EXPR]", "write that to [ADDR] or w[ADDR] now and as each frame starts, or list what is frozen", Edits, Operand::Expression, run::freeze},
    {"thaw", "", "[TARGET]", "no longer, for that or for all", Edits, Operand::Expression, run::thaw},
    {"cheats", "", "[FILE]", "read a file of cheats, and list them", Looks, Operand::File, run::cheats},
    {"cheat", "", "NAME[=OPTION | =off]", "turn one on or off", Changes, Operand::None, run::cheat},
    {"label", "", "ADDR NAME | -", "name an address in the notes, or no longer", Looks, Operand::Expression, run::label},
    {"comment", "", "ADDR TEXT | -", "comment on it in the notes, or no longer", Looks, Operand::Expression, run::comment},
    {"notes", "", "[FILE]", "show the notes and where they are kept, or write a copy", Looks, Operand::File, run::list_notes},
    {"import", "", "FILE", "add the labels and comments of another file of notes", Looks, Operand::File, run::take_notes},
    {"hold", "", "BUTTON... | -", "hold those buttons, or none, from the next frame on", Acts, Operand::Button, run::hold},
    {"reset", "", "", "reset the board as the watchdog does", Changes, Operand::None, run::reset},
    {"reload", "", "[ROMS]", "read the ROMs, or those, and the symbols again, and replay the same input to this frame", Changes, Operand::File, run::reload},
    {"restart", "", "", "read them again and start over, keeping the breakpoints", Changes, Operand::None, run::restart},
    {"autoreload", "", "on | off", "reload whenever one of those files changes", Looks, Operand::None, run::autoreload},
    {"restore", "", "FILE [anyway]", "start a new run from a state; with `anyway`, even another program's", Changes, Operand::File, run::restore},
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
    "With a .cdb it has C's locals, players[0].x, p->dir and *p, and var(NAME) for a global's value.\n"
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

const Command& known_command(const expr::Source& source) {
    if (const Command* command = command_of(source.text)) return *command;
    const expr::Span name = name_in(source.text);
    throw source.error(name, fmt::format("{} is not a command", quote(source.at(name))),
                       hint_for(source.at(name)));
}

Reply run_command(const Command& command, const expr::Source& source, Engine& engine) {
    Arguments arguments(source, name_in(source.text).end, engine,
                        fmt::format("Write `{}`.", usage_of(command)));
    Reply reply = command.run(engine, arguments);
    reply.warnings.insert(reply.warnings.end(), arguments.warnings().begin(), arguments.warnings().end());
    return reply;
}

ActionResult run_action(Engine& engine, const Breakpoint& breakpoint, const std::string& action,
                        bool may_edit) {
    const expr::Source source{action, fmt::format("breakpoint {}", breakpoint.number)};
    try {
        const Command& command = known_command(source);
        Reply reply = may_edit || command.effect != Edits ? run_command(command, source, engine) : Reply();
        return {std::move(reply.text), std::move(reply.error), reply.failed_assertion};
    } catch (const UserError& error) {
        return {.error = error.what()};
    }
}

/// Between the semicolons that are not in quotes, up to any comment.
std::vector<std::string> split_commands(std::string_view text) {
    std::vector<std::string> commands(1);
    for (bool in_quotes = false; const char c : text) {
        in_quotes = in_quotes != (c == '"');
        if (c == '#' && !in_quotes) break;
        c == ';' && !in_quotes ? commands.push_back("") : commands.back().push_back(c);
    }
    for (std::string& command : commands) command = std::string(trim(command));
    std::erase(commands, "");
    return commands;
}

}  // namespace

void set_actions(Breakpoint& breakpoint, std::string_view commands, Engine& engine, std::string_view place) {
    std::vector<std::string> actions = split_commands(commands);
    const bool goes_on = !actions.empty() && (actions.back() == "continue" || actions.back() == "c");
    if (goes_on) actions.pop_back();
    for (const std::string& action : actions) {
        const expr::Source source{action, std::string(place)};
        const Command& command = known_command(source);
        if (command.effect != Acts && command.effect != Edits) {
            throw source.error(
                name_in(action), "a breakpoint cannot do this",
                "Its actions may print, assert and change the machine, and `continue` may come last.");
        }
        // Better to hear of a slip now than at the first hit.
        if (command.name != "echo") continue;
        const Message checked(trim(std::string_view(action).substr(name_in(action).end)), engine.symbols(),
                              place);
    }
    breakpoint.actions = std::move(actions);
    breakpoint.goes_on = goes_on;
    engine.run_action = run_action;
}

void set_log_message(Breakpoint& breakpoint, std::string_view text, Engine& engine, std::string_view place) {
    const std::string quoted = fmt::format("\"{}\"", text);
    const Message checked(quoted, engine.symbols(), place);
    breakpoint.actions = {"echo " + quoted};
    breakpoint.goes_on = true;
    engine.run_action = run_action;
}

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
        const Command& command = known_command(source);
        if (!command.only_looks() || !engine.playing()) interrupted = reply_to(engine, engine.interrupt());
        Reply reply = run_command(command, source, engine);
        keep_stops_in_notes(engine);
        reply.text.insert(0, interrupted.text);
        if (reply.stop_reason.empty()) reply.stop_reason = interrupted.stop_reason;
        for (const std::vector<std::string>& more : {interrupted.warnings, engine.take_warnings()})
            reply.warnings.insert(reply.warnings.end(), more.begin(), more.end());
        return reply;
    } catch (const UserError& error) {
        interrupted.error = error.what();
        return interrupted;
    }
}

}  // namespace waka::debug
