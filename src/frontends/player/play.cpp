#include "frontends/player/play.hpp"

#include <utility>

#include "frontends/player/debugger.hpp"
#include "frontends/player/player.hpp"

namespace waka::player {
namespace {

void run_window(cabinet::Cabinet& cabinet) {
    Player player(cabinet, [](Stage& stage) { return std::make_unique<Debugger>(stage); });
    player.run();
}

}  // namespace

void play(replay::Launch launched, cabinet::PlayOptions options) {
    cabinet::Cabinet cabinet(std::move(launched), std::move(options));
    run_window(cabinet);
}

void play_lesson(replay::Launch launched, cabinet::PlayOptions options, lab::Lesson lesson) {
    cabinet::Cabinet cabinet(std::move(launched), std::move(options));
    cabinet.open_lesson(std::move(lesson));
    run_window(cabinet);
}

void play_in_debugger(replay::Launch launched, DebugOptions options) {
    // The run is to be the same as at the prompt, so the switches that the player saved stay out of it.
    cabinet::PlayOptions play_options{.launch = options.launch.value_or(replay::LaunchOptions())};
    play_options.launch.dsw = launched.machine.state().dsw;
    cabinet::Cabinet cabinet(std::move(launched), play_options);
    // The options are for the first game alone.
    Player player(
        cabinet, [&](Stage& stage) { return std::make_unique<Debugger>(stage, std::exchange(options, {})); });
    player.toggle_takeover();
    player.run();
}

}  // namespace waka::player
