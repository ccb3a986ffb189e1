#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "debug/engine.hpp"

namespace waka::debug {

constexpr std::string_view kRemedyForNoLines =
    "Compile with `sdcc --debug`, and give the .cdb file with --symbols; or give sjasmplus's .sld or z88dk's "
    ".map.";

/// Reads a command's arguments from left to right. Every failure is a UserError that points at the place.
class Arguments {
public:
    /// `usage` is what a mistake is answered with.
    Arguments(expr::Source source, std::size_t position, Engine& engine, std::string usage = "");

    [[nodiscard]] bool at_end() const { return at_ == source_.text.size(); }
    void expect_end() const;

    /// Takes the next word, in any letter case, if it is this one.
    bool take_word(std::string_view word);
    bool take_sign(std::string_view sign);

    std::string_view word(std::string_view what, std::string_view ends = " \t");

    /// All that is left of the line, which must be something.
    std::string_view rest(std::string_view what);
    /// A word, or anything between quotes. `~/` is the home folder.
    Path file();

    /// The index of the choice that the next word names.
    std::size_t choice(std::string_view what, std::span<const std::string_view> choices);

    expr::Expression expression();

    /// The same, with a warning for each likely slip.
    expr::Expression condition();

    /// An expression's value, from `least` to `most`.
    i64 value(std::string_view what, i64 least, i64 most);

    /// The same, or `otherwise` at the end of the line.
    u64 count(u64 otherwise, i64 most = kLargestCount);

    /// An expression, which may start with bare hex such as `4e14`; or `file.c:20`.
    u16 address();

    /// The same, but a variable of C's stands for where it is, and not for its value.
    u16 place_address();

    /// An address in one word, for when text follows that could pass for more of it.
    u16 address_word();
    /// `ADDR..END`, or one address.
    std::pair<u16, u16> range();
    /// `ADDR`, and for a watchpoint `ADDR..END`.
    void place_into(Breakpoint& breakpoint);

    /// The number of a breakpoint that exists.
    int breakpoint_number();

    /// About what has been read: it is valid, but probably not what was meant.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

    /// Adds to those, unless it is empty or there already.
    void warn(std::string warning);
    /// What an error starts with.
    [[nodiscard]] std::string_view place() const { return source_.place; }

    /// Blames what was read last.
    [[noreturn]] void refuse(std::string_view cause, std::string_view remedy) const;

    static constexpr i64 kLargestCount = 1'000'000'000'000;

private:
    struct Address {
        u16 value;
        Location location;
        u16 last = value;
    };

    void move_on(std::size_t length);
    [[nodiscard]] std::string_view next_word() const;
    [[noreturn]] void miss(std::string_view what) const;
    [[nodiscard]] i64 value_of(const expr::Expression& read, std::string_view what, i64 least,
                               i64 most) const;
    std::optional<Address> source_line();
    Address located_address(bool is_watched = false);

    expr::Source source_;
    std::size_t at_;
    expr::Span last_;
    Engine& engine_;
    std::string usage_;
    std::vector<std::string> warnings_;
};

}  // namespace waka::debug
