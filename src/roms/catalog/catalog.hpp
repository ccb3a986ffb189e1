#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "board/rom_image.hpp"
#include "roms/catalog/switches.hpp"

/// The sets that waka knows, and where each of their chips belongs.
namespace waka::roms {

enum class Role : u8 { Program, Graphics, Palette, Lookup, Waves, Timing };

/// `size` bytes from `from` in a chip's file appear at `offset` on the board.
struct Piece {
    u32 from, offset, size;
};

struct Chip {
    std::string_view name;  // MAME's
    u32 size;
    u32 crc;
    Role role;
    u32 offset;                     // among the chips with the same role; a program's is its Z80 address
    std::span<const Piece> pieces;  // empty if the file lies in one run at `offset`
};

/// Whose program it is, going by checksums. One known program chip is enough, so hacks count.
enum class Family : u8 { Unknown, PacMan, MsPacMan, PacPlus, BuiltIn, Other };

/// A byte among the program chips that is known to be wrong in the dump, and what it should be.
struct Mend {
    u32 offset;
    u8 data;
};

/// One game: a row of known_sets.inc.
struct KnownSet {
    std::string_view name;
    std::string_view parent;  // empty for a parent
    std::string_view title;
    Family family;
    const board::Kit* kit;
    std::span<const Dip> switches;
    board::Switches dsw;  // their default
    std::span<const Chip> eproms;
    std::span<const Chip> proms;
    const board::ControlPanel* panel = &board::kPacmanPanel;
    board::Monitor monitor = board::Monitor::AsPacMan;
    std::span<const Mend> mends;
    bool crosses_coin_slots = false;  // its first slot closes the board's coin 2 switch

    /// Whether it runs on Pac-Man's own board and cabinet, or on those with Ms. Pac-Man's or Pac-Man Plus's
    /// kit.
    [[nodiscard]] bool is_wired_as_pacman() const;

    /// All of them, with the program first and in address order.
    [[nodiscard]] std::vector<const Chip*> chips() const;
};

/// Each parent comes before its clones. A parent may be a game for another board.
std::span<const KnownSet> known_sets();

/// Midway's Pac-Man, as which a program is laid out when nothing says otherwise.
const KnownSet& default_set();

/// By name in any letter case, or null.
const KnownSet* find_set(std::string_view name);

/// The same for a name that the user gave. Throws `unknown_set` if there is none.
const KnownSet& set_named(std::string_view name);

/// `hacks` are the other names that would do.
UserError unknown_set(std::string_view name, std::span<const std::string_view> hacks = {});

/// "Did you mean `x`? " for a mistyped name, or nothing.
std::string nearest_set_hint(std::string_view name);

/// A size and a CRC-32, by which chips are recognised.
using ChipId = std::pair<u64, u32>;

/// Those of every set, in order.
std::span<const ChipId> known_chips();
bool is_known_chip(u64 size, u32 crc);

/// Whether some set has a chip with this name.
bool is_chip_name(std::string_view name);
/// The same for a chip of over 64 KB.
bool is_large_chip_name(std::string_view name);

/// Homebrew uses names such as "1.6e" too, so only a name with a word in it points at a game.
bool is_telling_name(std::string_view name);

/// The chip's place on the board, such as "6e", "u5" or "boot1". Empty for one that only a bootleg has.
std::string_view socket_of(const KnownSet& set, const Chip& chip);

/// The socket that a lower-case file name such as "hack.6e" or "5f.bin" points at, or empty.
std::string_view socket_in_name(std::string_view file_name);

/// Where the second half goes when two 2 KB chips stand for the 4 KB one in `socket`, or empty.
std::string_view upper_socket_of(std::string_view socket);

/// For people: "program 2000-2fff", "sprites".
std::string describe_role(const Chip& chip);

/// The part of an image that the chips with that role fill.
std::span<u8> bytes_with_role(Role role, board::RomImage& image);
ByteView bytes_with_role(Role role, const board::RomImage& image);

/// Puts a chip's contents, which must be of its size, where they belong.
void place_chip(const Chip& chip, ByteView contents, board::RomImage& image);

/// The reverse. It gives nothing for the timing PROM, which an image does not hold. What the board does not
/// use of a chip is taken from `former`, or else is zero.
Bytes extract_chip(const Chip& chip, const board::RomImage& image, ByteView former = {});

}  // namespace waka::roms
