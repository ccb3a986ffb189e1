#include "frontends/gui/menu_view.hpp"

#include <algorithm>
#include <cmath>

#include "frontends/gui/imgui_version.hpp"
#include "frontends/gui/paint.hpp"
#include "media/image.hpp"

namespace waka::gui {
namespace {

// In ems.
constexpr float kPanelWidth = 28, kMargin = 1, kHeaderHeight = 4.4F, kFooterHeight = 3.2F;
constexpr float kRowHeight = 2, kTwoLineHeight = 3.2F, kTallRowHeight = 5, kRounding = 0.4F;

}  // namespace

/// One drawing of the menu. What a click does is put off until the page is no longer in use.
class MenuFrame {
public:
    MenuFrame(MenuView& view, Menu& menu, const Fonts& fonts, const TextureOf& texture_of)
        : view_(view), menu_(menu), fonts_(fonts), texture_of_(texture_of), em_(fonts.em) {}

    void draw() {
        // The page may have lost rows since it was last drawn.
        at_.row = std::min(at_.row, static_cast<int>(page_.rows.size()) - 1);
        const Box window{0, 0, io_.DisplaySize.x, io_.DisplaySize.y};
        const float content = row_height_ * static_cast<float>(page_.rows.size());
        const float frame = (kHeaderHeight + kFooterHeight + 1) * em_;
        const float room = std::max(window.bottom - frame - 2 * kMargin * em_, row_height_);
        const float shown = std::min(content, std::floor(room / row_height_) * row_height_);
        const Box panel = window.inset(std::round(std::max(window.right - kPanelWidth * em_, 0.0F) / 2),
                                       std::round((window.bottom - frame - shown) / 2));
        const float top = std::round(panel.top + (kHeaderHeight + 0.5F) * em_);
        const Box rows{panel.left + 0.6F * em_, top, panel.right - 0.6F * em_, top + shown};

        paint_.fill(window, colour::kScrim);
        paint_.card(panel, colour::kEdge, 2 * kRounding * em_);
        draw_header({panel.left, panel.top, panel.right, panel.top + kHeaderHeight * em_});
        scroll(rows, content);
        draw_rows(rows);
        draw_footer({panel.left, panel.bottom - kFooterHeight * em_, panel.right, panel.bottom});
        if (!prompt_.empty()) draw_prompt(panel);

        view_.last_place_ = at_;
        if (chosen_) chosen_();
    }

private:
    [[nodiscard]] bool pointing_at(Box box) const { return prompt_.empty() && box.contains(io_.MousePos); }
    [[nodiscard]] bool clicked(Box box) const { return pointing_at(box) && ImGui::IsMouseClicked(0); }
    [[nodiscard]] bool pointer_moved() const {
        return io_.MouseDelta.x != 0 || io_.MouseDelta.y != 0 || io_.MouseWheel != 0 ||
               ImGui::IsMouseClicked(0);
    }

    void draw_header(Box header) {
        Box text = header.inset(1.4F * em_, 0.8F * em_);
        if (!menu_.on_main_page()) {
            const Box back{header.left, header.top, header.left + 3 * em_, header.bottom};
            paint_.chevron({back.left + 1.7F * em_, back.middle()}, -0.45F * em_,
                           pointing_at(back) ? colour::kAccent : colour::kFaint);
            if (clicked(back)) chosen_ = [this] { menu_.back(); };
            text.left = back.right;
        }
        const float split = page_.subtitle.empty() ? text.bottom : text.top + 1.8F * em_;
        paint_.line(fonts_.title, {text.left, text.top, text.right, split}, colour::kAccent, page_.title);
        paint_.line(fonts_.small, {text.left, split, text.right, text.bottom}, colour::kFaint,
                    page_.subtitle);
        draw_dots(header, header.bottom);
    }

    void draw_footer(Box footer) const {
        draw_dots(footer, footer.top);
        paint_.list.PushClipRect(footer.min(), footer.max());
        paint_.paragraph(fonts_.small, footer.inset(1.4F * em_, 0.75F * em_), colour::kFaint,
                         page_.rows[at_.row].help);
        paint_.list.PopClipRect();
    }

    /// A rule, as a corridor of pellets.
    void draw_dots(Box across, float y) const {
        constexpr int kGaps = 32;
        const Box span = across.inset(1.5F * em_, 0);
        for (int i = 0; i <= kGaps; ++i) {
            const float x = span.left + span.width() * static_cast<float>(i) / kGaps;
            paint_.list.AddCircleFilled({x, y}, 0.09F * em_, colour::kEdge, 8);
        }
    }

