#include "frontends/cli/machine_options.hpp"

#include "host/log.hpp"
#include "replay/start_level.hpp"

namespace waka::cli {

void MachineOptions::declare(Options& options) {
    options.text("ROMS", "ROMS", roms_,
                 "A folder, a zip or 7z, or a set's name in WAKA_ROMS; by default the built-in game");
    declare_flags(options);
}

void MachineOptions::declare_flags(Options& options) {
    options.text("--set", "NAME", set_,
                 "Which set to load; files under its MAME names load whatever they hold");
    options.list("--patch", "PATH", patches_,
                 "An IPS or BPS patch, or a folder or archive of them, to apply in memory; may be repeated");
    options.text("--timing", "board|mame", timing_, "The real circuit (default), or MAME 0.251 bit for bit");
    options.number("--dsw", "BYTE", dsw_, 0, 0xffff, "All the DIP switches, such as 0xc9");
    options.list("--dip", "NAME=VALUE", dips_, "One DIP switch, such as lives=5; may be repeated");
    options.number("--level", "N", level_, 1, replay::kLastLevel, "Games start on this level, from 1 to 256");
    options.text("--input", "FILE", input_, "An input script or recording to play");
    options.text("--load-state", "FILE", state_, "Start from this state, with its timing and DIP switches");
    options.flag("--changed-program", changed_program_,
                 "Load that state even if it was saved from another program");
    options.list("--cheats", "FILE", cheat_files_,
                 "FBNeo's .ini, RetroArch's .cht or MAME's .xml; may be repeated");
    options.list("--cheat", "NAME[=OPTION]", cheats_, "A cheat of those to turn on; may be repeated");
    options.flag("--every-cycle", every_cycle_, "Turn off every shortcut; the results are the same");
}

replay::LaunchOptions MachineOptions::parsed() const {
    replay::LaunchOptions options{.roms = roms_,
                                  .set = set_,
                                  .folders = roms::default_folders(),
                                  .dips = dips_,
                                  .input = input_,
                                  .state = state_,
                                  .every_cycle = every_cycle_,
                                  .patches = {patches_.begin(), patches_.end()},
                                  .changed_program = changed_program_,
                                  .cheat_files = {cheat_files_.begin(), cheat_files_.end()},
                                  .cheats = cheats_};
    if (!timing_.empty()) options.timing = replay::parse_timing(timing_, "--timing");
    if (dsw_) options.dsw = static_cast<board::Switches>(*dsw_);
    if (level_) options.level = static_cast<int>(*level_);
    return options;
}

replay::Launch MachineOptions::launch() const {
    replay::Launch launched = replay::launch(parsed());
    log_notes(launched);
    return launched;
}

void log_notes(const roms::RomSet& set) {
    for (const std::string& note : set.notes) log::info("{}", note);
    for (const std::string& warning : set.warnings) log::warn("{}", warning);
}

void log_notes(const replay::Launch& launch) {
    log_notes(launch.set);
    for (const std::string& warning : launch.warnings) log::warn("{}", warning);
}

}  // namespace waka::cli
