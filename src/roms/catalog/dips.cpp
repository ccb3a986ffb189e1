#include "roms/catalog/dips.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace waka::roms {
namespace {

std::vector<DipChoice> coinage_choices(std::string_view set) {
    // These two bootlegs price their two coin slots differently.
    if (set == "pacmanpe") {
        return {{"1c1c/1c2c", 0, "1 credit a coin, or 2 in slot 2"},
                {"1c2c/1c3c", 1, "2 credits a coin, or 3 in slot 2"},
                {"1c1c/1c3c", 2, "1 credit a coin, or 3 in slot 2"},
                {"2c1c/1c1c", 3, "2 coins a credit, or 1 in slot 2"}};
    }
    if (set == "pacuman") {
        return {{"1c1c/1c2c", 0, "1 credit a coin, or 2 in slot 2"},
                {"1c2c/1c4c", 1, "2 credits a coin, or 4 in slot 2"},
                {"1c2c/1c4c-b", 2, "2 credits a coin, or 4 in slot 2 (again)"},
                {"1c2c/1c5c", 3, "2 credits a coin, or 5 in slot 2"}};
    }
    return {{"free", 0, "Free play"},
            {"1c1c", 1, "1 coin, 1 credit"},
            {"1c2c", 2, "1 coin, 2 credits"},
            {"2c1c", 3, "2 coins, 1 credit"}};
}

Dip lives_dip(std::string_view set) {
    if (set == "pacmanpe") return {"lives", "Lives", 0x04, {{"2", 0, "2"}, {"3", 4, "3"}}};
    return {"lives", "Lives", 0x0c, {{"1", 0, "1"}, {"2", 4, "2"}, {"3", 8, "3"}, {"5", 12, "5"}}};
}

/// Lets "Free Play", "10,000" and "ghost_names" pass for a label or a name.
std::string letters_and_digits(std::string_view text) {
    std::string kept = lower_case(text);
    std::erase_if(kept, [](char c) { return std::string_view(" \t,_-").find(c) != std::string_view::npos; });
    return kept;
}

template <class Item>
const Item& pick(const std::vector<Item>& items, std::string_view Item::*spelling, std::string_view typed,
                 std::string_view what) {
    const std::string wanted = letters_and_digits(typed);
    std::vector<std::string_view> spellings;
    for (const Item& item : items) {
        const bool negative = typed.starts_with('-');
        if (!negative && wanted == letters_and_digits(item.*spelling)) return item;
        if (!negative && wanted == letters_and_digits(item.label)) return item;
        spellings.push_back(item.*spelling);
    }
    throw UserError("--dip", fmt::format("{} is not {}", quote(typed), what),
                    fmt::format("The choices are {}.", fmt::join(spellings, ", ")));
}

}  // namespace

const DipChoice& Dip::chosen(u8 dsw) const {
    return *std::ranges::find(choices, dsw & mask, &DipChoice::bits);
}

std::vector<Dip> dips_of(const RomSet& set) {
    std::vector<Dip> dips{
        {"coinage", "Coinage", 0x03, coinage_choices(set.name)},
        lives_dip(set.name),
        {"bonus",
         "Bonus life",
         0x30,
         {{"10000", 0, "10,000"},
          {"15000", 0x10, "15,000"},
          {"20000", 0x20, "20,000"},
          {"never", 0x30, "None"}}},
        {"difficulty", "Difficulty", 0x40, {{"normal", 0x40, "Normal"}, {"hard", 0, "Hard"}}},
    };
    const bool ms_pacman =
        set.image.kit == board::Kit::MsPacman || set.image.kit == board::Kit::MsPacmanBootleg;
    if (!ms_pacman && set.name != "piranhah") {
        dips.push_back(
            {"names", "Ghost names", 0x80, {{"normal", 0x80, "Normal"}, {"alternate", 0, "Alternate"}}});
    }
    return dips;
}

u8 apply_dip(const RomSet& set, u8 dsw, std::string_view setting) {
    const std::vector<Dip> dips = dips_of(set);
    const std::size_t equals = setting.find('=');
    const Dip& dip = pick(dips, &Dip::name, trim(setting.substr(0, equals)), "a DIP switch of " + set.name);
    const std::string_view value = equals == std::string_view::npos ? "" : trim(setting.substr(equals + 1));
    return dip.with(
        dsw, pick(dip.choices, &DipChoice::value, value, fmt::format("a VALUE for {}=VALUE", dip.name)));
}

std::string describe_changed_dips(const RomSet& set, u8 dsw) {
    std::vector<std::string> changes;
    for (const Dip& dip : dips_of(set)) {
        if (((dsw ^ set.default_dsw) & dip.mask) == 0) continue;
        changes.push_back(fmt::format("{}={}", dip.name, dip.chosen(dsw).value));
    }
    return fmt::format("{}", fmt::join(changes, ", "));
}

}  // namespace waka::roms
