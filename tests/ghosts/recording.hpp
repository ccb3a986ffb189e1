#pragma once

#include <functional>
#include <string>

#include "board/ram_dump.hpp"
#include "host/files.hpp"

/// The original program's recorded runs, which are part of the optional reference data.
namespace waka::test {

constexpr const char* kNoRecordings = "the recordings of the original program are not here";

bool have_recordings();

/// Such as "chase" and ".decisions.tsv".
Path recording_file(const std::string& scenario, const std::string& suffix);

/// Calls `visit` with each frame's number and RAM.
void play_recording(const std::string& scenario,
                    const std::function<void(u64, const board::RamDump&)>& visit);

}  // namespace waka::test
