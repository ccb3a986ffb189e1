#include "frontends/player/play.hpp"

#include <utility>

#include "frontends/player/debugger.hpp"
#include "frontends/player/player.hpp"
#include "frontends/player/remote_view.hpp"

namespace waka::player {
namespace {

void run_window(cabinet::Cabinet& cabinet) {
    Player player(cabinet, [](Stage& stage) { return std::make_unique<Debugger>(stage); });
    player.run();
}

/// The run is to be the same as at the prompt, so the switches that the player saved stay out of it.
cabinet::PlayOptions options_to_debug(const replay::Launch& launched,
                                      const std::optional<replay::LaunchOptions>& asked) {
    cabinet::PlayOptions options{.launch = asked.value_or(replay::LaunchOptions())};
    options.launch.dsw = launched.machine.state().dsw;
    return options;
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
    const cabinet::PlayOptions play_options = options_to_debug(launched, options.launch);
    cabinet::Cabinet cabinet(std::move(launched), play_options);
    // The options are for the first game alone.
    Player player(
        cabinet, [&](Stage& stage) { return std::make_unique<Debugger>(stage, std::exchange(options, {})); });
    player.toggle_takeover();
    player.run();
}

int play_for_remote(replay::Launch launched, const cabinet::DebuggingOptions& options,
                    const cabinet::Remote& remote) {
    const cabinet::PlayOptions play_options = options_to_debug(launched, options.launch);
    cabinet::Cabinet cabinet(std::move(launched), play_options);
    cabinet::Debugging debugging(cabinet, options);
    Player player(cabinet,
                  [&](Stage& stage) { return std::make_unique<RemoteView>(stage, debugging, remote); });
    player.toggle_takeover();
    player.run();
    return InterruptGuard::signal();
}

}  // namespace waka::player
