#pragma once

#include <functional>
#include <memory>

#include "debug/analysis/usage.hpp"
#include "debug/history.hpp"
#include "debug/job.hpp"

namespace waka::debug {

/// Replays that many frames up to the present, and ends with what `summarize` makes of them.
/// `on_step` is told of each step too.
std::unique_ptr<Job> measure_usage(History& history, u64 frames,
                                   std::function<JobResult(const Usage&)> summarize,
                                   std::function<void(const board::Step&)> on_step = {});

/// Runs the rest of a frame, but not past `limit`, and notes what the program does until it only waits.
void note_frame(replay::Timeline& timeline, Usage& usage, replay::Moment limit);

}  // namespace waka::debug
