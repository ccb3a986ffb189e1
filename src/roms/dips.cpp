#include "roms/dips.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "base/text.hpp"

namespace waka::roms {
namespace {

/// Lets "Free Play", "10,000" and "ghost_names" pass for a label or a name.
std::string letters_and_digits(std::string_view text) {
    std::string kept = lower_case(text);
    std::erase_if(kept, [](char c) { return std::string_view(" \t,_-").find(c) != std::string_view::npos; });
    return kept;
}

template <class Item>
const Item& pick(std::span<const Item> items, std::string_view Item::*spelling, std::string_view typed,
                 std::string_view what) {
    const std::string wanted = letters_and_digits(typed);
    std::vector<std::string_view> spellings;
    for (const Item& item : items) {
        const bool negative = typed.starts_with('-');
        if (!negative && wanted == letters_and_digits(item.*spelling)) return item;
        if (!negative && wanted == letters_and_digits(item.label)) return item;
        if constexpr (requires { item.former; }) {
            if (!negative && !wanted.empty() && wanted == item.former) return item;
        }
        spellings.push_back(item.*spelling);
    }
    throw UserError("--dip", fmt::format("{} is not {}", quote(typed), what),
                    fmt::format("The choices are {}.", fmt::join(spellings, ", ")));
}

}  // namespace

std::span<const Dip> dips_of(const RomSet& set) {
    return set.known_set != nullptr ? set.known_set->switches : switches::kUsual;
}

board::Switches apply_dip(const RomSet& set, board::Switches dsw, std::string_view setting) {
    const std::span<const Dip> dips = dips_of(set);
    const std::size_t equals = setting.find('=');
    const Dip& dip = pick(dips, &Dip::name, trim(setting.substr(0, equals)), "a DIP switch of " + set.name);
    const std::string_view value = equals == std::string_view::npos ? "" : trim(setting.substr(equals + 1));
    return dip.with(
        dsw, pick(dip.choices, &DipChoice::value, value, fmt::format("a VALUE for {}=VALUE", dip.name)));
}

board::Switches most_dsw(const KnownSet* set) {
    return set == nullptr || set->kit->has_second_switches ? 0xffff : 0xff;
}

void check_dsw(const RomSet& set, board::Switches dsw, std::string_view place) {
    if (dsw <= 0xff || set.image.kit->has_second_switches) return;
    throw UserError(
        place, fmt::format("{:#x} is more than the eight DIP switches of {} can be set to", dsw, set.name),
        "Give a byte, such as 0xc9.");
}

std::vector<std::string_view> button_names(const KnownSet& set) {
    std::vector<std::string_view> names;
    for (std::size_t bit = 0; bit < board::kButtonNames.size(); ++bit) {
        if ((set.panel->fitted() >> bit & 1) != 0) names.push_back(board::kButtonNames[bit]);
    }
    return names;
}

board::Buttons through_panel(const RomSet& set, board::Buttons pressed) {
    pressed &= set.image.panel->fitted();
    constexpr board::Buttons kBoth = board::button::kCoin1 | board::button::kCoin2;
    const bool crossed = set.known_set != nullptr && set.known_set->crosses_coin_slots;
    return crossed && std::has_single_bit(static_cast<unsigned>(pressed & kBoth)) ? pressed ^ kBoth : pressed;
}

std::string describe_changed_dips(const RomSet& set, board::Switches dsw) {
    std::vector<std::string> changes;
    for (const Dip& dip : dips_of(set)) {
        if (((dsw ^ set.default_dsw) & dip.mask) == 0) continue;
        changes.push_back(fmt::format("{}={}", dip.name, dip.chosen(dsw).value));
    }
    return fmt::format("{}", fmt::join(changes, ", "));
}

}  // namespace waka::roms
