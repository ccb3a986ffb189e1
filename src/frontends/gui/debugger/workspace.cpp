#include "frontends/gui/debugger/workspace.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "frontends/gui/debugger/widgets.hpp"

namespace waka::gui::debugger {
namespace {

constexpr float kPaneGap = 6;

enum class Split : u8 { Across, Down };

/// Two boxes, and between them a gap that drags `share`.
std::pair<Box, Box> split_box(Box box, Split split, float& share) {
    const bool across = split == Split::Across;
    const float start = across ? box.left : box.top;
    const float length = std::max(across ? box.width() : box.bottom - box.top, 1.0F);
    const float cut = std::floor(start + length * share - kPaneGap / 2);
    Box first = box, gap = box, second = box;
    (across ? first.right : first.bottom) = (across ? gap.left : gap.top) = cut;
    (across ? second.left : second.top) = (across ? gap.right : gap.bottom) = cut + kPaneGap;

    ImGui::SetCursorScreenPos(gap.min());
    ImGui::PushID(&share);
    ImGui::InvisibleButton("gap", {std::max(gap.width(), 1.0F), std::max(gap.bottom - gap.top, 1.0F)});
    ImGui::PopID();
    const Painter painter{*ImGui::GetWindowDrawList()};
    painter.fill(gap, ink::kDesk);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        painter.fill(gap.inset(2, 2), colour::kEdge);
    }
    const ImVec2 pointer = ImGui::GetMousePos();
    if (ImGui::IsItemActive())
        share = std::clamp(((across ? pointer.x : pointer.y) - start) / length, 0.1F, 0.9F);
    return {first, second};
}

struct Tab {
    const char* title;
    std::function<void()> draw;
    bool comes_forward = false;
};

const Tab& choose_tab(Box strip, std::initializer_list<Tab> tabs) {
    const Painter painter{*ImGui::GetWindowDrawList()};
    painter.fill(strip, colour::kSelection);
    int& chosen = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("chosen"));
    float spare = strip.width();
    for (const Tab& tab : tabs) spare -= ImGui::CalcTextSize(tab.title).x;
    const float margin = std::clamp(std::floor(spare / static_cast<float>(2 * tabs.size())), 1.0F, 8.0F);
    Box box = strip;
    for (int index = 0; const Tab& tab : tabs) {
        box.right = box.left + ImGui::CalcTextSize(tab.title).x + 2 * margin;
        ImGui::SetCursorScreenPos(box.min());
        ImGui::InvisibleButton(tab.title, {box.width(), box.bottom - box.top});
        if (ImGui::IsItemClicked() || tab.comes_forward) chosen = index;
        const bool is_chosen = chosen == index++;
        write_at(moved(box.min(), margin, 4), is_chosen || ImGui::IsItemHovered() ? ink::kText : ink::kFaint,
                 tab.title);
        if (is_chosen && tabs.size() > 1)
            painter.fill({box.left + margin, box.bottom - 2, box.right - margin, box.bottom}, ink::kAccent);
        box.left = box.right;
    }
    return std::data(tabs)[chosen];
}

void draw_pane(Box box, std::initializer_list<Tab> tabs) {
    const Box strip{box.left, box.top, box.right, box.top + ImGui::GetTextLineHeight() + 9};
    const Box inside = Box{box.left, strip.bottom, box.right, box.bottom}.inset(8, 6);
    if (inside.width() < 1 || inside.bottom - inside.top < 1) return;
    ImGui::PushID(tabs.begin()->title);
    ImGui::PushClipRect(strip.min(), strip.max(), true);
    const Tab& tab = choose_tab(strip, tabs);
    ImGui::PopClipRect();
    ImGui::SetCursorScreenPos(inside.min());
    ImGui::BeginChild(tab.title, {inside.width(), inside.bottom - inside.top});
    tab.draw();
    ImGui::EndChild();
    ImGui::PopID();
}

}  // namespace

Workspace::Workspace(Session& session, Textures& textures) : session_(session), textures_(textures) {
    const std::map<std::string, int>& panes = session.engine().notes().panes;
    for (std::size_t i = 0; const auto& [name, share] : shares()) {
        if (panes.contains(name)) *share = std::clamp(panes.at(name) / 1000.0F, 0.1F, 0.9F);
        kept_shares_[i++] = *share;
    }
}

