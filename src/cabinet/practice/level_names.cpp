#include "cabinet/practice/level_names.hpp"

#include <fmt/format.h>

#include <array>
#include <numeric>

#include "base/text.hpp"
#include "replay/start_level.hpp"
#include "roms/dips.hpp"

namespace waka::cabinet {
namespace {

constexpr auto kPacmanFruit = std::to_array<std::string_view>(
    {"Cherry", "Strawberry", "1st peach", "2nd peach", "1st apple", "2nd apple", "1st grapes", "2nd grapes",
     "1st Galaxian", "2nd Galaxian", "1st bell", "2nd bell"});
constexpr auto kMsPacmanFruit =
    std::to_array<std::string_view>({"Cherry", "Strawberry", "Orange", "Pretzel", "Apple", "Pear", "Banana"});
constexpr int kNinthKeyLevel = 21;

std::string_view ordinal_ending(int number) {
    constexpr std::array<std::string_view, 4> kEndings{"th", "st", "nd", "rd"};
    return number % 100 / 10 == 1 || number % 10 > 3 ? kEndings[0] : kEndings[number % 10];
}

std::string pacman_level_name(int level) {
    if (level == replay::kLastLevel) return "Split screen";
    const int key = level - static_cast<int>(kPacmanFruit.size());
    return key > 0 ? fmt::format("{}{} key", key, ordinal_ending(key))
                   : std::string(kPacmanFruit.at(level - 1));
}

}  // namespace

std::string level_name(roms::Family family, int level) {
    switch (family) {
        case roms::Family::PacMan: return pacman_level_name(level);
        case roms::Family::MsPacMan:
            return level <= std::ssize(kMsPacmanFruit) ? std::string(kMsPacmanFruit.at(level - 1)) : "";
        case roms::Family::PacPlus: return "";
        default: return "Pac-Man's " + lower_case(pacman_level_name(level));
    }
}

std::vector<int> notable_levels() {
    std::vector<int> levels(kNinthKeyLevel);
    std::iota(levels.begin(), levels.end(), 1);
    levels.insert(levels.end(), {replay::kLastLevel - 1, replay::kLastLevel});
    return levels;
}

const roms::Dip* difficulty_switch(const roms::RomSet& set) {
    const std::span<const roms::Dip> dips = roms::dips_of(set);
    const auto found = std::ranges::find(dips, "difficulty", &roms::Dip::name);
    return found == dips.end() ? nullptr : &*found;
}

}  // namespace waka::cabinet
