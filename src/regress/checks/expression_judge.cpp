#include "regress/checks/expression_judge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"

namespace waka::regress {

std::string on_one_line(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return fmt::to_string(fmt::join(split_words(text), " "));
}

ExpressionJudge::ExpressionJudge(const TestFile& test, const Expectation& expectation,
                                 const expr::Symbols& symbols)
    : expression_(
          expr::Expression::parse(on_one_line(expectation.value), symbols, test.place(expectation.line))),
      mode_(expectation.kind == "eventually" ? Mode::Eventually
            : expectation.kind == "never"    ? Mode::Never
                                             : Mode::Always),
      absent_fields_(expression_.ghost_fields().size()) {
    std::iota(absent_fields_.begin(), absent_fields_.end(), 0);
}

std::optional<Failure> ExpressionJudge::observe(const expr::Context& context, bool is_last) {
    ++frames_seen_;
    std::erase_if(absent_fields_,
                  [&](std::size_t field) { return expression_.has_ghost_field(field, context); });
    if (is_last && !absent_fields_.empty()) {
        return failure(fmt::format("proves nothing: {} is absent in {}",
                                   expression_.ghost_fields()[absent_fields_.front()],
                                   frames_seen_ == 1 ? "this frame" : "all its frames"),
                       context);
    }
    try {
        return judge(context, is_last);
    } catch (const UserError& error) {
        Failure undefined = failure("has no value", context);
        for (const std::string_view line : split(error.what(), '\n')) undefined.details.emplace_back(line);
        return undefined;
    }
}

std::optional<std::string> ExpressionJudge::final_verdict(std::string_view moments) const {
    if (!absent_fields_.empty()) {
        return fmt::format("`{}` proves nothing: {} is absent in all {}", expression_.text(),
                           expression_.ghost_fields()[absent_fields_.front()], moments);
    }
    if (mode_ != Mode::Eventually || has_held_) return std::nullopt;
    return fmt::format("`{}` has not been true in any of {}", expression_.text(), moments);
}

std::optional<Failure> ExpressionJudge::judge(const expr::Context& context, bool is_last) {
    if (mode_ == Mode::Always && !expression_.holds(context)) return failure("is false", context);
    if (mode_ == Mode::Never && expression_.holds(context))
        return failure("is true, but must never be", context);
    if (mode_ != Mode::Eventually) return std::nullopt;
    has_held_ = has_held_ || expression_.holds(context);
    if (has_held_ || !is_last) return std::nullopt;
    return failure(fmt::format("has not been true in any of its {} frames", frames_seen_), context);
}

Failure ExpressionJudge::failure(std::string_view verdict, const expr::Context& context) const {
    Failure failure{fmt::format("`{}` {}", expression_.text(), verdict)};
    for (const auto& part : expression_.explain(context)) {
        failure.details.push_back(fmt::format("{} is {}", part.text, part.value));
    }
    return failure;
}

}  // namespace waka::regress
