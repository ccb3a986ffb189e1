#include "expr/c/outline.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace waka::expr::c {
namespace {

using Index = std::size_t;

bool is_statement_word(std::string_view word) {
    static const auto kWords = split_words(
        "if else for while do switch case default goto return break continue sizeof typedef extern");
    return std::ranges::count(kWords, word) > 0;
}

bool is_type_word(std::string_view word) {
    static const auto kWords =
        split_words("void char short int long float signed unsigned struct union enum");
    return std::ranges::count(kWords, word) > 0;
}

/// Follows statements only as far as it needs to, and never needs to know which names are types.
class Outliner {
public:
    Outliner(const Tokens& tokens, const std::function<bool(std::string_view)>& is_function)
        : tokens_(tokens), is_function_(is_function) {}

    /// From the brackets that open its parameters and its body.
    std::optional<Outline> read(Index parameters, Index body) {
        end_ = partner(body);
        outline_.lines = {line(parameters - 1), line(end_)};
        outline_.has_attributes = partner(parameters) + 1 != body;
        int place = 0;
        for (Index at = parameters; at < partner(parameters); ++place) {
            const Index count = outline_.locals.size();
            at = read_declarator(at + 1, partner(parameters), end_, false);
            if (outline_.locals.size() > count) outline_.locals.back().parameter = place;
        }
        read_statement(body, end_, 0);
        if (is_too_deep_) return std::nullopt;
        for (Index at = body; at < end_; ++at) {
            if (text(at) == "goto") outline_.loops.push_back(outline_.lines);
            if (const std::optional<Index> local = local_at(at)) read_mention(at, *local);
            if (text(at + 1) == "(" && is_function_(text(at))) outline_.calls.emplace(line(at), text(at));
        }
        for (Outline::Local& local : outline_.locals) {
            if (!tokens_.changed_by_macros.contains(local.name)) continue;
            for (u32 each = local.scope.first; each <= local.scope.last; ++each)
                local.writes.push_back({{each, each}, false});
        }
        return std::move(outline_);
    }

private:
    struct Range {
        Index first, last;
    };
    struct ForLoop {
        Range heading;
        Index end;
    };

    [[nodiscard]] std::string_view text(Index at) const { return at <= end_ ? tokens_.all[at].text : ""; }
    [[nodiscard]] u32 line(Index at) const { return tokens_.all[std::min(at, end_)].line; }
    [[nodiscard]] bool is_name(Index at) const { return at <= end_ && tokens_.all[at].is_name(); }
    [[nodiscard]] Index partner(Index at) const {
        return at < tokens_.all.size() ? tokens_.all[at].partner : at;
    }

    /// The token after this one, or after all that it opens.
    [[nodiscard]] Index after(Index at) const { return std::max(at, partner(at)) + 1; }

    /// Returns the index of its last token. What it declares lasts until `scope_end`.
    Index read_statement(Index at, Index scope_end, int depth) {
        is_too_deep_ = is_too_deep_ || depth > kDeepestStatement;
        if (at >= end_ || is_too_deep_) return end_;
        const std::string_view word = text(at);
        if (word == "{") {
            for (Index inner = at + 1; inner < partner(at);)
                inner = read_statement(inner, partner(at), depth + 1) + 1;
            return after(at) - 1;
        }
        if (word == "if") return read_if(at, scope_end, depth);
        if (word == "switch") return read_statement(after(at + 1), scope_end, depth + 1);
        if (word == "for" || word == "while" || word == "do") return read_loop(at, scope_end, depth);
        if (word == "case" || (is_name(at) && text(at + 1) == ":")) {
            while (at < end_ && text(at) != ":") ++at;
            return at;
        }
        if (starts_declaration(at)) return read_declaration(at, scope_end);
        // A macro or a keyword of SDCC's may stand before a block, and may repeat it.
        const Index start = at;
        while (at < end_ && text(at) != ";" && text(at) != "{" && text(at) != "}" && text(at) != "__endasm")
            at = after(at);
        if (text(at) != "{") return text(at) == "}" ? std::max(at - 1, start) : at;
        outline_.loops.push_back({line(start), line(partner(at))});
        return read_statement(at, scope_end, depth + 1);
    }

