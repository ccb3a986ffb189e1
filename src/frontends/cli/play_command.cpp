#include "frontends/cli/machine_options.hpp"
#include "frontends/player/play.hpp"
#include "host/program.hpp"

namespace waka::cli {
namespace {

struct PlayArguments {
    MachineOptions machine;
    std::optional<u64> frames;
    std::string record, save_state;
};

Handler declare_play(Options& options) {
    const auto arguments = std::make_shared<PlayArguments>();
    arguments->machine.declare(options);
    options.text("--record", "FILE", arguments->record,
                 "On quitting, write the game as an input script that replays");
    options.text("--save-state", "FILE", arguments->save_state, "On quitting, write the machine's state");
    options.number("--frames", "N", arguments->frames, 1, replay::kMaxFrames, "Quit after this many frames");
    options.footer(
        "Keys: arrows move, 5 is a coin, 1 starts, Tab opens the menu, P pauses, Backspace rewinds,\n"
        "Page Down is fast, Shift+F7 saves, F7 loads, F9 records, F4 shows the ghosts' plans, Esc quits.");
    return [arguments] {
        close_own_console();
        player::play(arguments->machine.launch(), {arguments->machine.parsed(), arguments->frames,
                                                   arguments->record, arguments->save_state});
        return kExitSuccess;
    };
}

const Command kPlayCommand(10, "play", "Play in a window", declare_play);

}  // namespace
}  // namespace waka::cli
