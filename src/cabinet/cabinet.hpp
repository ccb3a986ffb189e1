#pragma once

#include <deque>
#include <functional>
#include <future>
#include <memory>

#include "cabinet/controls/kiosk.hpp"
#include "cabinet/controls/panel.hpp"
#include "cabinet/game.hpp"
#include "cabinet/lab/bench.hpp"
#include "cabinet/lab/sandbox.hpp"
#include "cabinet/library/my_games.hpp"
#include "cabinet/notices.hpp"
#include "cabinet/practice/coach.hpp"
#include "cabinet/practice/slow_sound.hpp"
#include "cabinet/settings/settings.hpp"
#include "cabinet/storage.hpp"

namespace waka::cabinet {

constexpr int kSlotCount = 9;
constexpr std::size_t kMostUndoneRuns = 8;
/// A kill costs at most these frames of the game, its recording and its high score.
constexpr int kTicksBetweenSaves = 180;
constexpr Range kSpeedRange{10, 100, 5};

/// What the command line asks for.
struct PlayOptions {
    replay::LaunchOptions launch;
    std::optional<u64> frames;  // quit after running this many
    /// Complete when the first game ends, by quitting or by loading another.
    Path record, save_state;
    Path against;  // a recording to play against
    bool full_screen = false, kiosk = false;
    bool remembers_games = true;
    bool passes_over_first_game = false;  // it only stands in for the last one
};

/// Loads what `options` ask for. If they name no game and no file, that is the game that was played last, and
/// they are changed to say so.
replay::Launch launch_for_play(PlayOptions& options, const Storage& storage = {});

/// How a game of practice starts.
struct PracticeSetup {
    int level = 1, players = 1;
    std::optional<board::Switches> dsw;  // by default as they stand
};

/// What stands below the picture. A part that is turned off is absent or empty.
struct Readout {
    struct Position {
        double share;
        std::string text;  // such as "0:12 / 2:31"
    };

    std::optional<board::Buttons> stick;  // as player 1's directions
    std::string times, pattern;
    std::optional<Position> recording;

    [[nodiscard]] bool is_empty() const { return !stick && times.empty() && pattern.empty() && !recording; }
};

struct SlotSummary {
    int number;
    std::string description;                        // such as "Level 3, 12,340 points"
    std::string detail;                             // such as "2 lives, 5 minutes ago"
    std::shared_ptr<const board::Picture> picture;  // absent unless it can be loaded
};

/// Everything that `waka play` does, short of the window and the devices: presses go in, and frames,
/// files and notices come out. Once it runs, nothing that fails is fatal: it becomes a notice.
class Cabinet {
public:
    struct View {
        const board::Picture& picture;
        PictureShape shape;
        const ghosts::Overlay* overlay;  // it lasts until the next view
    };

    /// `launched` is what `options.launch` gave. Throws a UserError if an output could not be written.
    Cabinet(replay::Launch launched, PlayOptions options, Storage storage = {});

    [[nodiscard]] Game& game() { return *game_; }
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] Notices& notices() { return notices_; }
    [[nodiscard]] const Storage& storage() const { return storage_; }

    void press(Control control);
    void repeat(Control control);  // a key that is held down
    void release(Control control);
    void release_all();

    /// The menu and the debugger are the front end's, so their actions do nothing here.
    void perform(Action action);

    /// For the actions that turn something on and off.
    [[nodiscard]] bool is_on(Action action) const;

    /// One frame's time has passed. True if the game ran forward, so that it has sound to play.
    bool tick();

    /// What the ports are to show during the next frame. `tick` calls it.
    board::Buttons next_buttons();

    [[nodiscard]] View view();
    [[nodiscard]] float gain() const;
    /// The sound of a `tick` that gave true, and whether it fails to follow from that at the last call.
    [[nodiscard]] std::span<const i16, board::kSamplesPerFrame> samples() const {
        return sounds_slow_ ? slow_sound_.samples() : game_->samples();
    }
    bool take_sound_break();

    /// Such as "Paused at frame 600", and whichever of practice, cheats and slow motion are on; or nothing.
    [[nodiscard]] std::string status() const;
    /// How to go on with the last game, until the player has begun another.
    [[nodiscard]] std::string offer() const;
    [[nodiscard]] std::string key_hints() const;
    [[nodiscard]] bool wants_to_quit() const { return quit_ || options_.frames == 0; }

