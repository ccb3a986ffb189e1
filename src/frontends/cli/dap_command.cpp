#include <cstdlib>

#include "base/error.hpp"
#include "frontends/cli/command.hpp"
#include "frontends/dap/server.hpp"
#include "frontends/player/play.hpp"
#include "host/log.hpp"
#include "host/terminal.hpp"

namespace waka::cli {
namespace {

int serve_editor() {
    if (stdin_is_terminal())
        log::info("Waiting for an editor's requests on stdin. To debug at a prompt, use `waka debug`.");
#if WAKA_HEADLESS
    const int signal = dap::serve({});
#else
    const int signal = dap::serve(player::play_for_remote);
#endif
    // A thread still waits for stdin, and a plain exit would wait for that.
    if (signal != 0) std::_Exit(exit_status_for_signal(signal));
    return kExitSuccess;
}

Handler declare_dap(Options& options) {
    options.footer(
        "An editor starts it, and speaks the Debug Adapter Protocol on its stdin and stdout. `launch` takes "
        "roms, set, "
        "symbols (a list), input, timing, stopOnEntry and window (false for none).");
    return serve_editor;
}

const Command kDapCommand(32, "dap", "Debug in an editor, such as VS Code, Helix or Neovim", declare_dap);

}  // namespace
}  // namespace waka::cli
