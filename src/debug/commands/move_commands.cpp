#include "debug/backward.hpp"
#include "debug/commands/handlers.hpp"
#include "debug/forward.hpp"

namespace waka::debug::handlers {
namespace {

/// Makes the job only once the whole line is known to be good.
Reply start_job(Engine& engine, const Arguments& arguments, const auto& make_job, const auto&... values) {
    arguments.expect_end();
    engine.start(make_job(engine, values...));
    return {};
}

void expect_lines(const Engine& engine, const Arguments& arguments) {
    if (engine.symbols().lines().empty())
        throw UserError(arguments.place(), "the symbols have no lines of source", kRemedyForNoLines);
}

}  // namespace

Reply continue_run(Engine& engine, Arguments& arguments) {
    return arguments.at_end() ? start_job(engine, arguments, run_frames, std::nullopt)
                              : frame(engine, arguments);
}

Reply frame(Engine& engine, Arguments& arguments) {
    return start_job(engine, arguments, run_frames, arguments.count(1));
}

Reply scanline(Engine& engine, Arguments& arguments) {
    return start_job(engine, arguments, run_scanlines, arguments.count(1));
}

Reply step(Engine& engine, Arguments& arguments) {
    return start_job(engine, arguments, run_steps, arguments.count(1));
}

Reply next(Engine& engine, Arguments& arguments) { return start_job(engine, arguments, run_over); }

Reply step_line(Engine& engine, Arguments& arguments) {
    expect_lines(engine, arguments);
    return start_job(engine, arguments, run_line, Calls::Into);
}

Reply next_line(Engine& engine, Arguments& arguments) {
    expect_lines(engine, arguments);
    return start_job(engine, arguments, run_line, Calls::Over);
}

Reply previous_line(Engine& engine, Arguments& arguments) {
    expect_lines(engine, arguments);
    return start_job(engine, arguments, back_line);
}

Reply finish(Engine& engine, Arguments& arguments) {
    if (engine.inspector().calls_under_way().empty()) {
        throw UserError("finish", "no call or interrupt is under way", "Use `until ADDR` or `continue`.");
    }
    return start_job(engine, arguments, run_out);
}

Reply until(Engine& engine, Arguments& arguments) {
    return start_job(engine, arguments, run_to_address, arguments.address());
}

Reply back(Engine& engine, Arguments& arguments) {
    return start_job(engine, arguments, back_steps, arguments.count(1));
}

Reply reverse_continue(Engine& engine, Arguments& arguments) {
    return start_job(engine, arguments, back_to_hit);
}

Reply last_write(Engine& engine, Arguments& arguments) {
    return start_job(engine, arguments, back_to_write, arguments.place_address());
}

Reply go_to(Engine& engine, Arguments& arguments) {
    const replay::Moment first = engine.history().first();
    const u64 earliest = first.in_frame || first.frame == 0 ? first.frame : first.frame - 1;
    const u64 target = arguments.value("the frame", static_cast<i64>(earliest), Arguments::kLargestCount);
    return start_job(engine, arguments, go_to_frame, target);
}

}  // namespace waka::debug::handlers
