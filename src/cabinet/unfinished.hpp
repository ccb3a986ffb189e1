#pragma once

#include <optional>

#include "replay/recording.hpp"

/// The games of one program that were left in the middle. Each run has a numbered folder of its own, so that
/// neither a later run nor another window replaces it.
namespace waka::cabinet::unfinished {

constexpr u64 kMostKept = 20;

/// The recording of the latest run in `shelf`, unless its game was played to the end.
std::optional<Path> latest(const Path& shelf);

/// Whether the game in that recording counts for the high score.
bool counts(const Path& recording);

/// Makes a folder for a new run, removes those past the limit, and returns the name for its recording.
Path begin(const Path& shelf);

void keep(const Path& path, replay::Recording recording, bool counting);
void finish(const Path& recording);

}  // namespace waka::cabinet::unfinished