std::array<std::pair<const char*, float*>, 7> Workspace::shares() {
    return {{{"game_width", &game_width_},
             {"game_height", &game_height_},
             {"code_width", &code_width_},
             {"code_height", &code_height_},
             {"listing_width", &listing_width_},
             {"registers_height", &registers_height_},
             {"data_height", &data_height_}}};
}

void Workspace::keep_shares() {
    for (std::size_t i = 0; const auto& pane : shares()) {
        if (std::exchange(kept_shares_[i++], *pane.second) == *pane.second) continue;
        session_.engine().change_notes(
            [&](debug::Notes& notes) { notes.panes[pane.first] = std::lround(*pane.second * 1000); });
    }
}

bool Workspace::draw() {
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) keep_shares();
    const Theme theme;
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(size);
    ImGui::Begin("Debugger", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    const float bar = ImGui::GetFrameHeight() + 2 * kPaneGap;
    ImGui::PushClipRect({0, 0}, size, false);
    const Painter painter{*ImGui::GetWindowDrawList()};
    painter.fill({0, 0, size.x, bar}, ink::kDesk);
    painter.fill({0, size.y - bar, size.x, size.y}, ink::kDesk);
    ImGui::SetCursorScreenPos({kPaneGap, kPaneGap});
    const bool leaves = draw_toolbar(session_, std::exchange(shows_source_, false));
    ImGui::SetCursorScreenPos({kPaneGap, size.y - bar + kPaneGap});
    draw_timeline(session_);

    const auto [game, rest] = split_box({0, bar, size.x, size.y - bar}, Split::Across, game_width_);
    const auto [code, data] = split_box(rest, Split::Across, code_width_);
    draw_game_column(game);
    draw_code_column(code);
    draw_data_column(data);
    had_lines_ = !session_.symbols().lines().empty();
    ImGui::PopClipRect();
    ImGui::End();
    return !leaves;
}

bool Workspace::gains_lines() const { return !had_lines_ && !session_.symbols().lines().empty(); }

void Workspace::draw_source() {
    source_.draw(session_);
    shows_source_ = !session_.symbols().lines().empty();
}

void Workspace::draw_game_column(Box box) {
    const auto [upper, lower] = split_box(box, Split::Down, game_height_);
    draw_pane(upper, {{"Game", [this] { game_.draw(session_, textures_); }}});
    draw_pane(lower, {{"Voices", [this] { draw_voices(session_); }},
                      {"Watches", [this] { watches_.draw(session_); }, session_.watch_to_add.has_value()}});
}

void Workspace::draw_code_column(Box box) {
    const auto [upper, prompt] = split_box(box, Split::Down, code_height_);
    const auto [listing, cpu] = split_box(upper, Split::Across, listing_width_);
    const auto [registers, stack] = split_box(cpu, Split::Down, registers_height_);
    draw_pane(listing, {{"Disassembly", [this] { disassembly_.draw(session_); }},
                        {"Source", [this] { draw_source(); }, gains_lines()}});
    draw_pane(registers, {{"Registers", [this] { draw_registers(session_); }}});
    draw_pane(stack, {{"Backtrace", [this] { draw_backtrace(session_); }},
                      {"Stack", [this] { draw_stack(session_); }}});
    draw_pane(prompt, {{"Prompt", [this] { prompt_.draw(session_); }}});
}

void Workspace::draw_data_column(Box box) {
    const auto [upper, lower] = split_box(box, Split::Down, data_height_);
    draw_pane(upper, {{"Memory", [this] { memory_.draw(session_); }, session_.memory_to_show.has_value()},
                      {"Writes", [this] { draw_frame_map(session_); }},
                      {"Tiles", [this] { tiles_.draw(session_, textures_); }},
                      {"Tile map", [this] { draw_tile_map(session_, textures_); }},
                      {"Sprites", [this] { sprites_.draw(session_, textures_); }},
                      {"Palette", [this] { draw_palette(session_); }}});
    draw_pane(lower, {{"Breakpoints", [this] { breakpoints_.draw(session_); }},
                      {"RAM search", [this] { search_.draw(session_); }},
                      {"Variables", [this] { draw_variables(session_); },
                       gains_lines() && session_.symbols().program()}});
}

}  // namespace waka::gui::debugger
