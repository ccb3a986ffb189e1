#include <fmt/format.h>

#include "debug/listing.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

void backtrace_row(Session& session, int depth, u16 address, std::string_view note) {
    if (list_row(depth)) {
        session.code_to_show = address;
        session.chosen_call = depth;
    }
    const ImVec2 corner = moved(ImGui::GetItemRectMin(), 0, 1);
    write_at(corner, depth == static_cast<int>(session.chosen_call) ? ink::kAccent : ink::kFaint,
             fmt::format("{:04x}", address));
    write_at(moved(corner, columns(5), 0), ink::kName, session.symbols().describe(address));
    if (!ImGui::IsItemHovered()) return;
    const expr::SourceLine* line = session.symbols().line_at(address);
    tooltip(fmt::format("{}{} {}", debug::named_address(address, session.symbols()),
                        line != nullptr ? fmt::format(" at {}:{}", line->file, line->line) : "", note));
}

}  // namespace

void draw_backtrace(Session& session) {
    const std::vector<debug::Call>& calls = session.view().calls;
    backtrace_row(session, 0, session.state().cpu.pc, "is next");
    for (int depth = 1; depth <= std::ssize(calls); ++depth) {
        const debug::Call& call = calls[calls.size() - depth];
        const bool interrupted = call.kind == debug::Call::Kind::Interrupt;
        if (interrupted) {
            list_row(-depth);
            write_at(moved(ImGui::GetItemRectMin(), columns(5), 1), ink::kChanged, "(interrupt)");
        }
        const char* how = interrupted                               ? "was interrupted by "
                          : call.kind == debug::Call::Kind::Guessed ? "seems to have called "
                                                                    : "called ";
        backtrace_row(session, depth, call.from, how + debug::named_address(call.routine, session.symbols()));
    }
}

}  // namespace waka::gui::debugger
