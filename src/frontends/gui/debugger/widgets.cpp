#include "frontends/gui/debugger/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace waka::gui::debugger {

Theme::Theme() : previous_(ImGui::GetStyle()) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {8, 6};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.CellPadding = {4, 2};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3;
    style.ScrollbarSize = 11;
    const auto paint = [&](ImU32 tint, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(tint);
    };
    paint(ink::kDesk, {ImGuiCol_WindowBg});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableHeaderBg});
    paint(ink::kText, {ImGuiCol_Text});
    paint(ink::kDim, {ImGuiCol_TextDisabled});
    paint(ink::kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(colour::kSelection, {ImGuiCol_FrameBg, ImGuiCol_PopupBg, ImGuiCol_Header});
    paint(colour::kWell, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                          ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    paint(colour::kEdge, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_Border,
                          ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg,
                          ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
}

float columns(float count) { return count * measure(ImGui::GetFont(), "0").x; }

float row_height() { return ImGui::GetTextLineHeight() + 2; }

void label(ImU32 tint, std::string_view text) {
    if (text.empty()) text = " ";
    ImGui::PushStyleColor(ImGuiCol_Text, tint);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

void wrapped_label(ImU32 tint, std::string_view text) {
    ImGui::PushTextWrapPos();
    label(tint, text);
    ImGui::PopTextWrapPos();
}

void write_at(ImVec2 place, ImU32 tint, std::string_view text) {
    if (!text.empty())
        ImGui::GetWindowDrawList()->AddText(place, tint, text.data(), text.data() + text.size());
}

void explain(std::string_view text) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsItemActive()) tooltip(text);
}

void tooltip(std::string_view text) {
    ImGui::BeginTooltip();
    label(ink::kText, text);
    ImGui::EndTooltip();
}

bool list_row(int id) {
    ImGui::PushID(id);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const bool clicked =
        ImGui::InvisibleButton("row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), row_height()});
    ImGui::PopStyleVar();
    ImGui::PopID();
    if (ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  ink::kHover);
    }
    return clicked;
}

bool text_field(const char* id, const char* hint, std::string& text, float width) {
    ImGui::SetNextItemWidth(width);
    const auto resize = [](ImGuiInputTextCallbackData* field) {
        std::string& edited = *static_cast<std::string*>(field->UserData);
        edited.resize(field->BufTextLen);
        field->Buf = edited.data();
        return 0;
    };
    return ImGui::InputTextWithHint(id, hint, text.data(), text.size() + 1,
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll |
                                        ImGuiInputTextFlags_CallbackResize,
                                    resize, &text);
}

std::optional<u16> number_field(const char* id, u16 value, int digits, ImU32 tint, int base) {
    std::array<char, 8> text{};
    fmt::format_to_n(text.data(), digits, fmt::runtime(base == 16 ? "{:0{}x}" : "{:{}}"), value, digits);
    ImGui::SetNextItemWidth(columns(static_cast<float>(digits)) + 2 * ImGui::GetStyle().FramePadding.x + 1);
    ImGui::PushStyleColor(ImGuiCol_Text, tint);
    const bool entered =
        ImGui::InputText(id, text.data(), digits + 1,
                         ImGuiInputTextFlags_CharsHexadecimal | ImGuiInputTextFlags_EnterReturnsTrue |
                             ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_NoHorizontalScroll);
    ImGui::PopStyleColor();
    const std::optional<u64> typed = entered ? parse_digits(trim(text.data()), base) : std::nullopt;
    return typed ? std::optional(static_cast<u16>(*typed)) : std::nullopt;
}

int rows_scrolled(float& rest) {
    if (ImGui::IsWindowHovered()) rest -= 3 * ImGui::GetIO().MouseWheel;
    const auto rows = static_cast<int>(rest);
    rest -= static_cast<float>(rows);
    return rows;
}

void end_popup() {
    if (key_pressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void same_line_if_room(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

}  // namespace waka::gui::debugger