    void scroll(Box rows, float content) {
        const float shown = rows.bottom - rows.top;
        float& offset = view_.scroll_;
        if (at_.page != view_.last_place_.page) offset = 0;
        if (at_.page != view_.last_place_.page || at_.row != view_.last_place_.row) {
            const float row_top = row_height_ * static_cast<float>(at_.row);
            offset = std::min(std::max(offset, row_top + row_height_ - shown), row_top);
        }
        offset -= io_.MouseWheel * row_height_;
        const Box track{rows.right, rows.top, rows.right + 0.6F * em_, rows.bottom};
        view_.scrolling_ = clicked(track) || (view_.scrolling_ && ImGui::IsMouseDown(0));
        if (view_.scrolling_) offset = (io_.MousePos.y - rows.top) / shown * content - shown / 2;
        offset = std::clamp(std::round(offset / row_height_) * row_height_, 0.0F, content - shown);
        if (content <= shown) return;
        const float top = rows.top + offset / content * shown;
        paint_.fill(Box{track.left, top, track.right, top + shown / content * shown}.inset(0.2F * em_, 0),
                    colour::kFaint, em_);
    }

    void draw_rows(Box rows) {
        if (!ImGui::IsMouseDown(0)) view_.sliding_ = false;
        if (pointing_at(rows) && pointer_moved() && !view_.sliding_ && !view_.scrolling_) {
            const auto under = static_cast<int>((io_.MousePos.y - rows.top + view_.scroll_) / row_height_);
            at_.row = std::min(under, static_cast<int>(page_.rows.size()) - 1);
        }
        for (int i = 0; i < std::ssize(page_.rows); ++i) {
            const float top = rows.top + row_height_ * static_cast<float>(i) - view_.scroll_;
            const Box box{rows.left, top, rows.right, top + row_height_};
            if (box.middle() > rows.top && box.middle() < rows.bottom)
                draw_row(page_.rows[i], box, i == at_.row);
        }
    }

    void draw_row(const Row& row, Box box, bool selected) {
        if (selected) {
            paint_.fill(box, colour::kSelection, kRounding * em_);
            paint_.fill(Box{box.left, box.top, box.left + 0.2F * em_, box.bottom}.inset(0, 0.45F * em_),
                        colour::kAccent, em_);
        }
        if (clicked(box)) chosen_ = row.press;
        Box text = box.inset(0.8F * em_, 0);
        text.right = draw_value(row, text, selected) - 0.6F * em_;
        if (row.tall) text.left = draw_thumbnail(row, text) + em_;
        if (row.tall || row.two_lines) {
            const float top = text.middle() - (row.detail.empty() ? 1.3F : 1.85F) * em_;
            const auto line = [&](float from, float to) {
                return Box{text.left, top + from * em_, text.right, top + to * em_};
            };
            paint_.line(fonts_.small, line(1.3F, 2.6F), colour::kFaint, row.value);
            paint_.line(fonts_.small, line(2.4F, 3.7F), colour::kFaint, row.detail);
            text = line(0, 1.3F);
        }
        if (row.marked) text.right -= 0.8F * em_;
        const float width =
            paint_.line(fonts_.body, text, selected ? colour::kAccent : colour::kText, row.label);
        if (row.marked) {
            paint_.list.AddCircleFilled({text.left + width + 0.6F * em_, text.middle()}, 0.2F * em_,
                                        colour::kAccent);
        }
    }

    /// Draws the row's right-hand part, and returns its left edge.
    float draw_value(const Row& row, Box box, bool selected) {
        switch (row.look) {
            case Row::Look::Toggle: return draw_toggle(row, box);
            case Row::Look::Choice: return draw_choice(row, box, selected);
            case Row::Look::Slider: return draw_slider(row, box, selected);
            case Row::Look::Buttons: return draw_buttons(row, box, selected);
            case Row::Look::Link:
                paint_.chevron({box.right - 0.2F * em_, box.middle()}, 0.28F * em_, colour::kFaint);
                box.right -= em_;
                break;
            case Row::Look::Plain: break;
        }
        if (row.tall || row.two_lines) return box.right;
        return box.right - paint_.line(fonts_.small, box, colour::kFaint, row.value, Align::Right);
    }

    [[nodiscard]] float draw_toggle(const Row& row, Box box) const {
        const float radius = 0.55F * em_;
        const bool on = row.level > 0;
        const Box track{box.right - 4 * radius, box.middle() - radius, box.right, box.middle() + radius};
        paint_.fill(track, on ? colour::kAccent : colour::kWell, radius);
        paint_.list.AddCircleFilled({on ? track.right - radius : track.left + radius, box.middle()},
                                    0.72F * radius, on ? colour::kOnAccent : colour::kFaint);
        return track.left;
    }

    float draw_choice(const Row& row, Box box, bool selected) {
        box.left = box.right - std::max(7 * em_, measure(fonts_.body, row.value).x + 2.4F * em_);
        const ImU32 tint = selected ? colour::kAccent : colour::kFaint;
        paint_.chevron({box.left + 0.2F * em_, box.middle()}, -0.28F * em_, tint);
        paint_.chevron({box.right - 0.2F * em_, box.middle()}, 0.28F * em_, tint);
        paint_.line(fonts_.body, box, colour::kText, row.value, Align::Centre);
        if (clicked({box.left - em_, box.top, box.left + 1.5F * em_, box.bottom}))
            chosen_ = [&row] { row.step(-1); };
        return box.left;
    }

