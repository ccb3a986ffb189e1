#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "debug/analysis/usage.hpp"
#include "expr/expression.hpp"
#include "expr/registers.hpp"
#include "regress/result.hpp"
#include "regress/test_file.hpp"

namespace waka::regress {

/// A copy on which a routine can be called: its frame has begun, and it is awake with interrupts off.
board::Machine ready_for_call(const board::Machine& machine);

/// Calls the routine at `address` on such a copy, and shows `on_step` each step up to its return.
std::optional<Failure> call_routine(board::Machine& machine, u16 address, const expr::Symbols& symbols,
                                    const std::function<void(const board::Step&)>& on_step);

/// A `[[call]]` with its expressions parsed.
class PreparedCall {
public:
    /// The test must outlive it. Throws a UserError.
    PreparedCall(const TestFile& test, const RoutineCall& call, const expr::Symbols& symbols);

    [[nodiscard]] std::vector<std::string> warnings() const;
    [[nodiscard]] std::size_t line() const { return call_.routine.line; }

    /// Calls the routine on a copy of a machine that is between frames, with interrupts off.
    /// `usage`, unless it is null, is told of each step.
    [[nodiscard]] std::optional<Failure> run(const board::Machine& machine, const ghosts::Watcher& watcher,
                                             debug::Usage* usage) const;

    [[nodiscard]] bool uses_ghosts() const;

private:
    /// `hl = 0x2020`, `[0x4d40] = 3`, `w[...] = ...` or `players[0].x = 3`.
    struct Given {
        const expr::Register* target;  // or null for memory
        std::optional<expr::Expression> address;
        int bytes;  // or 0 if `address` is a variable of C's
        expr::Expression value;
        std::string place;
    };

    static Given parse_given(const std::string& text, const std::string& place, const expr::Symbols& symbols);
    static void set_variable(const Given& given, board::Machine& machine, const expr::Context& context);
    static void apply(const Given& given, board::Machine& machine, const ghosts::Watcher& watcher);
    [[nodiscard]] std::optional<Failure> run_to_return(board::Machine& machine, debug::Usage* usage) const;

    const TestFile& test_;
    const RoutineCall& call_;
    const expr::Symbols& symbols_;
    u16 address_;
    std::vector<Given> given_;
    std::vector<expr::Expression> that_;
};

}  // namespace waka::regress
