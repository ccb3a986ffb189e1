#pragma once

#include "frontends/libretro/frontend.hpp"

/// The core options. Users' option files hold their keys and values.
namespace waka::libretro {

/// libretro wants the same list every time, so it has the DIP switches of every set.
void declare_options(const Frontend& frontend);

/// Hides the DIP switches that `set` lacks.
void show_options_of(const Frontend& frontend, const roms::RomSet& set);

bool options_changed(const Frontend& frontend);
Choices read_options(const Frontend& frontend, const roms::RomSet& set);

/// What `--set` would be, for a program that comes without graphics.
std::string set_for_bare_program(const Frontend& frontend);

}  // namespace waka::libretro