    /// In percent. A game that has had any slow motion does not count for the high score.
    [[nodiscard]] int speed() const { return speed_; }
    void set_speed(int percent);

    /// Moves the DIP switches, and remembers them for this set.
    void set_switches(board::Switches dsw);

    /// Those that have been read for this game.
    [[nodiscard]] std::vector<replay::Cheat>& cheats() { return cheats_; }
    /// The index of its option that is on, or -1.
    [[nodiscard]] int cheat_option(std::size_t cheat) const;
    void set_cheat_option(std::size_t cheat, int option);

    // In cabinet_rescue.cpp: what keeps a slip or a kill from costing a game.

    /// One frame's time has passed, so a save may be due. `tick` calls it.
    void keep_safe();

    /// For a front end that may be closed without another word.
    void save_now();

    /// The last start of this set left a game in the middle.
    [[nodiscard]] bool can_go_on() const { return unfinished_.has_value(); }
    void go_on();

    /// Replays up to `frames` more of that game, so that a front end can spread the wait and show progress.
    /// Gives the share that is done. `go_on` does whatever is left.
    double prepare_to_go_on(u64 frames);

    /// Goes back to the run that the last load left. Doing it again goes round all that are kept.
    [[nodiscard]] bool can_undo_load() const { return !left_runs_.empty(); }
    void undo_load();

    // In cabinet_lab.cpp: the ghost lab. Each bool says whether it worked; if not, a notice says why.

    [[nodiscard]] LabBench& bench() { return bench_; }

    bool arrange(const ghosts::Arrangement& arrangement);
    void toggle_still(ghosts::Actor actor);
    void set_presence(ghosts::Actor actor, Presence wanted);

    /// A new run, paused at its first frame of play. `undo_load` goes back to the one before.
    bool open_scene(const Scene& scene);

    /// The pointer works only while the overlay is on. The game waits from `grab` to `drop`.
    [[nodiscard]] std::optional<ghosts::Actor> actor_under(PicturePoint point) const;
    bool grab(PicturePoint point);
    void drag(PicturePoint point);
    void drop();

    bool show_map(MapShow::Kind kind, ghosts::Ghost ghost);

    /// A lesson is a new run. `undo_load` goes back to the one before.
    bool open_lesson(const lab::Topic& topic);
    void open_lesson(lab::Lesson lesson);

    /// What a lesson is made on.
    [[nodiscard]] board::Machine power_on();

    [[nodiscard]] std::optional<Caption> caption() const { return bench_.caption(*game_); }
    [[nodiscard]] std::string caption_hints() const;

    /// Ends the map or the lesson.
    void close_caption();

    // In cabinet_practice.cpp. Each bool says whether it worked; if not, a notice says why.

    [[nodiscard]] Coach& coach();

    /// A new run, a moment before its first maze. `end_practice` goes back to the one before.
    bool start_practice(const PracticeSetup& setup);
    /// Goes back to just before the level's start, and makes the run practice.
    void restart_level();
    void end_practice();

    /// Starts practice on a recording's first level, with that as the pattern.
    bool play_against(const Path& recording);
    /// The same with this run so far, or with the whole of the recording that is playing.
    bool play_against_this_run();

    /// Moves through the recording that is playing, from 0 to 1. A long way takes several ticks.
    void seek(double share);

    [[nodiscard]] Readout readout();

    // In cabinet_games.cpp: the list of games, and a kiosk.

    [[nodiscard]] std::vector<ListedGame> games();
    /// Those that have been opened, the latest first.
    [[nodiscard]] std::vector<ListedGame> remembered_games();
    [[nodiscard]] ListedGame listing() const { return listing_of(game_->request(), game_->set()); }
    [[nodiscard]] roms::Request request_for(const ListedGame& game) const {
        return {game.roms, game.set, options_.launch.folders};
    }
    void forget(const ListedGame& game);

    [[nodiscard]] board::Buttons fitted_buttons() const { return game_->set().image.panel->fitted(); }
    [[nodiscard]] bool is_kiosk() const { return options_.kiosk; }
    /// A kiosk's front end calls it before each `tick`. True if the menu's control has been held for long
    /// enough.
    bool serve_kiosk();

    // The rest is in cabinet_files.cpp. Each bool says whether it worked.

    bool load_game(const std::string& roms, const std::string& set);

    /// ROMs, a state, an input script, a patch or cheats, as dropped on the window.
    bool open_file(const Path& path);

