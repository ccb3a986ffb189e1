#pragma once

#include <memory>

#include "debug/engine.hpp"

/// Jobs that go back. Each replays earlier frames, last first, until it has found its place.
namespace waka::debug {

/// Undoes that many steps, as `run_steps` counts them.
std::unique_ptr<Job> back_steps(Engine& engine, u64 steps);

/// To the start of the last line that ran in this call or an outer one, which undoes `run_line` over calls.
std::unique_ptr<Job> back_line(Engine& engine);

/// To the last place at which a run forward would have stopped.
std::unique_ptr<Job> back_to_hit(Engine& engine);

/// To the end of the collision checks before these. If none ran lately, the machine stays.
std::unique_ptr<Job> back_to_half_frame(Engine& engine);

/// To just before the last instruction that wrote an address. If none did, the machine stays.
std::unique_ptr<Job> back_to_write(Engine& engine, u16 address);

}  // namespace waka::debug
