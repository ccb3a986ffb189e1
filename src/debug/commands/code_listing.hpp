#pragma once

#include "debug/commands/session.hpp"
#include "z80/disassembler.hpp"

namespace waka::debug {

/// The stretch of code that a disassembly window shows.
class CodeListing {
public:
    struct Row {
        enum class Kind : u8 { Label, Source, Instruction, Comment };

        Kind kind;
        u16 address;
        z80::Instruction instruction;  // only its text, unless the row is one
    };

    [[nodiscard]] u16 top() const { return top_; }
    [[nodiscard]] std::vector<Row> rows(Session& session, int count) const;

    void scroll(const Session& session, int instructions);
    void bring_into_view(Session& session, u16 address, int row_count);

    /// Brings the PC into view if the machine has stopped somewhere new, and says whether it has.
    bool follow_pc(Session& session, int row_count);

private:
    u16 top_ = 0;
    std::optional<replay::Moment> followed_;
    u16 followed_pc_ = 0;
};

/// `game.c:12  lives = 3;`
std::string source_text(Session& session, const expr::SourceLine& line);

/// What comes before the instruction at the PC, if anything does.
std::string_view delay_at_pc(const board::Machine& machine);

}  // namespace waka::debug
