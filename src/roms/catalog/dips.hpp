#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "roms/rom_set.hpp"

namespace waka::roms {

struct DipChoice {
    std::string_view value;  // as `--dip` spells it
    u8 bits;
    std::string_view label;  // for people
};

/// One setting, made with one or two of the board's eight DIP switches.
struct Dip {
    std::string_view name;   // as `--dip` spells it
    std::string_view label;  // for people
    u8 mask;
    std::vector<DipChoice> choices;  // one for every position

    /// The choice that a DIP byte makes. That of `RomSet::default_dsw` is the default.
    [[nodiscard]] const DipChoice& chosen(u8 dsw) const;
    [[nodiscard]] u8 with(u8 dsw, const DipChoice& choice) const { return (dsw & ~mask) | choice.bits; }
};

std::vector<Dip> dips_of(const RomSet& set);

/// `dsw` after a `NAME=VALUE` such as "lives=5". Throws a UserError that lists the choices.
u8 apply_dip(const RomSet& set, u8 dsw, std::string_view setting);

/// The switches that are off their defaults, such as "lives=5, bonus=never". Empty if there are none.
std::string describe_changed_dips(const RomSet& set, u8 dsw);

}  // namespace waka::roms