    /// `listener` is called while the old Game still exists.
    void before_changing_game(std::function<void()> listener) { before_changing_game_ = std::move(listener); }

    /// The slot that the keys use, from 1.
    [[nodiscard]] int slot() const { return slot_; }
    [[nodiscard]] std::vector<SlotSummary> slots() const;
    bool save_slot(int slot);
    bool load_slot(int slot);

    /// The old score file is kept under another name.
    void reset_high_score();

    /// Only if they have changed.
    void save_settings();

    /// Keeps the high score and the settings, and writes the options' outputs or throws a UserError.
    void finish();

private:
    [[nodiscard]] board::Buttons buttons_from(Panel& panel) const;
    /// While paused, the paths follow the stick.
    [[nodiscard]] board::Buttons coming_buttons() const;
    bool run_due_frames();
    void advance(u64 frames);
    void rewind();
    void flip_switch(board::Buttons which, std::string_view name);
    void adopt_switches();
    void turn_volume(int by);
    void turn_zoom(int by);
    void turn_speed(int by);
    void choose_slot(int by);

    [[nodiscard]] Game practice_run(const PracticeSetup& setup, board::Timing timing);
    void begin_practice(const PracticeSetup& setup, board::Timing timing);
    void adopt_pattern(const Path& path, std::optional<int> level = {});
    void adopt_pattern(replay::Timeline run, u64 end, std::string_view name, std::optional<int> level = {});
    [[nodiscard]] bool shows_times() const { return settings_.show_times || game_->is_practice(); }
    void go_on_seeking();

    void greet();
    void remember_this_game();
    void switch_game(int by);

    [[nodiscard]] Replaying replay_of(const Path& path, const replay::Script& recording) const;
    Replaying& unfinished_run();
    void take_over();
    void toggle_overlay();
    void show_next_ghost();
    void step_half_frame(int by);
    void begin_lab_run(Game run);

    void start_saving(const Path& record);
    void finish_saving();
    void leave_run();
    void keep_for_undo(Game run);
    void wait_for_player(std::string_view news);

    void write_state(const Path& path);
    void vouch_for_state();
    void start(replay::Launch launched, bool with_saved_switches);
    bool change_game(const replay::LaunchOptions& options, std::vector<roms::Patch> patches = {});
    [[nodiscard]] SlotSummary summary_of(int slot) const;
    bool load_state(const Path& path);
    bool load_cheats(const Path& path);
    bool load_patch(const Path& path);
    void keep_earlier_recording();
    void keep_old_recording();
    void keep_score_safe();
    void save_high_score(OutputFile::Sync sync);
    void save_recording();
    void save_screenshot();
    void save_video();
    void report_video(bool wait);
    void write_outputs();

    PlayOptions options_;
    Storage storage_;
    Notices notices_;
    Settings settings_, saved_settings_;
    std::unique_ptr<Game> game_;
    std::function<void()> before_changing_game_;

    LabBench bench_;
    Coach coach_;
    ghosts::Overlay guided_;  // the overlay with the pattern on it
    std::optional<u64> sought_frame_;
    SlowSound slow_sound_;
    bool sounds_slow_ = false, sounded_slow_ = false;
    bool slow_frame_sounded_ = true;  // false while a lesson waits
    Kiosk kiosk_;
    std::vector<replay::Cheat> cheats_;
    HeldActions held_;
    Panel panel_;
    board::Buttons switches_ = 0;  // rack test and service

    bool paused_ = false, muted_ = false, quit_ = false;
    bool step_pending_ = false, booting_ = false;
    int rewind_ticks_ = 0;
    int speed_ = kSpeedRange.most, slow_progress_ = 0;  // both in percent of a frame
    int slot_ = 1;
    int saved_score_ = 0;
    bool said_passed_over_ = false;

    int ticks_until_save_ = kTicksBetweenSaves;
    bool played_ = false;  // a button has been pressed in this run
    bool paid_ = false;    // and Coin or Start, since this game was chosen
    bool offers_to_go_on_ = false, saving_failed_ = false;
    std::optional<Path> unfinished_;  // the recording that `go_on` loads
    Path kept_run_;                   // where this run is kept, once it has been
    std::optional<Replaying> unfinished_run_;
    board::State last_saved_;
    std::deque<Game> left_runs_;  // the latest last
    std::future<void> saving_, saving_score_;
    std::future<Path> video_;  // while one is being written
};

}  // namespace waka::cabinet
