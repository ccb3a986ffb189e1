#pragma once

#include "expr/expression.hpp"
#include "regress/result.hpp"
#include "regress/test_file.hpp"

namespace waka::regress {

/// An expression may be written over several lines.
std::string on_one_line(std::string text);

/// Judges a `that`, `always`, `eventually` or `never`. It needs no machine, so recorded RAM will do.
class ExpressionJudge {
public:
    /// Throws a UserError if the expression does not parse.
    ExpressionJudge(const TestFile& test, const Expectation& expectation, const expr::Symbols& symbols);

    [[nodiscard]] bool uses_ghosts() const { return expression_.uses_ghosts(); }
    [[nodiscard]] bool uses_aims() const { return expression_.uses_aims(); }

    /// Call it for each of the expectation's frames, until it returns a failure.
    std::optional<Failure> observe(const expr::Context& context, bool is_last);
    /// In place of `is_last`, where the last moment is only known afterwards. Nothing if all is well.
    [[nodiscard]] std::optional<std::string> final_verdict(std::string_view moments) const;

private:
    enum class Mode : u8 { Always, Eventually, Never };

    std::optional<Failure> judge(const expr::Context& context, bool is_last);
    [[nodiscard]] Failure failure(std::string_view verdict, const expr::Context& context) const;

    expr::Expression expression_;
    Mode mode_;
    u64 frames_seen_ = 0;
    bool has_held_ = false;
    std::vector<std::size_t> absent_fields_;  // those that no frame has had yet
};

}  // namespace waka::regress
