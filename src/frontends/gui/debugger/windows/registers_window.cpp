#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "debug/listing.hpp"
#include "expr/registers.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

struct FlagBit {
    const char* letter;
    const char* meaning;
};

constexpr auto kFlagBits = std::to_array<FlagBit>({
    {"S", "Sign"},
    {"Z", "Zero"},
    {"Y", "A copy of bit 5"},
    {"H", "Half carry"},
    {"X", "A copy of bit 3"},
    {"P", "Parity or overflow"},
    {"N", "Subtraction"},
    {"C", "Carry"},
});

void register_field(Session& session, const char* name) {
    const expr::Register& known = *std::ranges::find(expr::all_registers(), name, &expr::Register::name);
    const u16 value = known.get(session.state().cpu);
    const bool changed = value != known.get(session.view().before.cpu);
    const int digits = known.largest > 0xff ? 4 : known.largest > 0xf ? 2 : 1;
    ImGui::AlignTextToFramePadding();
    label(ink::kFaint, digits == 4 ? fmt::format("{:3}", name) : name);
    ImGui::SameLine(0, 3);
    const std::string id = fmt::format("##{}", name);
    if (const std::optional<u16> typed =
            number_field(id.c_str(), value, digits, changed ? ink::kChanged : ink::kText))
        session.request(fmt::format("set {} = ${:x}", name, *typed));
    if (digits < 4) return explain("Edited in place, in hex");
    if (ImGui::IsItemHovered())
        explain(fmt::format("{} = {}\nEdited in place, in hex\nRight click: show in memory",
                            debug::named_address(value, session.symbols()), value));
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) session.memory_to_show = value;
}

/// A button that is lit or dark. True when it is clicked.
bool lamp(const char* name, bool lit, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, lit ? ink::kAccent : colour::kSelection);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, lit ? ink::kChanged : colour::kEdge);
    ImGui::PushStyleColor(ImGuiCol_Text, lit ? ink::kOnAccent : ink::kFaint);
    const bool clicked = ImGui::Button(name, {width, 0});
    ImGui::PopStyleColor(3);
    return clicked;
}

void draw_flags(Session& session, float width) {
    constexpr float kGap = 2;
    const z80::Registers& cpu = session.state().cpu;
    int mask = 0x80;
    for (const FlagBit& flag : kFlagBits) {
        if (lamp(flag.letter, (cpu.f & mask) != 0, std::floor((width + kGap) / 8) - kGap))
            session.request(fmt::format("set f = f ^ ${:02x}", mask));
        explain(flag.meaning);
        mask >>= 1;
        if (mask != 0) ImGui::SameLine(0, kGap);
    }
    for (const auto& [name, on] : {std::pair("iff1", cpu.iff1), std::pair("iff2", cpu.iff2)}) {
        if (lamp(name, on, columns(6))) session.request(fmt::format("set {} = {:d}", name, !on));
        ImGui::SameLine(0, kGap);
    }
    label(ink::kChanged, cpu.halted ? " halted" : "");
}

}  // namespace

void draw_registers(Session& session) {
    constexpr auto kPairs = std::to_array<std::array<const char*, 2>>(
        {{"af", "af'"}, {"bc", "bc'"}, {"de", "de'"}, {"hl", "hl'"}, {"ix", "iy"}, {"pc", "sp"}});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {5, 2});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {columns(2), 3});
    for (const auto& [left, right] : kPairs) {
        register_field(session, left);
        ImGui::SameLine();
        register_field(session, right);
    }
    const float width = ImGui::GetItemRectMax().x - ImGui::GetCursorScreenPos().x;
    register_field(session, "i");
    ImGui::SameLine();
    register_field(session, "r");
    ImGui::SameLine();
    register_field(session, "im");
    draw_flags(session, width);
    ImGui::PopStyleVar(2);

    const board::State& state = session.state();
    label(ink::kFaint, fmt::format("latch {:02x}  vector {:02x}\nint {:d}  watchdog {}", state.latch.outputs,
                                   state.interrupt.vector, state.interrupt.requested, state.watchdog.count));
}

}  // namespace waka::gui::debugger
