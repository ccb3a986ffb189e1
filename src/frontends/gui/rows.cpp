#include "frontends/gui/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace waka::gui {

Row toggle_row(std::string label, bool on, const std::function<void()>& flip, std::string help) {
    const auto step = [on, flip](int by) {
        if (on != (by > 0)) flip();
    };
    return {Row::Look::Toggle, std::move(label), "", std::move(help), false, on ? 1.0 : 0.0, flip, step};
}

Row setting_row(std::string label, bool& setting, std::string help) {
    return toggle_row(
        std::move(label), setting, [&setting] { setting = !setting; }, std::move(help));
}

Row choice_row(std::string label, int& setting, cabinet::Range range, std::string value, std::string help) {
    const auto step = [&setting, range](int by) {
        const int next = setting + by * range.step;
        setting = next > range.most ? range.least : next < range.least ? range.most : next;
    };
    return {Row::Look::Choice,
            std::move(label),
            std::move(value),
            std::move(help),
            false,
            0,
            [step] { step(1); },
            step};
}

Row slider_row(std::string label, int percent, cabinet::Range range, const std::function<void(int)>& set,
               std::string help) {
    const auto settle = [set, range](double wanted) {
        set(std::clamp(static_cast<int>(std::lround(wanted / range.step)) * range.step, range.least,
                       range.most));
    };
    return {.look = Row::Look::Slider,
            .label = std::move(label),
            .value = fmt::format("{}%", percent),
            .help = std::move(help),
            .level = percent / 100.0,
            .step = [=](int by) { settle(percent + by * range.step); },
            .slide = [=](double level) { settle(level * 100); }};
}

Row slider_row(std::string label, int& percent, std::string help) {
    const auto set = [&percent](int value) { percent = value; };
    return slider_row(std::move(label), percent, cabinet::kPercentRange, set, std::move(help));
}

board::Switches stepped_dip(const roms::Dip& dip, board::Switches dsw, int by) {
    const auto count = std::ssize(dip.choices);
    return dip.with(dsw, dip.choices[(&dip.chosen(dsw) - dip.choices.data() + by + count) % count]);
}

}  // namespace waka::gui
