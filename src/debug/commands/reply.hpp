#pragma once

#include <optional>
#include <string>
#include <vector>

#include "debug/engine.hpp"

namespace waka::debug {

/// What a command, or a job that has ended, has to say.
struct Reply {
    std::string text;         // whole lines
    std::string error;        // a UserError's message, or empty; it belongs before `text`
    std::string stop_reason;  // if the machine stopped: the end of the `stopped:` line, for a status bar
    bool quit = false;
    std::vector<std::string> warnings;  // a line each; they are no failure
    bool failed_assertion = false;      // the error is an `assert` that did not hold, and no mistake
};

/// Words what `Engine::advance` or `Engine::interrupt` gave, before the machine or the breakpoints change.
/// With no result it holds only warnings.
Reply reply_to(Engine& engine, const std::optional<JobResult>& result);

}  // namespace waka::debug
