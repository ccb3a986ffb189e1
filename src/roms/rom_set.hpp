#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "board/inputs.hpp"
#include "board/rom_image.hpp"
#include "host/files.hpp"
#include "roms/catalog/catalog.hpp"
#include "roms/patches/patch.hpp"

namespace waka::roms {

enum class ChipState : u8 { Good, Modified, Missing };

/// What was found for one chip of a set.
struct FoundChip {
    const Chip* chip = nullptr;
    ChipState state = ChipState::Missing;
    std::string file;  // where it came from; for a missing chip, a file of the wrong size if there is one
    u64 file_size = 0;
    Bytes contents;
    Path path;           // on disk: the file itself, or its archive
    std::string repair;  // what the file needed, if anything
};

/// A set that is ready to run.
struct RomSet {
    std::string name;   // MAME's for it or for the set that it is most like, a hack's folder, or "builtin"
    std::string title;  // for people
    board::RomImage image;
    board::Switches default_dsw = board::kDefaultDsw;
    /// CRC-32 of the program chips as dumped, in address order. Recordings, states and scores go by it.
    u32 program_crc = 0;
    /// What the user should hear, a line each, such as "pacman, 6h modified". The loader prints nothing.
    std::vector<std::string> notes;
    std::vector<std::string> warnings;

    /// Why a patched original stays in its self-test, which is among `warnings` too. Empty if it does not.
    std::string self_test_fault;

    Family family = Family::Unknown;
    /// Whether `chips` are compared with the built-in game's instead of with those of `known_set`.
    bool based_on_builtin = false;
    const KnownSet* known_set = nullptr;  // the set whose sockets `chips` fill
    std::vector<FoundChip> chips;
    /// The folder or file that it was found in.
    std::string source;
    /// The files on disk that it was read from: chips, or archives.
    std::vector<Path> files;
    /// Those that were applied to it in memory.
    std::vector<Patch> patches;
    /// The set without them, if there are any.
    std::shared_ptr<const RomSet> unpatched;
    /// The built-in game's symbol file, or empty.
    std::string_view symbols;

    [[nodiscard]] const RomSet& without_patches() const { return unpatched ? *unpatched : *this; }

    /// The missing chips without which it cannot run. `load` never returns a set that has any.
    [[nodiscard]] std::vector<const FoundChip*> lacking() const;
    /// How many of the chips with that role are in that state.
    [[nodiscard]] int count(Role role, ChipState state) const;
    /// Whether every program chip has the checksum of the set called `name`.
    [[nodiscard]] bool program_is_exact() const;
};

struct Request {
    /// A folder, an archive, an image, an MRA, a set's name or "builtin". Empty is `set`, or else "builtin".
    std::string roms;
    /// `--set`, or empty.
    std::string set;
    /// Where to look a name up.
    std::vector<Path> folders;
    /// From a recording or a state: picks the released image of the built-in game that it was made on.
    std::optional<u32> program_crc;
};

/// A set's name was looked up and is in none of the folders.
struct SetNotFound : UserError {
    SetNotFound(std::string_view set, std::string_view why, std::string_view cure)
        : UserError(set, why, cure), name(set), cause(why), remedy(cure) {}

    /// The same, blaming the recording or state that names the set.
    SetNotFound(const SetNotFound& error, const Path& needed_by)
        : UserError(needed_by.string(), "needs the set " + error.name + ", which " + error.cause,
                    error.remedy),
          name(error.name) {}

    std::string name, cause, remedy;
};

/// A program alone was given, and no set to take the other chips from.
struct BareProgram : UserError {
    using UserError::UserError;
};

/// `WAKA_ROMS`, then `roms` in the user's data folder, then the data folder itself.
std::vector<Path> default_folders();

/// Throws a UserError if the request leads to nothing that can run.
RomSet load(const Request& request);

/// The same for an archive or a flat image that is already in memory. `request.roms` is its name or path.
RomSet load(const Request& request, ByteView contents);

/// If `set` is the built-in game and another released image of it has that program, that one.
std::optional<RomSet> other_release_of(const RomSet& set, u32 program_crc);

/// A set that can run. `load({.roms = path, .set = name})` loads it.
struct Game {
    std::string name;
    std::string title;
    Path path;
};

/// The games in these folders, by title, without the built-in one. What cannot be read is left out.
std::vector<Game> find_games(const std::vector<Path>& folders);

}  // namespace waka::roms
