#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/log.hpp"
#include "z80_checker/cpm.hpp"
#include "z80_checker/vectors.hpp"

namespace waka::z80_checker {
namespace {

constexpr std::string_view kHelp = R"(Checks waka's Z80 on its own.

Usage: waka-z80 vectors DIR
         Runs every .json file of the SingleStepTests/z80 format in DIR (or one such file), comparing
         the registers, RAM, ports, and the T-state, address and byte of every access.
         The last line is `P passed, F failed`.
       waka-z80 cpm FILE.com [--max-t-states N]
         Runs a CP/M program, such as an instruction exerciser, until it jumps to 0, for at most N
         T-states ({}). BDOS functions 2 and 9 print. The last line is `T-states: N`.

Exit status: 0 success; 1 a vector failed; 2 bad usage, a bad file, or a program that does not end.
)";

/// Removes `--max-t-states N` from the arguments.
u64 take_t_state_limit(std::vector<std::string>& arguments) {
    const auto flag = std::ranges::find(arguments, "--max-t-states");
    if (flag == arguments.end()) return kDefaultTStateLimit;
    const std::optional<u64> limit = flag + 1 == arguments.end() ? std::nullopt : parse_number(flag[1]);
    if (!limit) throw UserError(*flag, "needs a number", "Write it in decimal, or in hex after 0x.");
    arguments.erase(flag, flag + 2);
    return *limit;
}

bool run_checker(std::vector<std::string> arguments) {
    if (std::ranges::count(arguments, "--help") + std::ranges::count(arguments, "-h") > 0) {
        fmt::print(kHelp, kDefaultTStateLimit);
        return true;
    }
    if (arguments.size() == 2 && arguments[0] == "vectors") return run_vectors(arguments[1]);
    const u64 limit = take_t_state_limit(arguments);
    if (arguments.size() != 2 || arguments[0] != "cpm") {
        throw UserError("waka-z80", "takes `vectors DIR` or `cpm FILE.com`",
                        "`waka-z80 --help` explains both.");
    }
    run_cpm_program(arguments[1], limit);
    return true;
}

}  // namespace
}  // namespace waka::z80_checker

int main(int argc, char** argv) {
    try {
        const bool passed = waka::z80_checker::run_checker({argv + 1, argv + argc});
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return passed ? 0 : 1;
        waka::log::error("stdout: cannot be written\n  Check that the disk has room.");
    } catch (const std::exception& error) {
        waka::log::error("{}", error.what());
    }
    return 2;
}