    Index read_if(Index at, Index scope_end, int depth) {
        for (;; at += 2) {
            at = read_statement(after(at + 1), scope_end, depth + 1);
            if (text(at + 1) != "else") return at;
            if (text(at + 2) != "if") return read_statement(at + 2, scope_end, depth + 1);
        }
    }

    Index read_loop(Index at, Index scope_end, int depth) {
        const bool is_do = text(at) == "do", is_for = text(at) == "for";
        const Index first_local = outline_.locals.size();
        if (is_for && starts_declaration(at + 2)) read_declaration(at + 2, scope_end);
        const Index end_of_locals = outline_.locals.size();
        Index end = read_statement(is_do ? at + 1 : after(at + 1), scope_end, depth + 1);
        if (is_do) end = after(end + 2);
        for (Index local = first_local; local < end_of_locals; ++local) {
            scopes_[local].last = end;
            outline_.locals[local].scope.last = line(end);
        }
        if (is_for) for_loops_[at] = {{at, partner(at + 1)}, end};
        outline_.loops.push_back({line(at), line(end)});
        return end;
    }

    /// As a statement `a * b` would do nothing, so it too is a declaration.
    [[nodiscard]] bool starts_declaration(Index at) const {
        if (!is_name(at) || is_statement_word(text(at)) || text(at).starts_with("__")) return false;
        if (is_type_word(text(at)) ||
            (text(at + 1) == "(" && text(at + 2) == "*" && text(after(at + 1)) == "("))
            return true;
        do ++at;
        while (text(at) == "*");
        return is_name(at);
    }

    Index read_declaration(Index at, Index scope_end) {
        Index end = at;
        bool is_volatile = false;
        for (; end < end_ && text(end) != ";"; end = after(end))
            is_volatile = is_volatile || text(end) == "volatile";
        for (--at; at < end;) at = read_declarator(at + 1, end, scope_end, is_volatile);
        return end;
    }

    /// Up to the comma after it, or `end`. Its name is the last one before any size, parameters or value.
    Index read_declarator(Index at, Index end, Index scope_end, bool is_volatile) {
        std::optional<Index> name;
        bool is_complete = false, is_pointer = false;
        while (at < end && text(at) != ",") {
            const std::string_view word = text(at);
            if (!is_complete && word == "(" && text(at + 1) == "*") {
                ++at;
                continue;
            }
            is_complete = is_complete || word == "=" || word == "[" || word == ")";
            is_pointer = is_pointer || (!is_complete && word == "*");
            if (!is_complete && is_name(at) && !is_type_word(word)) name = at;
            at = after(at);
        }
        if (name) {
            by_name_[text(*name)].push_back(outline_.locals.size());
            scopes_.push_back({*name, scope_end});
            outline_.locals.push_back({.name = std::string(text(*name)),
                                       .scope = {line(*name), line(scope_end)},
                                       .is_volatile = is_volatile && !is_pointer});
        }
        return at;
    }

    [[nodiscard]] std::optional<Index> local_at(Index at) const {
        const auto named = by_name_.find(text(at));
        if (named == by_name_.end() || text(at - 1) == "." || text(at - 1) == "->") return std::nullopt;
        const auto found = std::find_if(named->second.rbegin(), named->second.rend(), [&](Index local) {
            return scopes_[local].first <= at && at <= scopes_[local].last;
        });
        return found == named->second.rend() ? std::nullopt : std::optional(*found);
    }

    [[nodiscard]] bool ends_value(Index at) const {
        return (is_name(at) && !is_statement_word(text(at))) || text(at) == "]" ||
               (text(at)[0] >= '0' && text(at)[0] <= '9');
    }

