#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "debug/listing.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

constexpr float kAddressColumns = 5.5F;
constexpr float kByteColumns = 2.8F;
constexpr int kAddresses = 0x10000;

struct Landmark {
    const char* name;
    u16 address;
};

constexpr std::array kLandmarks{Landmark{"ROM", 0}, Landmark{"Tiles", board::kTileRam},
                                Landmark{"Colours", board::kColourRam}, Landmark{"RAM", board::kWorkRam}};

/// The bytes stand in groups of four.
float column_of_byte(int index) {
    const int groups_before = index / 4;
    return columns(kAddressColumns + kByteColumns * index + 0.6F * groups_before);
}

bool byte_changed(const Session& session, u16 address) {
    const int offset = session.machine().without_mirrors(address) - board::kTileRam;
    const auto& ram = session.state().ram;
    return offset >= 0 && offset < std::ssize(ram) && ram[offset] != session.view().before.ram[offset];
}

bool byte_is_frozen(const Session& session, u16 address) {
    return std::ranges::binary_search(session.view().frozen, session.machine().without_mirrors(address), {},
                                      &board::Poke::address);
}

bool byte_is_watched(const Session& session, u16 address) {
    return session.breakpoint_at(address, debug::Breakpoint::Kind::Write) != nullptr ||
           session.breakpoint_at(address, debug::Breakpoint::Kind::Read) != nullptr;
}

}  // namespace

void offer_memory_actions(Session& session, u16 address) {
    const std::string_view name = session.symbols().name_at(address);
    label(ink::kFaint, debug::named_address(address, session.symbols()));
    if (ImGui::MenuItem("Break on a write")) session.request(fmt::format("watch ${:04x}", address));
    if (ImGui::MenuItem("Break on a read")) session.request(fmt::format("rwatch ${:04x}", address));
    if (ImGui::MenuItem("Go back to its last write"))
        session.request(fmt::format("lastwrite ${:04x}", address));
    if (ImGui::MenuItem("Add to the watches"))
        session.watch_to_add = name.empty() ? fmt::format("[${:04x}]", address) : fmt::format("[{}]", name);
    const bool is_frozen = byte_is_frozen(session, address);
    if (ImGui::MenuItem("Freeze", nullptr, is_frozen, board::is_on_shared_bus(address)))
        session.request(
            is_frozen ? fmt::format("thaw [${:04x}]", address)
                      : fmt::format("freeze [${:04x}] = ${:02x}", address, session.machine().peek(address)));
    if (ImGui::MenuItem("Show as code")) session.code_to_show = address;
}

void MemoryWindow::draw(Session& session) {
    for (const Landmark& landmark : kLandmarks) {
        if (ImGui::Button(landmark.name)) session.memory_to_show = landmark.address;
        ImGui::SameLine();
    }
    if (text_field("##destination", "Go to", destination_))
        session.memory_to_show = session.address_of(destination_);
    if (const std::optional<u16> address = std::exchange(session.memory_to_show, std::nullopt)) {
        move_to(*address);
        scroll_ = Scroll::ToTop;
    }
    ImGui::BeginChild("bytes", {0, -ImGui::GetTextLineHeightWithSpacing() - 2}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    draw_bytes(session);
    ImGui::EndChild();
    const u8 value = session.machine().peek(cursor_);
    label(ink::kFaint,
          fmt::format("{} = ${:02x} ({})", debug::named_address(cursor_, session.symbols()), value, value));
}

void MemoryWindow::draw_bytes(Session& session) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const int per_row = room.x >= column_of_byte(15) + columns(2) ? 16 : 8;
    if (std::exchange(per_row_, per_row) != per_row) scroll_ = Scroll::ToTop;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || !ImGui::IsWindowFocused()) editing_ = false;
    if (editing_) take_keys(session);
    if (!editing_) high_digit_.reset();

    const int cursor_row = cursor_ / per_row_;
    const float y = row_height() * cursor_row;
    if (scroll_ == Scroll::ToTop) ImGui::SetScrollY(y);
    if (scroll_ == Scroll::IfHidden)
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), y + row_height() - room.y), y));
    scroll_ = Scroll::No;

    ImGuiListClipper clipper;
    clipper.Begin(kAddresses / per_row_, row_height());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            draw_row(session, row * per_row_);
    }
    if (ImGui::BeginPopup("byte")) {
        offer_memory_actions(session, cursor_);
        notes_.draw(session, cursor_);
        end_popup();
    }
}

