#pragma once

#include "cabinet/debugging.hpp"

namespace waka::dap {

/// Plays the game in a window for as long as `remote` wants. Returns the signal that closed it, or 0.
using PlayInWindow =
    std::function<int(replay::Launch, const cabinet::DebuggingOptions&, const cabinet::Remote& remote)>;

/// Serves an editor on stdin and stdout until it says goodbye or goes away. `play` may be empty.
/// Returns 0, or the signal that is to end the program.
int serve(const PlayInWindow& play);

}  // namespace waka::dap
