#pragma once

#include "debug/commands/session.hpp"

namespace waka::debug {

/// The stretch of source that a window shows.
class SourceView {
public:
    struct Row {
        u32 number;
        std::string text;            // with spaces for its tabs
        std::optional<u16> address;  // where its code starts, if it has any
        bool is_next = false;
        const Breakpoint* breakpoint = nullptr;
    };

    /// As the symbols spell it.
    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] std::vector<Row> rows(Session& session, int count) const;

    /// What to say in place of the rows, or beneath them. It may be nothing.
    [[nodiscard]] std::string remark(Session& session) const;

    void open(const std::string& file);
    void scroll(Session& session, int lines);

    /// Goes to the line that the machine has stopped at, or that another window asks for.
    void follow(Session& session, int row_count);

    void toggle_breakpoint(Session& session, const Row& row) const;

private:
    void bring_into_view(const expr::SourceLine* line, int row_count);

    std::string file_;
    u32 top_ = 1;
    std::optional<std::tuple<replay::Moment, u16, u64>> followed_;  // with the PC and the symbols' revision
};

/// Those of the call that is chosen in the backtrace. They refer to the session's symbols.
std::vector<expr::c::NamedObject> shown_locals(const Session& session);

}  // namespace waka::debug
