#pragma once

#include "frontends/gui/menu.hpp"

/// The kinds of row that many pages have.
namespace waka::gui {

Row toggle_row(std::string label, bool on, const std::function<void()>& flip, std::string help);
Row setting_row(std::string label, bool& setting, std::string help);

/// Steps through a range and round again.
Row choice_row(std::string label, int& setting, cabinet::Range range, std::string value, std::string help);

Row slider_row(std::string label, int percent, cabinet::Range range, const std::function<void(int)>& set,
               std::string help);
Row slider_row(std::string label, int& percent, std::string help);

/// `dsw` with that switch moved on by `by` choices, and round again.
board::Switches stepped_dip(const roms::Dip& dip, board::Switches dsw, int by);

}  // namespace waka::gui
