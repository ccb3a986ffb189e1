#include "cabinet/debugging.hpp"

#include <utility>

namespace waka::cabinet {

Debugging::Debugging(Cabinet& cabinet, const DebuggingOptions& options)
    : cabinet_(cabinet),
      game_(cabinet.game()),
      launch_(options.launch),
      engine_(game_.timeline(),
              {.set = game_.set(),
               .symbol_files = options.symbol_files,
               .reload = [this](const Path& roms) { return reload(roms); },
               .faults = &game_.faults(),
               .cheats = &cabinet.cheats(),
               .restart = [this](const replay::SavedState& state) { game_.restart_at(state); },
               .input = launch_ ? launch_->input : Path(),
               .notes = options.notes.empty() ? debug::default_notes_file(game_.set(), cabinet.storage().data)
                                              : options.notes,
               .has_watch_pane = true}) {
    if (options.resumes) session_.resume();
}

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

roms::RomSet Debugging::reload(const Path& roms) {
    const roms::Request& request = game_.request();
    replay::LaunchOptions as_now{.roms = request.roms,
                                 .set = request.set,
                                 .folders = request.folders,
                                 .timing = game_.state().timing,
                                 .dsw = game_.state().dsw};
    const std::vector<roms::Patch>& patches = game_.set().patches;
    game_ = Game(
        launch_ ? replay::relaunch(*launch_, roms) : replay::relaunch(as_now, roms, {.patches = patches}),
        game_.high_score());
    if (!game_.scripted()) game_.take_over();
    return game_.set();
}

}  // namespace waka::cabinet
