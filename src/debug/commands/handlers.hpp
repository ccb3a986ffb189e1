#pragma once

#include "debug/commands/arguments.hpp"
#include "debug/commands/reply.hpp"

/// What each row of the command table runs. Each reads all of its arguments before it changes anything.
namespace waka::debug::handlers {

using Handler = Reply(Engine&, Arguments&);

// break_commands.cpp
Handler break_at, watch, read_watch, list_breakpoints, delete_breakpoints, enable, disable, condition, ignore,
    catch_event, uncatch_event;

// move_commands.cpp
Handler continue_run, frame, step, next, finish, until, scanline, back, reverse_continue, last_write, go_to;

// look_commands.cpp
Handler print, examine, registers, disassemble, list_source, backtrace, cycles, writes, names, profile,
    coverage;

// lab_commands.cpp
Handler show_ghosts, why, half_frame, back_half_frame, overlay, place, still, free_actor, remove_ghost, phase;

// change_commands.cpp
Handler set, hold, reset, reload, load_symbols, trace, screenshot, save, record;

}  // namespace waka::debug::handlers
