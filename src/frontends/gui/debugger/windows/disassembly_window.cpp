#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "debug/listing.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

struct DisassemblyWindow::Row {
    enum class Kind : u8 { Label, Source, Instruction };

    Kind kind;
    u16 address;
    z80::Instruction instruction;  // only its text, unless the row is one
};

namespace {

constexpr float kGutterColumns = 4;
constexpr int kBytesListed = 4;

/// An instruction is known to start at a label and at the PC, so data before them cannot swallow them.
int listed_length(const Session& session, u16 address) {
    const int length = debug::instruction_at(session.machine(), address, {}).length;
    for (int i = 1; i < length; ++i) {
        const auto inside = static_cast<u16>(address + i);
        if (inside == session.state().cpu.pc || !session.symbols().name_at(inside).empty()) return i;
    }
    return length;
}

/// Z80 code cannot be read backwards, but a reading from further back soon falls into step.
u16 instruction_before(const Session& session, u16 address) {
    constexpr int kRunUp = 32;
    for (int start = std::max(address - kRunUp, 0); start < address; ++start) {
        int at = start, previous = start;
        while (at < address) previous = std::exchange(at, at + listed_length(session, at));
        if (at == address) return previous;
    }
    return std::max(address - 1, 0);
}

std::string source_text(Session& session, const expr::SourceLine& line) {
    const auto& lines = session.engine().source_files().lines_of(line.file);
    return fmt::format("{}:{}  {}", line.file, line.line,
                       line.line - 1 < lines.size() ? trim(lines[line.line - 1]) : "");
}

void draw_gutter(const Session& session, u16 address, ImVec2 corner, bool pointed_at) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 centre = moved(corner, columns(1), row_height() / 2);
    const debug::Breakpoint* breakpoint = session.breakpoint_at(address, debug::Breakpoint::Kind::Code);
    if (breakpoint != nullptr && breakpoint->enabled) {
        list.AddCircleFilled(centre, 5, breakpoint->condition ? ink::kChanged : ink::kProblem);
    } else if (breakpoint != nullptr || pointed_at) {
        list.AddCircle(centre, 4.5F, ink::kProblem);
    }
    if (address != session.state().cpu.pc) return;
    const ImVec2 tip = moved(centre, columns(2.4F), 0);
    list.AddTriangleFilled(moved(tip, -8, -5), tip, moved(tip, -8, 5), ink::kAccent);
}

/// What comes before the instruction at the PC, if anything does.
std::string_view delay_at_pc(const board::Machine& machine) {
    if (machine.state().in_frame && machine.interrupt_is_next()) return "An interrupt comes first";
    return machine.state().cpu.halted ? "Halted until an interrupt" : "";
}

}  // namespace

