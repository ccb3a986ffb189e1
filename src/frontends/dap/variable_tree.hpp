#pragma once

#include <functional>

#include "debug/engine.hpp"
#include "expr/registers.hpp"
#include "frontends/dap/arguments.hpp"

namespace waka::dap {

/// A row of an editor's view of variables.
struct Row {
    std::string name, value;
    std::string expression;  // that gives it, if one does
    std::optional<expr::c::Object> object;
    const expr::Register* cpu_register = nullptr;
    std::optional<u16> address;
    std::function<std::vector<Row>()> parts;
};

/// For a variable of C's or a part of one.
Row row_of(const debug::Engine& engine, std::string name, const expr::c::Object& object,
           std::string expression);

std::vector<Row> local_rows(const debug::Engine& engine, const expr::c::StackFrame& frame);
std::vector<Row> global_rows(const debug::Engine& engine);
std::vector<Row> register_rows(const debug::Engine& engine);
std::vector<Row> board_rows(const debug::Engine& engine);

/// The fields of the ghost line whose names start so.
std::vector<Row> ghost_rows(const debug::Engine& engine, const std::string& prefix = "");

/// Numbers the rows that can be opened, until the machine moves.
class VariableTree {
public:
    static constexpr std::size_t kMostReferences = 1'000'000;

    explicit VariableTree(const debug::Engine& engine) : engine_(engine) {}

    void clear();

    /// What all replies say of a row, with its value under `value_key`.
    Json describe(const Row& row, const char* value_key, const Arguments& arguments);

    i64 reference_to(std::function<std::vector<Row>()> parts);

    /// Those under a request's `variablesReference`, or the one with its `name`.
    [[nodiscard]] std::vector<Row> rows(const Arguments& arguments) const;
    [[nodiscard]] Row row(const Arguments& arguments) const;

private:
    const debug::Engine& engine_;
    std::vector<std::function<std::vector<Row>()>> parts_;
    i64 first_ = 1;  // so that an old number is refused, and never means something else
};

}  // namespace waka::dap
