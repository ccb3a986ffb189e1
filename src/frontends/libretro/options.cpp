#include "frontends/libretro/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "roms/dips.hpp"

namespace waka::libretro {
namespace {

// The first value is the default.
constexpr retro_variable kTimingOption{"waka_timing", "Timing (needs a restart); board|mame"};
constexpr retro_variable kOverlayOption{"waka_overlay", "Show what the ghosts think; disabled|enabled"};
constexpr retro_variable kCabinetOption{"waka_cabinet", "Cabinet; upright|cocktail"};
constexpr retro_variable kServiceOption{"waka_service", "Service mode; disabled|enabled"};
constexpr retro_variable kHighScoreOption{"waka_high_scores",
                                          "Keep high scores (from the next load); enabled|disabled"};
constexpr retro_variable kOtherChipsOption{"waka_other_chips", "Graphics for a bare program; builtin|pacman"};

bool is_usual(const roms::Dip& dip, const roms::KnownSet& set) {
    constexpr auto kValue = &roms::DipChoice::value;
    const board::Switches usual = board::kDefaultDsw;
    return std::ranges::any_of(roms::dips_of({}), [&](const roms::Dip& other) {
        return other.name == dip.name && std::ranges::equal(other.choices, dip.choices, {}, kValue, kValue) &&
               other.chosen(usual).value == dip.chosen(set.dsw).value;
    });
}

/// RetroArch forgets a stored value that its key does not offer, so a switch with values or a default of its
/// own needs a key of its own.
std::string key_of(const roms::Dip& dip, const roms::KnownSet& set) {
    return fmt::format("waka_dip_{}{}", dip.name, is_usual(dip, set) ? "" : "_" + std::string(set.name));
}

struct DipOption {
    std::string key, text;
};

std::vector<DipOption> all_dip_options() {
    std::vector<DipOption> options;
    for (const roms::KnownSet& set : roms::known_sets()) {
        for (const roms::Dip& dip : set.switches) {
            const std::string key = key_of(dip, set);
            if (std::ranges::find(options, key, &DipOption::key) != options.end()) continue;
            const std::string_view usual = dip.chosen(set.dsw).value;
            std::string text = fmt::format("DIP switch: {}{}; {}", dip.label,
                                           is_usual(dip, set) ? "" : fmt::format(" ({})", set.name), usual);
            for (const roms::DipChoice& choice : dip.choices) {
                if (choice.value != usual) text += fmt::format("|{}", choice.value);
            }
            options.push_back({key, text});
        }
    }
    return options;
}

bool has_value(const Frontend& frontend, const char* key, std::string_view value) {
    retro_variable option{key, nullptr};
    return frontend.ask(RETRO_ENVIRONMENT_GET_VARIABLE, &option) && option.value != nullptr &&
           option.value == value;
}

}  // namespace

void declare_options(const Frontend& frontend) {
    const std::vector<DipOption> switches = all_dip_options();
    std::vector options{kTimingOption,  kOverlayOption,   kCabinetOption,
                        kServiceOption, kHighScoreOption, kOtherChipsOption};
    for (const DipOption& option : switches) options.push_back({option.key.c_str(), option.text.c_str()});
    options.emplace_back();
    frontend.ask(RETRO_ENVIRONMENT_SET_VARIABLES, options.data());
}

void show_options_of(const Frontend& frontend, const roms::RomSet& set) {
    for (const DipOption& option : all_dip_options()) {
        const auto is_this = [&](const roms::Dip& dip) { return key_of(dip, *set.known_set) == option.key; };
        retro_core_option_display display{option.key.c_str(),
                                          std::ranges::any_of(roms::dips_of(set), is_this)};
        frontend.ask(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_DISPLAY, &display);
    }
}

bool options_changed(const Frontend& frontend) {
    bool changed = false;
    return frontend.ask(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) && changed;
}

Choices read_options(const Frontend& frontend, const roms::RomSet& set) {
    const auto is = [&](const char* key, std::string_view value) { return has_value(frontend, key, value); };
    Choices choices{.timing = is(kTimingOption.key, "mame") ? board::Timing::Mame : board::Timing::Board,
                    .dsw = set.default_dsw,
                    .overlay = is(kOverlayOption.key, "enabled"),
                    .cocktail = is(kCabinetOption.key, "cocktail"),
                    .service = is(kServiceOption.key, "enabled"),
                    .high_scores = !is(kHighScoreOption.key, "disabled")};
    for (const roms::Dip& dip : roms::dips_of(set)) {
        const std::string key = key_of(dip, *set.known_set);
        for (const roms::DipChoice& choice : dip.choices) {
            if (is(key.c_str(), choice.value)) choices.dsw = dip.with(choices.dsw, choice);
        }
    }
    return choices;
}

std::string set_for_bare_program(const Frontend& frontend) {
    return has_value(frontend, kOtherChipsOption.key, "pacman") ? "pacman" : "builtin";
}

}  // namespace waka::libretro
