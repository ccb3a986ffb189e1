#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "board/machine.hpp"
#include "expr/expression.hpp"

namespace waka::debug {

constexpr std::size_t kMostBreakpoints = 1000;

struct FileLine {
    std::string file;
    u32 line = 0;
};

/// An address as the user gave it.
using Location = std::variant<FileLine, expr::Expression>;

/// It depends on the symbols alone, and not on the machine as `pc + 8` does.
bool is_fixed(const Location& location);

/// The first and last address of a variable of C's or a part of one. Nothing for any other expression.
/// Throws a UserError if it is not in memory.
std::optional<std::pair<u16, u16>> extent_of(const expr::Expression& expression,
                                             const expr::Context& context);

struct Breakpoint {
    enum class Kind : u8 {
        Code,   // before the instruction at `first`
        Write,  // after an instruction that writes `first` to `last`
        Read,
        When,  // at the end of a frame in which the condition became true
    };

    Kind kind = Kind::Code;
    u16 first = 0, last = 0;
    std::vector<u16> copies;  // of its line, where it stops too
    /// What gave `first` and, for a range, `last`. Empty unless all are fixed.
    std::vector<Location> locations;
    std::optional<expr::Expression> condition;
    bool enabled = true;
    u64 ignore = 0;  // hits still to pass over
    u64 hits = 0;
    u64 period = 1;  // it stops at one hit in so many, or with 0 only once
    int number = 0;
    std::vector<std::string> actions;  // commands to run at each hit
    bool goes_on = false;              // after them, so that it stops nothing

    /// Looks up the names and lines in its locations and its condition again.
    /// If one has gone, it throws a UserError and changes nothing.
    void rebind(const expr::Symbols& symbols, const expr::Context& context);

    /// Sets `copies`, if its first location is a line.
    void find_copies(const expr::Symbols& symbols);

    /// Whether an access, through any mirror, falls in its range.
    [[nodiscard]] bool covers(const board::Machine& machine, u16 address) const;
};

enum class HardwareEvent : u8 { Interrupt, PortWrite, Scanline, Watchdog, RomWrite, StackInSprites };
constexpr std::size_t kEventCount = 6;

/// The hardware events that stop a run.
struct Catches {
    bool& operator[](HardwareEvent event) { return on[static_cast<int>(event)]; }
    bool operator[](HardwareEvent event) const { return on[static_cast<int>(event)]; }

    std::array<bool, kEventCount> on{false, false, false, true, false, false};
    int scanline = 0;

    bool operator==(const Catches&) const = default;
};

/// All that stops a run. It may be edited while one is under way.
class Breakpoints {
public:
    /// Gives it the next number. Throws a UserError past kMostBreakpoints.
    const Breakpoint& add(Breakpoint breakpoint);
    void remove(int number);

    [[nodiscard]] const std::vector<Breakpoint>& all() const { return list_; }
    [[nodiscard]] const Breakpoint* find(int number) const;

    /// For changing one; null if there is none with that number.
    Breakpoint* edit(int number);

    /// Counts a hit, and says whether it stops the run rather than being ignored.
    bool count_hit(int number);

    [[nodiscard]] const Catches& catches() const { return catches_; }
    void set_catches(const Catches& catches);

    /// Rises with every change but a hit.
    [[nodiscard]] u64 revision() const { return revision_; }

private:
    std::vector<Breakpoint> list_;
    Catches catches_;
    int last_number_ = 0;
    u64 revision_ = 1;
};

/// Sets `bit` in `marks` for every address that the breakpoint covers, mirrors included.
void mark_covered(const Breakpoint& breakpoint, const board::Machine& machine, std::span<u8, 0x10000> marks,
                  u8 bit);

}  // namespace waka::debug
