#pragma once

#include <memory>
#include <mutex>

#include "expr/c/object.hpp"
#include "expr/c/records.hpp"
#include "expr/c/stack_frame.hpp"
#include "expr/source_files.hpp"

namespace waka::expr::c {

/// A program's variables, and where each is at any moment. Any number of threads may ask.
class Program {
public:
    Program(Records records, SourceFiles sources);
    ~Program();

    [[nodiscard]] const Records& records() const { return records_; }
    [[nodiscard]] const Function* function_at(u16 address) const;

    /// As `SourceFiles::look_in`. It changes only how much can be told.
    void look_for_sources_in(std::span<const Path> folders) const;

    /// Every variable of that name, in whatever scope.
    [[nodiscard]] std::vector<const Variable*> variables_named(std::string_view name) const;

    /// The innermost one in scope. Another module's static one will do if it is the only one.
    [[nodiscard]] std::optional<Object> find(std::string_view name, const board::Machine& machine,
                                             const StackFrame& frame) const;
    [[nodiscard]] std::optional<Object> find_global(std::string_view name,
                                                    std::string_view module = "") const;

    /// Those in scope: the arguments, and then the others in the order of their declarations.
    [[nodiscard]] std::vector<NamedObject> locals(const board::Machine& machine,
                                                  const StackFrame& frame) const;

    /// By name.
    [[nodiscard]] std::vector<NamedObject> globals() const;

private:
    class Studies;

    Records records_;
    std::multimap<std::string_view, const Variable*> by_name_, globals_by_name_;
    mutable std::mutex mutex_;
    std::unique_ptr<Studies> studies_;  // made when they are first asked for
};

}  // namespace waka::expr::c
