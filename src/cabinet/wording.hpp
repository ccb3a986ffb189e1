#pragma once

#include <chrono>
#include <string>

#include "host/files.hpp"

/// Numbers as a player reads them.
namespace waka::cabinet {

/// Such as "14,800".
std::string points_text(int points);

/// Such as "1:05", and "1:05.25".
std::string length_text(u64 frames);
std::string exact_length_text(u64 frames);

/// Such as "1 frame" or "3 frames".
std::string count_text(i64 count, std::string_view one, std::string_view many);

/// Such as "5 minutes ago".
std::string age_text(std::chrono::seconds age);
std::string age_of(const Path& file);

}  // namespace waka::cabinet
