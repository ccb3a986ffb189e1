#include <cstdio>
#include <exception>

#include "base/error.hpp"
#include "frontends/cli/command.hpp"
#include "host/files.hpp"
#include "host/log.hpp"
#include "host/output_guard.hpp"
#include "host/signals.hpp"

int main(int argc, char** argv) {
    waka::clean_up_on_signals();
    const waka::OutputGuard guard;
    try {
        const int status = waka::cli::run_command_line({argv + 1, argv + argc});
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            throw waka::UserError("stdout", "cannot be written", "Check that the disk has room.");
        }
        return status;
    } catch (const waka::ReaderGone&) {
        return waka::cli::exit_status_for_signal(waka::kBrokenPipeSignal);
    } catch (const std::exception& error) {
        waka::log::error("{}", error.what());
        return waka::cli::kExitBadInput;
    }
}
