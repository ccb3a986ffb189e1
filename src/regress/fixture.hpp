#pragma once

#include <map>
#include <mutex>

#include "expr/symbols.hpp"
#include "regress/checks/check.hpp"
#include "replay/launch.hpp"

namespace waka::regress {

/// A set, its symbols and a machine at the starting point, from which any number of tests can run.
struct Fixture {
    replay::Launch launch;
    expr::Symbols symbols;
};

/// Keeps the fixtures that many tests share, so that their ROMs are loaded once. Any thread may use it.
class FixtureCache {
public:
    static constexpr std::size_t kMaxFixtures = 32;

    /// Leaves in `script` the inputs to play on the fixture. Throws as `replay::launch` does.
    std::shared_ptr<const Fixture> fixture_for(const replay::LaunchOptions& options, replay::Script& script,
                                               std::span<const Path> symbol_files);

private:
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const Fixture>> fixtures_;
};

/// A test's keys as flags. Which ROMs they lead to does not depend on the current folder.
replay::LaunchOptions launch_options_of(const TestFile& test, const Settings& settings);

/// The shell command that opens the debugger on the same run, at the end of `frame` or else at its start.
std::string debug_command(const replay::LaunchOptions& options, const roms::RomSet& set,
                          std::span<const Path> symbol_files, std::optional<u64> frame);

}  // namespace waka::regress
