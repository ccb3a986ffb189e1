#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "debug/listing.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

using board::Device;
using debug::HardwareWrite;

struct WriteKind {
    Device device;
    const char* name;
    ImU32 tint;
};

constexpr std::array kWriteKinds{
    WriteKind{Device::TileRam, "tiles", ink::kName},
    WriteKind{Device::ColourRam, "colours", IM_COL32(130, 130, 255, 255)},
    WriteKind{Device::WorkRam, "sprite art", IM_COL32(255, 140, 220, 255)},
    WriteKind{Device::SpriteXy, "sprite x, y", ink::kChanged},
    WriteKind{Device::Sound, "sound", ink::kSource},
    WriteKind{Device::Latch, "latch", ink::kAccent},
    WriteKind{Device::Watchdog, "watchdog", ink::kProblem},
    WriteKind{Device::None, "ports", ink::kText},
};

/// A row for each scanline, and along it the T-states.
struct FramePlot {
    [[nodiscard]] float y_of(int line) const {
        return box.top + (box.bottom - box.top) * line / board::kLinesPerFrame;
    }

    [[nodiscard]] ImVec2 point_of(u64 clock) const {
        const auto along = static_cast<float>(clock % board::kLineLength);
        return {std::floor(box.left + box.width() * along / board::kLineLength),
                std::floor(y_of(board::scanline_at(clock)))};
    }

    void draw_grid(const board::State& state) const {
        constexpr int kLinesPerRule = 40;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(box.min(), box.max(), ink::kDesk);
        list.AddRectFilled(box.min(), {box.right, y_of(board::kBlankLines)}, colour::kSelection);
        write_at({box.right - columns(7), box.top + 1}, ink::kDim, "VBLANK");
        for (int line = 0; line < board::kLinesPerFrame; line += kLinesPerRule) {
            const float y = std::floor(y_of(line));
            list.AddRectFilled({box.left, y}, {box.right, y + 1}, colour::kWell);
            write_at({box.left - columns(3.6F), y - 3}, ink::kDim, fmt::format("{:3}", line));
        }
        if (!state.in_frame) return;
        const ImVec2 now = point_of(state.clock);
        list.AddRectFilled({box.left, now.y}, {box.right, now.y + 1}, IM_COL32(255, 205, 64, 130));
        list.AddCircle(now, 5, ink::kAccent);
    }

    Box box;
};

void draw_write_legend(const std::vector<HardwareWrite>& writes) {
    for (const WriteKind& kind : kWriteKinds) {
        const auto count = std::ranges::count(writes, kind.device, &HardwareWrite::device);
        if (&kind != kWriteKinds.data()) same_line_if_room(columns(17));
        label(count > 0 ? kind.tint : ink::kDim, fmt::format("{:>4} {:12}", count, kind.name));
    }
}

std::string write_words(const HardwareWrite& write, const expr::Symbols& symbols) {
    return fmt::format("scanline {}, T {}\n{} wrote {:02x}\nto {}", board::scanline_at(write.clock),
                       write.clock % board::kLineLength, debug::named_address(write.pc, symbols), write.data,
                       write.is_port ? fmt::format("port {:02x}", z80::low_byte(write.address))
                                     : debug::named_address(write.address, symbols, true));
}

}  // namespace

void draw_frame_map(Session& session) {
    const std::vector<HardwareWrite>& writes = session.view().writes;
    draw_write_legend(writes);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImGui::InvisibleButton("map", {std::max(room.x, columns(12)), std::max(room.y, 4 * row_height())});
    const ImVec2 from = ImGui::GetItemRectMin(), to = ImGui::GetItemRectMax();
    const FramePlot plot{{from.x + columns(4), from.y + 3, to.x - 2, to.y - 2}};
    plot.draw_grid(session.state());

    const HardwareWrite* pointed = nullptr;
    float nearest = 10;
    for (const HardwareWrite& write : writes) {
        const ImVec2 point = plot.point_of(write.clock);
        const auto kind = std::ranges::find(kWriteKinds, write.device, &WriteKind::device);
        ImGui::GetWindowDrawList()->AddRectFilled(moved(point, -2, -1), moved(point, 2, 2),
                                                  kind != kWriteKinds.end() ? kind->tint : ink::kText);
        const float distance = std::hypot(point.x - ImGui::GetMousePos().x, point.y - ImGui::GetMousePos().y);
        if (distance >= nearest || !ImGui::IsItemHovered()) continue;
        nearest = distance;
        pointed = &write;
    }
    if (pointed == nullptr) return;
    ImGui::GetWindowDrawList()->AddCircle(plot.point_of(pointed->clock), 6, ink::kText);
    if (ImGui::IsItemClicked()) session.code_to_show = pointed->pc;
    tooltip(write_words(*pointed, session.symbols()));
}

}  // namespace waka::gui::debugger
