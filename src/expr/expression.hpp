#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/machine.hpp"
#include "expr/c/object.hpp"
#include "expr/c/stack_frame.hpp"
#include "expr/source.hpp"
#include "expr/symbols.hpp"
#include "ghosts/fields.hpp"

namespace waka::expr {

constexpr std::size_t kLongestExpression = 4096;  // characters
constexpr int kDeepestNesting = 128;

/// What an expression looks at: a machine, or one frame of a RAM dump. It refers to them and copies nothing.
struct Context {
    /// `last_frame` holds the ghost fields of the last frame's end. Without it they are all absent.
    explicit Context(const board::Machine& running, const ghosts::Watcher* last_frame = nullptr)
        : machine(&running), watcher(last_frame) {}

    /// With no machine, naming a register, the time within a frame or a byte outside the dump is an error.
    Context(const board::RamDump& dump, u64 number, const ghosts::Watcher* facts = nullptr)
        : ram(&dump), frame(number), watcher(facts) {}

    const board::Machine* machine = nullptr;
    const board::RamDump* ram = nullptr;
    u64 frame = 0;
    const ghosts::Watcher* watcher = nullptr;
    const c::StackFrame* caller = nullptr;  // whose locals are meant, if not the running function's
};

/// Nothing stands for a ghost field that is absent, and for any arithmetic on one.
using Value = std::optional<i64>;

/// `0x14 (20)`, or `absent`.
std::string format_value(Value value);

/// What an expression is for, which decides what is suspect in it.
enum class Use : u8 {
    Expectation,  // of a test
    Condition,    // of a search
    Breakpoint,   // its condition, in which the prompt gives its own hints about hex
    Measure,      // a number that should vary
    Address,      // of a breakpoint or a watchpoint
};

struct Tree;

/// An expression, parsed once. Copies are cheap, and any number of threads may evaluate one.
/// Every failure, in parsing or in evaluating, is a UserError that points at the place.
class Expression {
public:
    /// Symbols are looked up here and now. `place` starts each message: `file:line` or a flag.
    static Expression parse(std::string_view text, const Symbols& symbols,
                            std::string_view place = "expression");

    /// Reads as much as makes an expression from `position`, and moves `position` to what follows.
    static Expression parse_from(const Source& source, std::size_t& position, const Symbols& symbols);

    /// Throws what `parse` would if every name were known.
    static void check_syntax(std::string_view text, std::string_view place);

    /// A line for each likely slip, with its place and what was probably meant: a part that is always or
    /// never true, an address for its contents, a mode for a direction, a chain of comparisons and the like.
    [[nodiscard]] std::vector<std::string> warnings(Use use) const;

    /// Its truth, if it reads the machine and yet in these frames `frame` alone decides it.
    [[nodiscard]] std::optional<bool> decided_by_frames(u64 first, u64 last) const;

    [[nodiscard]] Value evaluate(const Context& context) const;

    /// Whether it is neither 0 nor absent.
    [[nodiscard]] bool holds(const Context& context) const { return evaluate(context).value_or(0) != 0; }

    /// Nothing unless it is a variable of C's, a part of one, or a pointer.
    [[nodiscard]] std::optional<c::Object> object(const Context& context) const;

    /// Such as `players[1].x`: an object whose address the symbols alone decide.
    [[nodiscard]] bool is_fixed_object() const;

    [[nodiscard]] std::string_view text() const;

    /// It is made of numbers and symbols alone.
    [[nodiscard]] bool is_constant() const;

    [[nodiscard]] bool uses_frame() const;

    /// If not, there is no need to watch the ghosts for it.
    [[nodiscard]] bool uses_ghosts() const { return !ghost_fields().empty(); }
    [[nodiscard]] bool uses_aims() const;

    /// The ghost fields that it names, once each.
    [[nodiscard]] const std::vector<std::string>& ghost_fields() const;

    /// Whether `ghost_fields()[index]` is there. Unlike its value, `pass_through` is not while no maze is in
    /// play.
    [[nodiscard]] bool has_ghost_field(std::size_t index, const Context& context) const;

    struct Part {
        std::string text;   // such as `[lives]`
        std::string value;  // such as `0x3 (3)`, `chase`, `absent` or `undefined`
    };

    /// For a report: the parts that can vary, inner ones first and once each, without the whole
    /// unless that is a single name or read.
    [[nodiscard]] std::vector<Part> explain(const Context& context) const;

    /// The word for a value if this is a field such as a mode or a direction, or else nothing.
    [[nodiscard]] std::string_view word_for(Value value) const;

private:
    explicit Expression(std::shared_ptr<const Tree> tree) : tree_(std::move(tree)) {}

    std::shared_ptr<const Tree> tree_;
};

/// Text in which the names of C's variables stand for their values, as an editor's user writes it.
inline std::string in_c(std::string_view text) { return "var(" + std::string(text) + ")"; }

/// What the left of an assignment names, where even a global's bare name can only mean the variable.
std::optional<c::Object> as_variable(const Expression& target, const Symbols& symbols,
                                     const Context& context);

/// For the functions of `c::Object`. The context must outlive it, and have a machine.
c::Peek memory_of(const Context& context);

/// Every name that is not a symbol: registers, the words for time, ghost fields and their values.
std::vector<std::string_view> reserved_names();

}  // namespace waka::expr