    float draw_slider(const Row& row, Box box, bool selected) {
        const Box reach{box.right - 12 * em_, box.top, box.right - 3.2F * em_, box.bottom};
        Box track{reach.left, box.middle() - 0.15F * em_, reach.right, box.middle() + 0.15F * em_};
        paint_.fill(track, colour::kWell, em_);
        track.right = track.left + track.width() * static_cast<float>(row.level);
        paint_.fill(track, colour::kAccent, em_);
        paint_.list.AddCircleFilled({track.right, box.middle()}, 0.42F * em_, colour::kAccent);
        paint_.line(fonts_.small, box, colour::kText, row.value, Align::Right);
        if (clicked(reach.inset(-0.5F * em_, 0))) view_.sliding_ = true;
        if (selected && view_.sliding_) {
            const float level = std::clamp((io_.MousePos.x - reach.left) / reach.width(), 0.0F, 1.0F);
            chosen_ = [&row, level] { row.slide(level); };
        }
        return reach.left;
    }

    float draw_buttons(const Row& row, Box box, bool selected) {
        const float width = std::min((row.tall        ? 4.2F
                                      : row.two_lines ? 5
                                                      : 8) *
                                         em_,
                                     box.width() / 3),
                    gap = 0.4F * em_;
        const float left = box.right - 2 * width - gap;
        for (int i = 0; i < std::ssize(row.buttons); ++i) {
            const Row::Button& button = row.buttons[i];
            const float x = left + (width + gap) * static_cast<float>(i);
            const Box face{x, box.middle() - 0.75F * em_, x + width, box.middle() + 0.75F * em_};
            if (pointing_at(face) && pointer_moved()) at_.button = i;
            if (clicked(face)) chosen_ = button.press;
            const bool focused = selected && at_.button == i;
            const Painter paint{paint_.list, button.press ? 1 : 0.35F};
            paint.fill(face, focused ? colour::kAccent : colour::kWell, kRounding * em_);
            paint.line(fonts_.small, face.inset(0.2F * em_, 0), focused ? colour::kOnAccent : colour::kText,
                       button.label, Align::Centre);
        }
        return left;
    }

    /// Returns its right edge.
    [[nodiscard]] float draw_thumbnail(const Row& row, Box box) const {
        box = box.inset(0, 0.25F * em_);
        box.right = box.left + (box.bottom - box.top) * 0.75F;
        if (row.look == Row::Look::Link) draw_plus(box);
        if (row.picture && media::is_sideways(row.picture->turn))
            box = box.inset(0, (box.bottom - box.top - box.width() * 0.75F) / 2);
        if (row.picture) paint_.list.AddImage(id_of_texture(texture_of_(row.picture)), box.min(), box.max());
        paint_.list.AddRect(box.min(), box.max(), colour::kWell);
        return box.right;
    }

    void draw_plus(Box box) const {
        const Box middle = box.inset(box.width() / 2, (box.bottom - box.top) / 2);
        paint_.fill(middle.inset(-0.7F * em_, -0.1F * em_), colour::kAccent);
        paint_.fill(middle.inset(-0.1F * em_, -0.7F * em_), colour::kAccent);
    }

    void draw_prompt(Box panel) {
        paint_.fill(panel, colour::kScrim, 2 * kRounding * em_);
        const Box card{panel.left + em_, panel.middle() - 2.5F * em_, panel.right - em_,
                       panel.middle() + 2.5F * em_};
        paint_.fill(card, colour::kPanel, kRounding * em_);
        paint_.card(card, colour::kAccent, kRounding * em_);
        paint_.line(fonts_.body, {card.left, card.top + em_, card.right, card.middle()}, colour::kText,
                    prompt_, Align::Centre);
        paint_.line(fonts_.small, {card.left, card.middle(), card.right, card.bottom - em_}, colour::kFaint,
                    "Click or wait to cancel", Align::Centre);
        if (ImGui::IsMouseClicked(0)) menu_.cancel_prompt();
    }

    MenuView& view_;
    Menu& menu_;
    const Fonts& fonts_;
    const TextureOf& texture_of_;
    const float em_;
    const ImGuiIO& io_ = ImGui::GetIO();
    const Painter paint_{*ImGui::GetBackgroundDrawList()};
    const Page page_ = menu_.page();
    const std::string prompt_ = menu_.prompt();
    const float row_height_ = (page_.rows.front().tall        ? kTallRowHeight
                               : page_.rows.front().two_lines ? kTwoLineHeight
                                                              : kRowHeight) *
                              em_;
    Menu::Place& at_ = menu_.place();
    std::function<void()> chosen_;
};

void MenuView::draw(Menu& menu, const Fonts& fonts, const TextureOf& texture_of) {
    MenuFrame(*this, menu, fonts, texture_of).draw();
}

}  // namespace waka::gui
