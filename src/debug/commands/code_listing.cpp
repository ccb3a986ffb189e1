#include "debug/commands/code_listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "debug/listing.hpp"

namespace waka::debug {
namespace {

int listed_length(const Session& session, u16 address) {
    return listed_at(session.machine(), address, session.symbols(), *session.view().code).length;
}

}  // namespace

std::string source_text(Session& session, const expr::SourceLine& line) {
    const auto& lines = session.engine().source_files().lines_of(line.file);
    return fmt::format("{}:{}  {}", line.file, line.line,
                       line.line - 1 < lines.size() ? trim(lines[line.line - 1]) : "");
}

std::string_view delay_at_pc(const board::Machine& machine) {
    if (machine.state().in_frame && machine.interrupt_is_next()) return "An interrupt comes first";
    return machine.state().cpu.halted ? "Halted until an interrupt" : "";
}

std::vector<CodeListing::Row> CodeListing::rows(Session& session, int count) const {
    const expr::Symbols& symbols = session.symbols();
    const std::map<u16, std::string>& comments = session.engine().notes().comments;
    std::vector<Row> found;
    for (int address = top_; std::ssize(found) < count && address <= 0xffff;) {
        const auto at = static_cast<u16>(address);
        if (const std::string_view name = symbols.name_at(at); !name.empty())
            found.push_back({Row::Kind::Label, at, {.text = fmt::format("{}:", name)}});
        if (const expr::SourceLine* line = symbols.line_at(at); line != nullptr && line->address == at)
            found.push_back({Row::Kind::Source, at, {.text = source_text(session, *line)}});
        if (const auto comment = comments.find(at); comment != comments.end())
            found.push_back({Row::Kind::Comment, at, {.text = "; " + comment->second}});
        z80::Instruction instruction = listed_at(session.machine(), at, symbols, *session.view().code);
        address += instruction.length;
        found.push_back({Row::Kind::Instruction, at, std::move(instruction)});
    }
    found.resize(std::min<std::size_t>(found.size(), count));
    return found;
}

void CodeListing::bring_into_view(Session& session, u16 address, int row_count) {
    const auto is_within = [&](int count) {
        return std::ranges::any_of(rows(session, count), [&](const Row& row) {
            return row.kind == Row::Kind::Instruction && row.address == address;
        });
    };
    if (is_within(row_count - 2)) return;
    for (int above = row_count / 4; above >= 0; --above) {
        top_ = address;
        scroll(session, -above);
        if (is_within(row_count / 2)) return;
    }
}

void CodeListing::scroll(const Session& session, int instructions) {
    for (; instructions < 0; ++instructions)
        top_ = listed_before(session.machine(), top_, session.symbols(), *session.view().code);
    for (; instructions > 0; --instructions) top_ = std::min(top_ + listed_length(session, top_), 0xffff);
}

bool CodeListing::follow_pc(Session& session, int row_count) {
    const u16 pc = session.state().cpu.pc;
    const replay::Moment position = replay::Moment::of(session.state());
    if (session.engine().busy() || (followed_ == position && followed_pc_ == pc)) return false;
    followed_ = position;
    followed_pc_ = pc;
    bring_into_view(session, pc, row_count);
    return true;
}

}  // namespace waka::debug
