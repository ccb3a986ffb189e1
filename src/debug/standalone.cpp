#include "debug/standalone.hpp"

#include "host/folders.hpp"

namespace waka::debug {

Standalone::Standalone(replay::Launch launch, replay::LaunchOptions asked, std::vector<Path> symbol_files,
                       const Path& notes)
    : asked_(std::move(asked)),
      timeline_(launch.timeline(replay::Timeline::Snapshots::On)),
      cheats_(std::move(launch.cheats)),
      engine_(timeline_, {.set = launch.set,
                          .symbol_files = std::move(symbol_files),
                          .reload = [this](const Path& roms) { return reload(roms); },
                          .cheats = &cheats_,
                          .input = asked_.input,
                          .notes = notes.empty() ? default_notes_file(launch.set, data_folder()) : notes}) {}

roms::RomSet Standalone::reload(const Path& roms) {
    const replay::Launch launch = replay::relaunch(asked_, roms);
    if (on_reload) on_reload(launch);
    const board::Outputs outputs = timeline_.machine().outputs();
    timeline_ = launch.timeline(replay::Timeline::Snapshots::On);
    timeline_.machine().set_outputs(outputs);
    return launch.set;
}

}  // namespace waka::debug
