// Prints the reference board's trace of a set, to make or check the traces in tests/board/sets.
#include <fmt/format.h>

#include <charconv>

#include "base/error.hpp"
#include "reference_board/set_run.hpp"

int main(int argc, char** argv) try {
    using namespace waka;
    const std::string_view count = argc == 3 ? argv[2] : "";
    u64 frames = 0;
    const auto [end, error] = std::from_chars(count.data(), count.data() + count.size(), frames);
    if (error != std::errc{} || end != count.data() + count.size()) {
        throw UserError("waka_reference_trace", "takes a set's folder and a number of frames",
                        "For example: waka_reference_trace tests/board/sets/poll 100");
    }
    reference::SetRun run(argv[1]);
    for (u64 frame = 0; frame < frames; ++frame) fmt::print("{}", trace_line(frame, run.run_frame()));
} catch (const waka::UserError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
