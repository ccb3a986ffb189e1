#pragma once

#include "expr/c/program.hpp"
#include "expr/c/tracking.hpp"

namespace waka::expr::c {

/// The locals of one function, from its records, its text and its machine code together.
class Locals {
public:
    /// Without an outline, `why_not` says why there is none.
    Locals(const Function& function, const Flow& flow, std::optional<Outline> outline, std::string why_not);
    Locals(const Locals&) = delete;
    Locals& operator=(const Locals&) = delete;

    /// Those that are in scope and not hidden by another of their name.
    [[nodiscard]] std::vector<const Local*> in_scope(u16 pc) const;

    /// Nothing if the name can only mean a global here.
    std::optional<Object> find(std::string_view name, const board::Machine& machine, const StackFrame& frame);

    Object object_of(const Local& local, const board::Machine& machine, const StackFrame& frame);

private:
    void match_with_outline();
    [[nodiscard]] bool stays_in_memory(const Local& local) const;
    [[nodiscard]] bool awaits_its_store(const Local& local, u16 pc) const;
    [[nodiscard]] std::optional<u16> entry_sp(const StackFrame& frame) const;
    const Holders& holders_of(const Local& local, u16 pc);
    Object in_cells(const Local& local, const board::Machine& machine, const StackFrame& frame);
    [[nodiscard]] Object unknown(const Local& local) const;

    const Function& function_;
    const Flow& flow_;
    std::optional<Outline> outline_;
    std::string why_not_;
    std::vector<Local> locals_;
    std::vector<const Variable*> unplaced_;  // of inner blocks that the text does not show
    std::map<const Local*, std::map<u16, Holders>> tracks_;
};

}  // namespace waka::expr::c
