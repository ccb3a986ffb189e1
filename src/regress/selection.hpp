#pragma once

#include <string>
#include <vector>

#include "host/files.hpp"

namespace waka::regress {

constexpr std::size_t kMaxTestFiles = 100'000;

/// Part `index` of `count`, from 1.
struct Shard {
    u64 index = 1, count = 1;

    /// From `I/N`. Throws a UserError.
    static Shard parse(std::string_view text);
};

struct Selection {
    std::vector<Path> paths;
    std::vector<std::string> filters;  // a test that matches any of them is kept
    Shard shard;
};

/// The files that are named, and the .toml files in and below the folders, in a stable order and once each.
/// What cannot be read stays in the list, so that it is reported as a broken test.
std::vector<Path> select_tests(const Selection& selection);

/// Tells a test, even a broken one, from the other TOML files of a project. One that cannot be read is none.
bool looks_like_test(const Path& file);

}  // namespace waka::regress
