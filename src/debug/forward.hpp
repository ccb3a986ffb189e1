#pragma once

#include <memory>

#include "debug/engine.hpp"

/// Jobs that run the machine forward. Breakpoints and caught events stop them early.
namespace waka::debug {

/// To the end of that many frames; with no number, until something stops it.
std::unique_ptr<Job> run_frames(Engine& engine, std::optional<u64> frames);

/// Until something stops it, even a breakpoint on the very first instruction.
std::unique_ptr<Job> run_from_power_on(Engine& engine);

/// An instruction, an interrupt's entry, one fetch of a HALT and a reset are each a step.
std::unique_ptr<Job> run_steps(Engine& engine, u64 steps);

/// Over one instruction, with all that it calls, its repeats, and any interrupts on the way.
std::unique_ptr<Job> run_over(Engine& engine);

/// To the start of another line of source, over any interrupts. From code that has no lines, to the next that
/// has.
enum class Calls : bool { Over, Into };
std::unique_ptr<Job> run_line(Engine& engine, Calls calls);

/// Until the innermost call returns. There must be one.
std::unique_ptr<Job> run_out(Engine& engine);

std::unique_ptr<Job> run_to_address(Engine& engine, u16 address);

/// To the first instruction that ends in the scanline that many ahead.
std::unique_ptr<Job> run_scanlines(Engine& engine, u64 lines);

/// To the end of that many of the game's collision checks, or of the play in which they run.
std::unique_ptr<Job> run_half_frames(Engine& engine, u64 count);

/// To the end of a frame, before or after the present, whatever the breakpoints.
std::unique_ptr<Job> go_to_frame(Engine& engine, u64 frame);

/// After a reload. A place within a frame means nothing on another build, so that becomes the frame's start.
std::unique_ptr<Job> return_to_frame(Engine& engine, replay::Moment place);

}  // namespace waka::debug
