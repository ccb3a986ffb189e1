#pragma once

#include "frontends/cli/command.hpp"
#include "replay/launch.hpp"

namespace waka::cli {

/// The flags of every command that runs a machine.
class MachineOptions {
public:
    /// ROMS and the flags.
    void declare(Options& options);

    /// The flags alone, for a command that names its ROMs in another way.
    void declare_flags(Options& options);

    [[nodiscard]] replay::LaunchOptions parsed() const;

    /// Launches what was asked for, and logs the notes and warnings.
    [[nodiscard]] replay::Launch launch() const;

private:
    std::string roms_, set_, timing_, input_, state_;
    std::optional<u64> dsw_, level_;
    std::vector<std::string> dips_, patches_, cheat_files_, cheats_;
    bool every_cycle_ = false, changed_program_ = false;
};

void log_notes(const roms::RomSet& set);
void log_notes(const replay::Launch& launch);

}  // namespace waka::cli