void MemoryWindow::draw_row(Session& session, u16 first) {
    list_row(first);
    const ImVec2 corner = ImGui::GetItemRectMin();
    const bool has_text = ImGui::GetItemRectSize().x >= column_of_byte(per_row_) + columns(per_row_);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    write_at(moved(corner, 0, 1), ink::kFaint, fmt::format("{:04x}", first));
    for (int i = 0; i < per_row_; ++i) {
        const auto address = static_cast<u16>(first + i);
        const u8 value = session.machine().peek(address);
        const ImVec2 pen = moved(corner, std::floor(column_of_byte(i)), 1);
        const Box cell{pen.x - 3, corner.y, pen.x + columns(2) + 3, corner.y + row_height()};
        if (ImGui::IsItemHovered() && cell.contains(ImGui::GetMousePos())) {
            if (!editing_) tooltip(debug::named_address(address, session.symbols()));
            if (ImGui::IsItemClicked() || ImGui::IsItemClicked(ImGuiMouseButton_Right)) move_to(address);
            if (ImGui::IsItemClicked()) editing_ = true;
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ImGui::OpenPopup("byte");
        }
        const bool changed = byte_changed(session, address), typed_in = editing_ && address == cursor_;
        if (changed) list.AddRectFilled(cell.min(), cell.max(), IM_COL32(255, 150, 90, 50));
        if (address == cursor_)
            list.AddRectFilled(cell.min(), cell.max(), editing_ ? ink::kAccent : colour::kEdge);
        if (byte_is_frozen(session, address)) list.AddRect(cell.min(), cell.max(), ink::kName);
        if (byte_is_watched(session, address)) list.AddRect(cell.min(), cell.max(), ink::kProblem);
        const ImU32 tint = changed                            ? ink::kChanged
                           : value == 0 && address != cursor_ ? ink::kDim
                                                              : ink::kText;
        write_at(pen, typed_in ? ink::kOnAccent : tint,
                 typed_in && high_digit_ ? fmt::format("{:x}_", *high_digit_) : fmt::format("{:02x}", value));
        if (!has_text) continue;
        const char letter = value >= ' ' && value <= '~' ? static_cast<char>(value) : '.';
        write_at(moved(corner, column_of_byte(per_row_) + columns(i), 1),
                 letter == '.' ? ink::kDim : ink::kFaint, {&letter, 1});
    }
}

void MemoryWindow::take_keys(Session& session) {
    claim_typing();  // or 5 would be a coin
    if (key_pressed(ImGuiKey_Escape)) editing_ = false;
    if (key_pressed(ImGuiKey_Backspace)) high_digit_.reset();
    if (key_pressed(ImGuiKey_LeftArrow)) move_to(cursor_ - 1);
    if (key_pressed(ImGuiKey_RightArrow)) move_to(cursor_ + 1);
    if (key_pressed(ImGuiKey_UpArrow)) move_to(cursor_ - per_row_);
    if (key_pressed(ImGuiKey_DownArrow)) move_to(cursor_ + per_row_);
    if (key_pressed(ImGuiKey_PageUp)) move_to(cursor_ - 0x100);
    if (key_pressed(ImGuiKey_PageDown)) move_to(cursor_ + 0x100);
    for (const ImWchar typed : ImGui::GetIO().InputQueueCharacters) {
        const char letter = typed < 0x80 ? static_cast<char>(typed) : ' ';
        const std::optional<u64> digit = parse_digits({&letter, 1}, 16);
        if (digit && high_digit_) {
            session.request(fmt::format("set [${:04x}] = ${:x}{:x}", cursor_, *high_digit_, *digit));
            move_to(cursor_ + 1);
        } else if (digit) {
            high_digit_ = *digit;
        }
    }
}

void MemoryWindow::move_to(int address) {
    cursor_ = std::clamp(address, 0, kAddresses - 1);
    high_digit_.reset();
    scroll_ = Scroll::IfHidden;
}

}  // namespace waka::gui::debugger
