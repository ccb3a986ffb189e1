#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "board/inputs.hpp"

namespace waka::roms {

struct DipChoice {
    std::string_view value;  // as `--dip` spells it
    board::Switches bits;
    std::string_view label;        // for people
    std::string_view former = {};  // a spelling of an earlier release, which still works
};

/// One setting, made with some of the board's DIP switches.
struct Dip {
    std::string_view name;   // as `--dip` spells it
    std::string_view label;  // for people
    board::Switches mask;
    std::span<const DipChoice> choices;  // one for every position

    /// The choice that a DIP byte makes. That of `RomSet::default_dsw` is the default.
    [[nodiscard]] const DipChoice& chosen(board::Switches dsw) const {
        return *std::ranges::find(choices, dsw & mask, &DipChoice::bits);
    }
    [[nodiscard]] board::Switches with(board::Switches dsw, const DipChoice& choice) const {
        return (dsw & ~mask) | choice.bits;
    }
};

/// What Pac-Man and its clones make of the switches. other_switches.inc has the other games'.
namespace switches {

// clang-format off
inline constexpr DipChoice kCoinageChoices[] = {
    {"free", 0, "Free play"}, {"1c1c", 1, "1 coin, 1 credit"},
    {"1c2c", 2, "1 coin, 2 credits"}, {"2c1c", 3, "2 coins, 1 credit"}};
inline constexpr DipChoice kLivesChoices[] = {{"1", 0, "1"}, {"2", 4, "2"}, {"3", 8, "3"}, {"5", 12, "5"}};
inline constexpr DipChoice kBonusChoices[] = {
    {"10000", 0, "10,000"}, {"15000", 0x10, "15,000"}, {"20000", 0x20, "20,000"}, {"never", 0x30, "None"}};
inline constexpr DipChoice kDifficultyChoices[] = {{"normal", 0x40, "Normal"}, {"hard", 0, "Hard"}};
inline constexpr DipChoice kNamesChoices[] = {{"normal", 0x80, "Normal"}, {"alternate", 0, "Alternate"}};

inline constexpr Dip kCoinage{"coinage", "Coinage", 0x03, kCoinageChoices};
inline constexpr Dip kLives{"lives", "Lives", 0x0c, kLivesChoices};
inline constexpr Dip kBonus{"bonus", "Bonus life", 0x30, kBonusChoices};
inline constexpr Dip kDifficulty{"difficulty", "Difficulty", 0x40, kDifficultyChoices};
inline constexpr Dip kNames{"names", "Ghost names", 0x80, kNamesChoices};

inline constexpr Dip kUsual[] = {kCoinage, kLives, kBonus, kDifficulty, kNames};
inline constexpr Dip kNoNames[] = {kCoinage, kLives, kBonus, kDifficulty};

// These two hacks give the bonus life later. MAME 0.251 still labels them as Pac-Man; the values are HBMAME's.
inline constexpr DipChoice kNewpuc2Bonus[] = {
    {"20000", 0, "20,000", "10000"}, {"25000", 0x10, "25,000", "15000"}, {"30000", 0x20, "30,000"},
    {"never", 0x30, "None"}};
inline constexpr DipChoice kNewpuc2bBonus[] = {
    {"30000", 0, "30,000", "10000"}, {"60000", 0x10, "60,000", "15000"}, {"90000", 0x20, "90,000", "20000"},
    {"never", 0x30, "None"}};
inline constexpr Dip kNewpuc2[] = {kCoinage, kLives, {"bonus", "Bonus life", 0x30, kNewpuc2Bonus}, kDifficulty, kNames};
inline constexpr Dip kNewpuc2b[] = {kCoinage, kLives, {"bonus", "Bonus life", 0x30, kNewpuc2bBonus}, kDifficulty, kNames};

// On this bootleg the hard setting breaks the attract mode [MAME].
inline constexpr DipChoice kMadeInGreeceDifficulty[] = {{"normal", 0x40, "Normal"}, {"hard", 0, "Hard (faulty)"}};
inline constexpr Dip kMadeInGreece[] = {
    kCoinage, kLives, kBonus, {"difficulty", "Difficulty", 0x40, kMadeInGreeceDifficulty}, kNames};

// These two bootlegs price their two coin slots differently.
inline constexpr DipChoice kPetacoCoinage[] = {
    {"1c1c/1c2c", 0, "1 credit a coin, or 2 in slot 2"},
    {"1c2c/1c3c", 1, "2 credits a coin, or 3 in slot 2"},
    {"1c1c/1c3c", 2, "1 credit a coin, or 3 in slot 2"},
    {"2c1c/1c1c", 3, "2 coins a credit, or 1 in slot 2"}};
inline constexpr DipChoice kPetacoLives[] = {{"2", 0, "2"}, {"3", 4, "3"}};
inline constexpr Dip kPetaco[] = {
    {"coinage", "Coinage", 0x03, kPetacoCoinage}, {"lives", "Lives", 0x04, kPetacoLives}, kBonus, kDifficulty, kNames};

inline constexpr DipChoice kPacumanCoinage[] = {
    {"1c1c/1c2c", 0, "1 credit a coin, or 2 in slot 2"},
    {"1c2c/1c4c", 1, "2 credits a coin, or 4 in slot 2"},
    {"1c2c/1c4c-b", 2, "2 credits a coin, or 4 in slot 2 (again)"},
    {"1c2c/1c5c", 3, "2 credits a coin, or 5 in slot 2"}};
inline constexpr Dip kPacuman[] = {{"coinage", "Coinage", 0x03, kPacumanCoinage}, kLives, kBonus, kDifficulty, kNames};
// clang-format on

}  // namespace switches
}  // namespace waka::roms