void DisassemblyWindow::draw(Session& session) {
    const u16 pc = session.state().cpu.pc;
    if (ImGui::Button("PC")) session.code_to_show = pc;
    explain("Show the next instruction");
    ImGui::SameLine();
    if (text_field("##destination", "Go to an address, a name or FILE.c:LINE", destination_))
        session.code_to_show = session.address_of(destination_);
    if (function_key_pressed(9, false)) session.toggle_breakpoint(selected_.value_or(pc));

    ImGui::BeginChild("listing", {0, -ImGui::GetTextLineHeightWithSpacing() - 2}, false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const int count = std::max(static_cast<int>(ImGui::GetContentRegionAvail().y / row_height()), 1);
    const replay::Moment position = replay::Moment::of(session.state());
    if (!session.engine().busy() && (followed_ != position || followed_pc_ != pc)) {
        followed_ = position;
        followed_pc_ = pc;
        selected_.reset();
        bring_into_view(session, pc, count);
    }
    if (const std::optional<u16> address = std::exchange(session.code_to_show, std::nullopt)) {
        selected_ = address;
        bring_into_view(session, *address, count);
    }
    if (ImGui::IsWindowHovered()) wheel_ -= 3 * ImGui::GetIO().MouseWheel;
    scroll(session, static_cast<int>(wheel_));
    wheel_ -= static_cast<float>(static_cast<int>(wheel_));

    int id = 0;
    for (const Row& row : rows(session, count)) {
        list_row(id++);
        const ImVec2 corner = moved(ImGui::GetItemRectMin(), columns(kGutterColumns), 1);
        if (row.kind == Row::Kind::Instruction) {
            draw_instruction(session, row);
        } else {
            write_at(corner, row.kind == Row::Kind::Label ? ink::kName : ink::kSource, row.instruction.text);
            if (row.kind == Row::Kind::Source) explain(row.instruction.text);  // it is often too long
        }
    }
    draw_menu(session);
    ImGui::EndChild();

    const expr::SourceLine* line = session.symbols().line_at(pc);
    const std::string_view delay = delay_at_pc(session.machine());
    if (!delay.empty()) return label(ink::kChanged, delay);
    line != nullptr ? label(ink::kSource, source_text(session, *line))
                    : label(ink::kFaint, "at " + debug::named_address(pc, session.symbols()));
}

std::vector<DisassemblyWindow::Row> DisassemblyWindow::rows(Session& session, int count) const {
    const expr::Symbols& symbols = session.symbols();
    std::vector<Row> found;
    for (int address = top_; std::ssize(found) < count && address <= 0xffff;) {
        const auto at = static_cast<u16>(address);
        if (const std::string_view name = symbols.name_at(at); !name.empty())
            found.push_back({Row::Kind::Label, at, {.text = fmt::format("{}:", name)}});
        if (const expr::SourceLine* line = symbols.line_at(at); line != nullptr && line->address == at)
            found.push_back({Row::Kind::Source, at, {.text = source_text(session, *line)}});
        z80::Instruction instruction = debug::instruction_at(session.machine(), at, symbols);
        if (listed_length(session, at) < instruction.length)
            instruction = {.text = fmt::format("db ${:02x}", session.machine().peek(at))};
        address += instruction.length;
        found.push_back({Row::Kind::Instruction, at, std::move(instruction)});
    }
    found.resize(std::min<std::size_t>(found.size(), count));
    return found;
}

void DisassemblyWindow::bring_into_view(Session& session, u16 address, int row_count) {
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

void DisassemblyWindow::scroll(const Session& session, int instructions) {
    for (; instructions < 0; ++instructions) top_ = instruction_before(session, top_);
    for (; instructions > 0; --instructions) top_ = std::min(top_ + listed_length(session, top_), 0xffff);
}

void DisassemblyWindow::draw_instruction(Session& session, const Row& row) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const bool in_gutter =
        ImGui::IsItemHovered() && ImGui::GetMousePos().x < corner.x + columns(kGutterColumns + 5);
    if (ImGui::IsItemClicked()) {
        if (in_gutter) session.toggle_breakpoint(row.address);
        if (!in_gutter) selected_ = row.address;
        if (!in_gutter && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            session.code_to_show = row.instruction.target;
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        selected_ = row.address;
        ImGui::OpenPopup("instruction");
    }
    const bool is_next = row.address == session.state().cpu.pc;
    if (is_next || row.address == selected_)
        ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(),
                                                  is_next ? ink::kHere : colour::kWell);
    draw_gutter(session, row.address, corner, in_gutter);

    ImVec2 pen = moved(corner, columns(kGutterColumns), 1);
    write_at(pen, is_next ? ink::kAccent : ink::kFaint, fmt::format("{:04x}", row.address));
    pen.x += columns(6);
    if (ImGui::GetItemRectSize().x >= columns(44)) {
        for (int i = 0; i < std::min(row.instruction.length, kBytesListed); ++i)
            write_at(moved(pen, columns(2.0F * i), 0), ink::kDim,
                     fmt::format("{:02x}", session.machine().peek(row.address + i)));
        pen.x += columns(2 * kBytesListed + 1);
    }
    const std::string_view text = row.instruction.text;
    const std::size_t space = std::min(text.find(' '), text.size());
    const bool branches = row.instruction.flow != z80::Instruction::Flow::Next;
    write_at(pen, branches ? ink::kAccent : ink::kText, text.substr(0, space));
    write_at(moved(pen, columns(4), 0), row.instruction.target ? ink::kName : ink::kText, text.substr(space));
}

void DisassemblyWindow::draw_menu(Session& session) const {
    if (!ImGui::BeginPopup("instruction")) return;
    const u16 address = selected_.value_or(top_);
    const std::optional<u16> target = debug::instruction_at(session.machine(), address, {}).target;
    label(ink::kFaint, debug::named_address(address, session.symbols()));
    if (ImGui::MenuItem("Breakpoint", "F9",
                        session.breakpoint_at(address, debug::Breakpoint::Kind::Code) != nullptr))
        session.toggle_breakpoint(address);
    if (ImGui::MenuItem("Run to here")) session.request(fmt::format("until ${:04x}", address));
    if (ImGui::MenuItem("Move the PC here")) session.request(fmt::format("set pc = ${:04x}", address));
    if (ImGui::MenuItem("Follow the jump", "double click", false, target.has_value()))
        session.code_to_show = target;
    if (ImGui::MenuItem("Show in memory")) session.memory_to_show = address;
    end_popup();
}

}  // namespace waka::gui::debugger
