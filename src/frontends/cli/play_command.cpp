#include "frontends/cli/machine_options.hpp"
#include "frontends/player/play.hpp"
#include "host/program.hpp"

namespace waka::cli {
namespace {

struct PlayArguments {
    MachineOptions machine;
    std::optional<u64> frames;
    std::string record, save_state, against;
    bool full_screen = false, kiosk = false;
};

Handler declare_play(Options& options) {
    const auto arguments = std::make_shared<PlayArguments>();
    arguments->machine.declare(options);
    options.text("--record", "FILE", arguments->record,
                 "On quitting, write the game as an input script that replays");
    options.text("--save-state", "FILE", arguments->save_state, "On quitting, write the machine's state");
    options.number("--frames", "N", arguments->frames, 1, replay::kMaxFrames, "Quit after this many frames");
    options.text("--against", "FILE", arguments->against,
                 "Practise against this recording, whose Pac-Man is a shadow");
    options.flag("--fullscreen", arguments->full_screen, "Fill the screen, this time");
    options.flag("--kiosk", arguments->kiosk,
                 "For a cabinet: full screen, and only the game's controls. Hold coin and start to quit");
    options.footer(
        "With no ROMS and no files, it starts the game that you played last.\n"
        "Keys: arrows move, 5 is a coin, 1 starts, Tab opens the menu, P pauses, Backspace rewinds,\n"
        "Page Down is fast, Shift+F7 saves, F7 loads, F9 records, F4 shows the ghosts' plans, Esc quits.");
    return [arguments] {
        close_own_console();
        cabinet::PlayOptions asked{
            arguments->machine.parsed(), arguments->frames,      arguments->record, arguments->save_state,
            arguments->against,          arguments->full_screen, arguments->kiosk};
        replay::Launch launched = cabinet::launch_for_play(asked);
        log_notes(launched);
        player::play(std::move(launched), std::move(asked));
        return kExitSuccess;
    };
}

const Command kPlayCommand(10, "play", "Play in a window", declare_play);

}  // namespace
}  // namespace waka::cli
