#include "debug/backward.hpp"
#include "debug/forward.hpp"
#include "frontends/dap/debuggee.hpp"

namespace waka::dap::requests {
namespace {

bool steps_by_line(const Debuggee& debuggee, const Arguments& arguments) {
    return arguments.text("granularity", "line") != "instruction" &&
           !debuggee.engine.symbols().lines().empty();
}

/// A job looks at the machine as it is made, so any other must have ended by then.
Json start(Debuggee& debuggee, const auto& make_job, const auto&... values) {
    debuggee.engine.interrupt();
    debuggee.run(make_job(debuggee.engine, values...));
    return nullptr;
}

}  // namespace

Json continue_run(Debuggee& debuggee, const Arguments& /*arguments*/) {
    start(debuggee, debug::run_frames, std::nullopt);
    return {{"allThreadsContinued", true}};
}

Json next(Debuggee& debuggee, const Arguments& arguments) {
    return steps_by_line(debuggee, arguments) ? start(debuggee, debug::run_line, debug::Calls::Over)
                                              : start(debuggee, debug::run_over);
}

Json step_in(Debuggee& debuggee, const Arguments& arguments) {
    return steps_by_line(debuggee, arguments) ? start(debuggee, debug::run_line, debug::Calls::Into)
                                              : start(debuggee, debug::run_steps, 1);
}

Json step_out(Debuggee& debuggee, const Arguments& /*arguments*/) {
    if (debuggee.engine.busy()) throw UserError("stepOut", "the program is running", "Pause it first.");
    if (debuggee.frames().size() == 1)
        throw UserError("stepOut", "no call or interrupt is under way", "Step over, or continue.");
    return start(debuggee, debug::run_out);
}

Json step_back(Debuggee& debuggee, const Arguments& arguments) {
    return steps_by_line(debuggee, arguments) ? start(debuggee, debug::back_line)
                                              : start(debuggee, debug::back_steps, 1);
}

Json reverse_continue(Debuggee& debuggee, const Arguments& /*arguments*/) {
    return start(debuggee, debug::back_to_hit);
}

/// An editor waits for a stop, even if the program stood still already.
Json pause(Debuggee& debuggee, const Arguments& /*arguments*/) {
    if (!debuggee.engine.busy()) debuggee.run(debug::run_frames(debuggee.engine, std::nullopt));
    debuggee.report(debuggee.engine.interrupt());
    return nullptr;
}

}  // namespace waka::dap::requests