    void read_mention(Index at, Index index) {
        Outline::Local& local = outline_.locals[index];
        const bool is_declaration = scopes_[index].first == at;
        Index before = at - 1, next = at + 1;
        while (text(before) == "(" && text(next) == ")" && !is_name(before - 1)) --before, ++next;
        if (is_declaration && text(next) == ")") next = after(next + 1);  // a pointer to a function
        const bool is_whole = text(next) != "[" && text(next) != "->";
        const bool is_through =
            text(before) == "*" && !is_declaration && !tokens_.all[std::min(next, end_)].counts();
        if (text(before) == "&" && is_whole && !ends_value(before - 1) && text(before - 1) != ")")
            local.has_address_taken = true;

        const bool is_written = (tokens_.all[std::min(next, end_)].assigns() && !is_through) ||
                                (tokens_.all[before].counts() && is_whole);
        if (!is_declaration && !(is_written && text(next) == "="))
            local.reads.push_back({line(at), line(end_of_expression(at))});
        const bool may_be_written = !is_declaration && is_macro_argument(before, next);
        if (is_written || may_be_written)
            local.writes.push_back(
                {{line(at), line(end_of_expression(at))},
                 is_written && !is_idle_counter(at, index) && !is_used_later_in_line(at, index)});
    }

    [[nodiscard]] Index end_of_expression(Index at) const {
        while (at < end_ && text(at) != ";" && partner(at) >= at) at = after(at);
        return at;
    }

    /// Whether the tokens between these two are a whole argument of something that is no function.
    [[nodiscard]] bool is_macro_argument(Index before, Index next) const {
        if ((text(before) != "(" && text(before) != ",") || (text(next) != ")" && text(next) != ","))
            return false;
        const Index close = end_of_expression(next);
        const Index name = partner(close) - 1;
        return text(close) == ")" && is_name(name) && !is_statement_word(text(name)) &&
               !is_function_(text(name)) && !local_at(name);
    }

    /// By another statement, which may leave something else in its register by the line's end.
    [[nodiscard]] bool is_used_later_in_line(Index at, Index local) const {
        const Index end = end_of_expression(at);
        auto loop = for_loops_.upper_bound(at);
        if (loop != for_loops_.begin() && at <= (--loop)->second.heading.last) return false;
        constexpr Index kLongestLine = 256;  // tokens; past that it is taken to be
        for (Index later = end; later < end_ && line(later) == line(end); ++later) {
            if (local_at(later) == local || later - end > kLongestLine) return true;
        }
        return false;
    }

    /// SDCC may run a `for` backwards if its body does not use the counter.
    [[nodiscard]] bool is_idle_counter(Index at, Index local) const {
        auto loop = for_loops_.upper_bound(at);
        if (loop == for_loops_.begin() || at > (--loop)->second.heading.last) return false;
        for (Index inner = loop->second.heading.last; inner < loop->second.end; ++inner) {
            if (local_at(inner) == local) return false;
        }
        return true;
    }

    const Tokens& tokens_;
    const std::function<bool(std::string_view)>& is_function_;
    Index end_ = 0;
    Outline outline_;
    std::vector<Range> scopes_;  // of each local, in tokens
    std::map<std::string_view, std::vector<Index>> by_name_;
    std::map<Index, ForLoop> for_loops_;
    bool is_too_deep_ = false;
};

}  // namespace

std::optional<Outline> outline_of(const Tokens& tokens, std::string_view function, u32 heading,
                                  const std::function<bool(std::string_view)>& is_function) {
    const std::vector<Token>& all = tokens.all;
    for (Index at = 1; at + 1 < all.size(); ++at) {
        if (all[at].text != function || all[at + 1].text != "(" || all[at].line > heading) continue;
        Index body = all[at + 1].partner + 1;
        while (body < all.size() && (all[body].is_name() || all[body].text == "("))  // SDCC's attributes
            body = all[body].partner + 1;
        if (body < all.size() && all[body].text == "{" && all[body].partner > body &&
            all[body].line >= heading)
            return Outliner(tokens, is_function).read(at + 1, body);
    }
    return std::nullopt;
}

}  // namespace waka::expr::c
