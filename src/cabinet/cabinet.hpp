#pragma once

#include <functional>
#include <memory>

#include "cabinet/controls/panel.hpp"
#include "cabinet/game.hpp"
#include "cabinet/notices.hpp"
#include "cabinet/settings/settings.hpp"
#include "cabinet/storage.hpp"

namespace waka::cabinet {

constexpr int kSlotCount = 9;

/// What the command line asks for.
struct PlayOptions {
    replay::LaunchOptions launch;
    std::optional<u64> frames;  // quit after running this many
    /// Written when the first game ends, by quitting or by loading another.
    Path record, save_state;
};

struct SlotSummary {
    int number;
    std::string description;
    std::shared_ptr<const board::Picture> picture;  // absent unless it can be loaded
};

/// Everything that `waka play` does, short of the window and the devices: presses go in, and frames,
/// files and notices come out. Once it runs, nothing that fails is fatal: it becomes a notice.
class Cabinet {
public:
    struct View {
        const board::Picture& picture;
        PictureShape shape;
        const ghosts::Lab* overlay;
    };

    /// `launched` is what `options.launch` gave. Throws a UserError if an output could not be written.
    Cabinet(replay::Launch launched, PlayOptions options, Storage storage = {});

    [[nodiscard]] Game& game() { return *game_; }
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] Notices& notices() { return notices_; }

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
    /// Such as "Paused", or nothing.
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::string key_hints() const;
    [[nodiscard]] bool wants_to_quit() const { return quit_ || options_.frames == 0; }

    /// Moves the DIP switches, and remembers them for this set.
    void set_switches(u8 dsw);

    // The rest is in cabinet_files.cpp. Each bool says whether it worked.

    /// The built-in game, then those in the folders.
    [[nodiscard]] std::vector<roms::Game> games() const;
    [[nodiscard]] std::string where_games_go() const;
    bool load_game(const std::string& roms, const std::string& set);

    /// ROMs, a state or an input script, as dropped on the window.
    bool open_file(const Path& path);

    /// `listener` is called while the old Game still exists.
    void before_changing_game(std::function<void()> listener) { before_changing_game_ = std::move(listener); }

    /// The slot that the keys use, from 1.
    [[nodiscard]] int slot() const { return slot_; }
    [[nodiscard]] std::vector<SlotSummary> slots() const;
    bool save_slot(int slot);
    bool load_slot(int slot);

    /// Only if they have changed.
    void save_settings();

    /// Keeps the high score and the settings, and writes the options' outputs or throws a UserError.
    void finish();

private:
    void advance(u64 frames);
    void rewind();
    void flip_switch(board::Buttons which, std::string_view name);
    void adopt_switches();
    void turn_volume(int by);
    void turn_zoom(int by);
    void choose_slot(int by);

    void start(replay::Launch launched, bool with_saved_switches);
    bool change_game(const replay::LaunchOptions& options);
    [[nodiscard]] SlotSummary summary_of(int slot) const;
    bool load_state(const Path& path);
    void keep_earlier_recording();
    void keep_old_recording();
    void save_high_score(OutputFile::Sync sync);
    void save_recording();
    void save_screenshot();
    void write_outputs();

    PlayOptions options_;
    Storage storage_;
    Notices notices_;
    Settings settings_, saved_settings_;
    std::unique_ptr<Game> game_;
    std::function<void()> before_changing_game_;

    HeldActions held_;
    Panel panel_;
    board::Buttons switches_ = 0;  // rack test and service

    bool paused_ = false, muted_ = false, overlay_ = false, quit_ = false;
    bool step_pending_ = false, booting_ = false;
    int rewind_ticks_ = 0;
    int slot_ = 1;
    int saved_score_ = 0;
    int ticks_until_score_ = 0;
};

}  // namespace waka::cabinet
