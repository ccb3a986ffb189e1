#pragma once

#include <map>
#include <optional>
#include <set>

#include "roms/catalog/catalog.hpp"
#include "roms/identify/readings.hpp"

namespace waka::roms {

using FileSet = std::set<const DumpFile*>;

/// What tied a file to a chip, weakest first.
enum class Evidence : u8 { None, Socket, Name, Content };

/// A file that may be a certain chip, and why. With neither reason, its name has the chip's socket in it.
struct Candidate {
    const Reading* reading;
    bool fits, by_content, by_name;

    [[nodiscard]] Evidence evidence() const {
        return by_content ? Evidence::Content : by_name ? Evidence::Name : Evidence::Socket;
    }
};

struct ChipCandidates {
    const Chip* chip;
    std::map<std::string_view, std::vector<Candidate>> by_folder;
    /// The best file for a folder that has none of its own.
    std::optional<Candidate> stand_in;

    [[nodiscard]] std::span<const Candidate> in(std::string_view folder) const;
};

/// For each chip of the set. `asked_for` says that the user named the set.
std::vector<ChipCandidates> candidates_for(const KnownSet& set, const std::vector<Reading>& readings,
                                           bool asked_for);

/// The files of sets whose program and graphics are all there by content.
FileSet claimed_files(const std::vector<std::vector<ChipCandidates>>& sets);

constexpr bool is_eprom(const Chip& chip) {
    return chip.role == Role::Program || chip.role == Role::Graphics;
}

/// Merged archives keep a clone's own chips in a folder of its name.
const KnownSet* set_of_folder(std::string_view folder);

/// A name as a word that states, recordings and file names can hold: "Red Maze" is "red_maze".
std::string as_hack_name(std::string_view name);

/// What `--set` calls the hack in this folder of a dump. Empty if there is no folder, or its name is taken.
std::string hack_of_folder(std::string_view folder);

}  // namespace waka::roms
