#pragma once

#include "debug/commands/reply.hpp"
#include "frontends/dap/breakpoint_list.hpp"
#include "frontends/dap/variable_tree.hpp"

namespace waka::dap {

/// An error that a command has put into words already.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A program that has been launched, and what the editor believes it to be doing.
class Debuggee {
public:
    Debuggee(debug::Engine& attached, Editor& its_editor, BreakpointList& its_breakpoints);
    Debuggee(const Debuggee&) = delete;
    Debuggee& operator=(const Debuggee&) = delete;
    ~Debuggee() { breakpoints.unbind(engine); }

    /// From power-on.
    void start(bool stops_on_entry);
    /// Reads the ROMs and symbols again, and goes back to power-on. Throws a UserError.
    void reload();

    /// For a request that the editor knows to set the machine going.
    void run(std::unique_ptr<debug::Job> job);

    /// Each tells the editor what has come of a slice of a job, or of a command.
    void report(const std::optional<debug::JobResult>& result);
    void report(const debug::Reply& reply);

    [[nodiscard]] std::vector<expr::c::StackFrame> frames() const;
    /// That of a request's `frameId`, by default the running one.
    [[nodiscard]] expr::c::StackFrame frame(const Arguments& arguments) const;

    /// The line of the breakpoint that stopped the run. It may share its address with a later line.
    [[nodiscard]] std::optional<u32> line_of_hit() const;

    debug::Engine& engine;
    Editor& editor;
    BreakpointList& breakpoints;
    VariableTree variables{engine};
    bool wants_to_end = false;

private:
    void keep_up();
    void announce(const debug::Stop& stop);

    bool seems_to_run_ = false;
    u64 symbols_revision_ = 0;
};

/// What each request that needs a program runs. It gives the reply's body, or throws a UserError.
namespace requests {

using Handler = Json(Debuggee&, const Arguments&);

// move_requests.cpp
Handler continue_run, next, step_in, step_out, step_back, reverse_continue, pause;
// stack_requests.cpp
Handler stack_trace, scopes, exception_info, breakpoint_locations;
// variable_requests.cpp
Handler variables, set_variable, set_expression, evaluate, data_breakpoint_info;
// console_requests.cpp
Handler completions;
// memory_requests.cpp
Handler read_memory, write_memory, disassemble;

/// Nothing if what was typed in the console is an expression, and no command.
std::optional<Json> run_in_console(Debuggee& debuggee, const std::string& line,
                                   const expr::c::StackFrame& frame);

}  // namespace requests
}  // namespace waka::dap
