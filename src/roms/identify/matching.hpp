#pragma once

#include "roms/identify/candidates.hpp"

namespace waka::roms {

/// No more than these are reported.
constexpr std::size_t kMaxSetsInDump = 64;

struct Fitting {
    const Chip* chip;
    Evidence evidence = Evidence::None;
    const Reading* reading = nullptr;  // with no evidence: a file of the wrong size, or null
    const Reading* rival = nullptr;    // a different file that is named for the same socket
};

/// The files of one folder, and what they can borrow, tried as one set.
struct Match {
    const KnownSet* set;
    std::string_view folder;
    bool in_own_folder;  // whether the folder is named for the set
    std::vector<Fitting> fittings;
    u64 score = 0;
    int missing = 0;       // chips without which it cannot run
    bool exact = true;     // none missing, and none modified
    bool guessed = false;  // some chip goes only by the socket in its name
};

struct Wishes {
    const KnownSet* only = nullptr;       // `--set`
    const KnownSet* named_for = nullptr;  // by the name of the folder or archive
    std::string_view hack;                // `--set` with a subfolder's name: see `hack_of_folder`
};

/// The sets among `readings`, whole or not, with the one to run first. They point into `readings`.
std::vector<Match> match_sets(const std::vector<Reading>& readings, Wishes wishes);

/// Whether a set is stopped by this chip's absence. `misfit` says that a file of the wrong size stands in.
constexpr bool is_needed(const Chip& chip, bool misfit) {
    return chip.role != Role::Timing && (chip.role != Role::Waves || misfit);
}

}  // namespace waka::roms
