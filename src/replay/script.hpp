#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/files.hpp"
#include "replay/event.hpp"
#include "roms/patches/patch.hpp"

namespace waka::replay {

constexpr std::size_t kMaxScriptSize = 16 * kMiB;
constexpr std::size_t kMaxScriptInputs = 2'000'000;
/// The most frames that anything may name or run: over 500 years of play.
constexpr u64 kMaxFrames = 1'000'000'000'000;

/// How many cheats may be on, and how many writes they may make together.
constexpr std::size_t kMaxCheatsOn = 64, kMaxCheatWrites = 4096;
/// What a `rom` line calls the chips that can be edited, by their roms::Role.
constexpr std::array<std::string_view, 2> kRomRoleNames{"program", "graphics"};

/// An input script. A recording is one whose leading `#:` lines let it replay with no flags.
struct Script {
    std::string set;
    std::optional<board::Timing> timing;
    std::optional<board::Switches> dsw;
    std::optional<u32> program_crc;
    Path state;  // as written, so relative to the script
    std::optional<u64> frames;

    std::vector<roms::Patch> patches;
    std::vector<Input> inputs;  // in order of frame

    bool operator==(const Script&) const = default;
};

/// `name` is the file that errors blame.
Script parse_script(std::string_view text, std::string_view name);
Script read_script(const Path& path);
std::string format_script(const Script& script);
/// One line of it, with its newline.
std::string format_input(const Input& input);

/// The first poke that goes to ROM, or to an address where there is nothing; or null.
const Input* first_lost_poke(const Script& script, const board::Kit& kit);

/// "board" or "mame", in any case. `place` is what an error blames.
board::Timing parse_timing(std::string_view word, std::string_view place);

/// Button names as in a script, where `-` is none.
board::Buttons parse_buttons(std::span<const std::string_view> words, std::string_view place);
std::string format_buttons(board::Buttons buttons);

}  // namespace waka::replay
