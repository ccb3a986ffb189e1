#include "debug/commands/source_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "debug/commands/arguments.hpp"
#include "debug/listing.hpp"
#include "expr/c/program.hpp"
#include "host/text.hpp"

namespace waka::debug {
namespace {

std::string without_tabs(std::string_view line) {
    constexpr std::size_t kTabWidth = 8, kLongestShown = 400;
    std::string text;
    for (const char c : line.substr(0, kLongestShown))
        text.append(c == '\t' ? kTabWidth - text.size() % kTabWidth : 1, c == '\t' ? ' ' : c);
    return printable(text);
}

}  // namespace

std::vector<SourceView::Row> SourceView::rows(Session& session, int count) const {
    const std::vector<std::string>& lines = session.engine().source_files().lines_of(file_);
    std::vector<Row> found;
    for (u32 number = top_; number <= lines.size() && std::ssize(found) < count; ++number)
        found.push_back({number, without_tabs(lines[number - 1])});
    const expr::SourceLine* next = session.symbols().line_at(session.state().cpu.pc);
    for (const expr::SourceLine& line : session.symbols().lines()) {
        if (line.line - top_ >= found.size() || line.file != file_) continue;
        Row& row = found[line.line - top_];
        row.address = std::min(row.address.value_or(line.address), line.address);
        row.is_next = next != nullptr && line.is_same_as(*next);
        if (row.breakpoint == nullptr)
            row.breakpoint = session.breakpoint_at(line.address, Breakpoint::Kind::Code);
    }
    return found;
}

std::string SourceView::remark(Session& session) const {
    expr::SourceFiles& sources = session.engine().source_files();
    const u16 pc = session.state().cpu.pc;
    if (session.symbols().lines().empty())
        return fmt::format("The symbols have no lines of source. {}", kRemedyForNoLines);
    if (sources.lines_of(file_).empty()) return file_ + " was not found. Put it beside the symbol file.";
    if (session.engine().busy() || session.symbols().line_at(pc) != nullptr) return "";
    return fmt::format("No line is known for {}.", named_address(pc, session.symbols()));
}

void SourceView::open(const std::string& file) {
    file_ = file;
    top_ = 1;
}

void SourceView::scroll(Session& session, int lines) {
    const i64 last = std::max<i64>(std::ssize(session.engine().source_files().lines_of(file_)), 1);
    top_ = static_cast<u32>(std::clamp<i64>(i64{top_} + lines, 1, last));
}

void SourceView::bring_into_view(const expr::SourceLine* line, int row_count) {
    const i64 below_top = line != nullptr ? i64{line->line} - top_ : 0;
    if (line == nullptr || (line->file == file_ && below_top >= 0 && below_top < row_count - 2)) return;
    file_ = line->file;
    top_ = static_cast<u32>(std::max<i64>(i64{line->line} - row_count / 3, 1));
}

void SourceView::follow(Session& session, int row_count) {
    const expr::Symbols& symbols = session.symbols();
    if (symbols.lines().empty()) return;
    if (!symbols.files().contains(file_)) {
        const expr::Symbol* main = symbols.find("main");
        bring_into_view(&symbols.lines().front(), row_count);
        if (main != nullptr) bring_into_view(symbols.line_at(static_cast<u16>(main->value)), row_count);
    }
    const std::tuple now(replay::Moment::of(session.state()), session.state().cpu.pc,
                         session.engine().symbols_revision());
    if (!session.engine().busy() && std::exchange(followed_, now) != now)
        bring_into_view(symbols.line_at(session.state().cpu.pc), row_count);
    if (const std::optional<u16> address = std::exchange(session.code_to_show, std::nullopt))
        bring_into_view(symbols.line_at(*address), row_count);
}

void SourceView::toggle_breakpoint(Session& session, const Row& row) const {
    if (row.breakpoint != nullptr) return session.request(fmt::format("delete {}", row.breakpoint->number));
    if (!row.address) return;
    // By its line, it moves with a rebuild.
    const bool is_one_word = file_.find_first_of(" \t#?") == std::string::npos;
    is_one_word ? session.request(fmt::format("break {}:{}", file_, row.number))
                : session.toggle_breakpoint(*row.address);
}

std::vector<expr::c::NamedObject> shown_locals(const Session& session) {
    const auto& program = session.symbols().program();
    if (!program) return {};
    const std::vector<expr::c::StackFrame> frames = stack_frames(session.state().cpu, session.view().calls);
    return program->locals(session.machine(), frames[std::min(session.chosen_call, frames.size() - 1)]);
}

}  // namespace waka::debug
