#include <cstdio>
#include <exception>

#include "base/error.hpp"
#include "frontends/cli/command.hpp"
#include "host/files.hpp"
#include "host/output_guard.hpp"
#include "host/program.hpp"
#include "host/signals.hpp"

int main(int argc, char** argv) {
    const waka::Program program(argc, argv);
    waka::clean_up_on_signals();
    const waka::OutputGuard guard;
    try {
        const int status = waka::cli::run_command_line(program.arguments());
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            throw waka::UserError("stdout", "cannot be written", "Check that the disk has room.");
        }
        return status;
    } catch (const waka::ReaderGone&) {
        return waka::cli::exit_status_for_signal(waka::kBrokenPipeSignal);
    } catch (const std::exception& error) {
        if (waka::stdout_reader_is_gone()) return waka::cli::exit_status_for_signal(waka::kBrokenPipeSignal);
        program.report(error.what());
        return waka::cli::kExitBadInput;
    }
}
