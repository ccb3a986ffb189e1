#pragma once

#include "debug/commands/arguments.hpp"
#include "debug/commands/reply.hpp"

/// What each row of the command table runs. Each reads all of its arguments before it changes anything.
namespace waka::debug::handlers {

using Handler = Reply(Engine&, Arguments&);

// break_commands.cpp
Handler break_at, watch, read_watch, list_breakpoints, delete_breakpoints, enable, disable, condition, ignore,
    catch_event, uncatch_event, logpoint, actions;

// move_commands.cpp
Handler continue_run, frame, step, next, finish, until, scanline, back, reverse_continue, last_write, go_to,
    step_line, next_line, previous_line;

// look_commands.cpp
Handler print, examine, registers, disassemble, backtrace, cycles, writes, names, profile, coverage, echo,
    check;

// source_commands.cpp
Handler list_source, locals, globals, set_variable;

// lab_commands.cpp
Handler show_ghosts, why, half_frame, back_half_frame, overlay, place, still, free_actor, remove_ghost, phase;

// change_commands.cpp
Handler set_register, hold, reset, reload, restart, autoreload, restore, load_symbols, trace, screenshot,
    save, record;
// memory_commands.cpp
Handler set, assemble, fill, load, dump, find, art, paint, export_set;
// cheat_commands.cpp
Handler search, freeze, thaw, cheats, cheat;
// note_commands.cpp
Handler label, comment, list_notes, take_notes, display, undisplay;

/// After `=`, to the end of the line. A negative value is taken as two's complement.
u16 assigned_value(Arguments& arguments, u16 largest);

struct MemoryTarget {
    u16 address;
    int bytes;

    /// Reads the rest of the line.
    [[nodiscard]] Bytes assigned(Arguments& arguments) const;
};

/// `[ADDR]` or `w[ADDR]`, if that comes next.
std::optional<MemoryTarget> memory_target(Arguments& arguments);

}  // namespace waka::debug::handlers
