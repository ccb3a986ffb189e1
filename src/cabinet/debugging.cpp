#include "cabinet/debugging.hpp"

#include <utility>

namespace waka::cabinet {

Debugging::Debugging(Cabinet& cabinet, std::vector<Path> symbol_files,
                     std::optional<replay::LaunchOptions> launch)
    : cabinet_(cabinet),
      game_(cabinet.game()),
      launch_(std::move(launch)),
      engine_(game_.timeline(),
              {game_.set(), std::move(symbol_files), [this] { return reload(); }, &game_.faults()}) {}

void Debugging::enter() {
    was_scripted_ = game_.scripted();
    // What was rewound over is as good as gone. Dropped now, it will not take the debugger's own future with
    // it.
    if (!was_scripted_) game_.take_over();
    session_.overlay = session_.overlay || cabinet_.is_on(Action::Ghosts);
    session_.attach(cabinet_.next_buttons(), !was_scripted_);
}

void Debugging::leave() {
    session_.pause();
    game_.note_jump();
}

void Debugging::tick(const std::function<void(std::span<const i16, board::kSamplesPerFrame>)>& play) {
    if (std::exchange(was_scripted_, game_.scripted()) != game_.scripted())  // a key has cut the script short
        engine_.inspector().forget_from(game_.state().frame + 1);
    bool has_sounded = false;
    session_.tick({
        .keys = [this] { return cabinet_.next_buttons(); },
        .sound =
            [&](auto samples) {
                if (!std::exchange(has_sounded, true)) play(samples);
            },
    });
    cabinet_.keep_safe();
}

roms::RomSet Debugging::reload() {
    const roms::Request& request = game_.request();
    const replay::LaunchOptions as_now{.roms = request.roms,
                                       .set = request.set,
                                       .folders = request.folders,
                                       .timing = game_.state().timing,
                                       .dsw = game_.state().dsw};
    game_ =
        Game(launch_ ? replay::launch(*launch_) : replay::launch(as_now, {.patches = game_.set().patches}),
             game_.high_score());
    if (!game_.scripted()) game_.take_over();
    return game_.set();
}

}  // namespace waka::cabinet
