#pragma once

#include <optional>
#include <string>

#include "debug/engine.hpp"

namespace waka::debug {

/// What a command, or a job that has ended, has to say.
struct Reply {
    std::string text;         // whole lines
    std::string error;        // a UserError's message, or empty; it belongs before `text`
    std::string stop_reason;  // if the machine stopped: the end of the `stopped:` line, for a status bar
    bool quit = false;
};

/// Words what `Engine::advance` or `Engine::interrupt` gave, before the machine or the breakpoints change.
/// Empty if there is no result.
Reply reply_to(Engine& engine, const std::optional<JobResult>& result);

}  // namespace waka::debug
