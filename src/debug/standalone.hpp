#pragma once

#include "debug/engine.hpp"
#include "replay/launch.hpp"

namespace waka::debug {

/// An engine on a timeline of its own, for a front end that has no player.
class Standalone {
public:
    /// `asked` gave `launch`, and `reload` repeats it. With no `notes` it uses the usual file.
    /// Throws a UserError if a symbol file or the notes are bad.
    Standalone(replay::Launch launch, replay::LaunchOptions asked, std::vector<Path> symbol_files,
               const Path& notes = {});

    [[nodiscard]] Engine& engine() { return engine_; }

    /// It is told of each launch after the first.
    std::function<void(const replay::Launch&)> on_reload;

private:
    roms::RomSet reload(const Path& roms);

    replay::LaunchOptions asked_;
    replay::Timeline timeline_;
    std::vector<replay::Cheat> cheats_;
    Engine engine_;
};

}  // namespace waka::debug
