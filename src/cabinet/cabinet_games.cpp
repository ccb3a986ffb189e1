#include <fmt/format.h>

#include <algorithm>

#include "cabinet/cabinet.hpp"
#include "roms/dips.hpp"
#include "roms/probe.hpp"

namespace waka::cabinet {
namespace {

constexpr u8 kFreePlayCredits = 0xff;

/// Whatever reads or writes a file, or sets the board's switches, means the built-in game unless it names
/// another.
bool leaves_game_open(const PlayOptions& options) {
    const replay::LaunchOptions& asked = options.launch;
    return asked.roms.empty() && asked.set.empty() && asked.input.empty() && asked.state.empty() &&
           asked.patches.empty() && asked.cheat_files.empty() && !asked.dsw && asked.dips.empty() &&
           !options.frames && options.record.empty() && options.save_state.empty();
}

}  // namespace

replay::Launch launch_for_play(PlayOptions& options, const Storage& storage) {
    if (!leaves_game_open(options) || !storage.data) return replay::launch(options.launch);
    // A pipe can be read only once, and that is for the race itself.
    std::error_code ignored;
    const bool can_look = std::filesystem::is_regular_file(options.against, ignored);
    const std::string raced = !can_look ? "" : replay::read_script(options.against).set;
    std::string problem;
    try {
        std::vector<ListedGame> games = read_my_games(storage.my_games_file());
        std::erase_if(games, [&](const ListedGame& game) { return !raced.empty() && game.name != raced; });
        replay::LaunchOptions last = options.launch;
        if (!games.empty()) std::tie(last.roms, last.set) = std::tie(games.front().roms, games.front().set);
        replay::Launch launched = replay::launch(last);
        options.launch = std::move(last);
        return launched;
    } catch (const UserError& error) {
        problem = error.what();
    }
    replay::Launch launched = replay::launch(options.launch);
    launched.warnings.push_back("Your last game cannot be started. " + problem);
    // It may only be on a disk that is not plugged in, so it stays the last game.
    options.passes_over_first_game = true;
    return launched;
}

void Cabinet::remember_this_game() {
    if (options_.remembers_games && storage_.data && !std::exchange(options_.passes_over_first_game, false) &&
        !roms::holds_probe(game_->set()))
        notices_.attempt([this] { remember_game(storage_.my_games_file(), listing()); });
}

void Cabinet::greet() {
    if (is_kiosk()) return;
    if (const std::string moved = roms::describe_changed_dips(game_->set(), game_->dsw()); !moved.empty()) {
        notices_.show("DIP switches off their defaults: " + moved, "switches");
    }
    if (game_->replaying())
        return notices_.show("Playing a script: press any of the game's buttons to take over", "replay");
    const std::string menu = settings_.bindings.key_label(Action::Menu);
    if (options_.remembers_games && listing().is_builtin() && remembered_games().empty())
        notices_.show(
            fmt::format("To add a dump of your own: {}, then Games. Or drop it on this window", menu),
            "game");
    notices_.show(key_hints(), "replay");
}

std::vector<ListedGame> Cabinet::remembered_games() {
    std::vector<ListedGame> remembered;
    if (storage_.data) notices_.attempt([&] { remembered = read_my_games(storage_.my_games_file()); });
    return remembered;
}

std::vector<ListedGame> Cabinet::games() { return list_games(remembered_games(), options_.launch.folders); }

void Cabinet::forget(const ListedGame& game) {
    notices_.attempt([&] {
        forget_game(storage_.my_games_file(), game);
        notices_.show(fmt::format("{} is forgotten. Its files and scores are still there", game.title),
                      "game");
    });
}

bool Cabinet::serve_kiosk() {
    keep_score_safe();
    const u8 credits = game_->timeline().machine().peek(ghosts::address::kCredits);
    const Game::Progress progress = game_->progress();
    const bool is_idle =
        (!game_->shows_progress() && !paid_) || progress == Game::Progress::Starting ||
        (progress == Game::Progress::BetweenGames && (credits == 0 || credits == kFreePlayCredits));
    switch (kiosk_.tick(held_, is_idle)) {
        case Kiosk::Request::Quit: quit_ = true; break;
        case Kiosk::Request::Menu: return true;
        case Kiosk::Request::PreviousGame: switch_game(-1); break;
        case Kiosk::Request::NextGame: switch_game(1); break;
        case Kiosk::Request::None: break;
    }
    return false;
}

void Cabinet::switch_game(int by) {
    const std::vector<ListedGame> all = games();
    const auto count = std::ssize(all);
    const auto now =
        std::ranges::find_if(
            all, [playing = listing()](const ListedGame& game) { return game.is_same_as(playing); }) -
        all.begin();
    for (std::ptrdiff_t step = 1; step < count; ++step) {
        const ListedGame& next = all[(now + by * step + count) % count];
        if (load_game(next.roms, next.set)) return;
    }
}

}  // namespace waka::cabinet
