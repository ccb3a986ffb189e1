#include "cabinet/played_states.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/little_endian.hpp"

namespace waka::cabinet {
namespace {

constexpr std::size_t kPlayedListSize = kMostPlayedStates * std::string_view("1234abcd\n").size();

/// A state file ends with its checksum.
std::string played_line(const board::State& state, const roms::RomSet& set) {
    return fmt::format("{:08x}", from_little_endian(ByteView(replay::encode_state(state, set)).last(4)));
}

std::string played_lines(const Path& list) {
    try {
        return read_text_file(list, 4 * kPlayedListSize);
    } catch (const UserError&) {
        return "";
    }
}

}  // namespace

void add_played_state(const Path& list, const board::State& state, const roms::RomSet& set) {
    const std::string lines = played_line(state, set) + '\n' + played_lines(list);
    make_folders(list.parent_path());
    write_file(list, lines.substr(0, kPlayedListSize), FileKind::Stored);
}

bool is_played_state(const Path& list, const board::State& state, const roms::RomSet& set) {
    return played_lines(list).find(played_line(state, set)) != std::string::npos;
}

}  // namespace waka::cabinet
