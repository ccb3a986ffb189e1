#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "frontends/gui/menu.hpp"
#include "frontends/gui/rows.hpp"
#include "roms/dips.hpp"

namespace waka::gui {
namespace {

using cabinet::Action;
using Look = Row::Look;

Row format_row(media::VideoFormat& format) {
    const auto step = [&format](int by) {
        const auto count = std::ssize(media::kVideoFormatNames);
        format = static_cast<media::VideoFormat>((static_cast<int>(format) + by + count) % count);
    };
    return {.look = Look::Choice,
            .label = "Video format",
            .value = std::string(name_of(format)),
            .help = "MP4 and WebM have sound, and need ffmpeg to be installed.",
            .press = [step] { step(1); },
            .step = step};
}

std::string labels_of(const std::vector<cabinet::Control>& controls, bool keys) {
    std::vector<std::string> labels;
    for (const cabinet::Control control : controls) {
        if (control.is_key() == keys) labels.push_back(label_of(control));
    }
    return fmt::format("{}", fmt::join(labels, ", "));
}

}  // namespace

Row Menu::link_row(std::string label, PageId page, std::string value, std::string help) {
    return {Look::Link,
            std::move(label),
            std::move(value),
            std::move(help),
            false,
            0,
            [this, page] { enter(page); }};
}

Row Menu::command_row(std::string label, Action action, std::string help) {
    const auto run = [this, action] {
        close();
        cabinet_.perform(action);
    };
    return {Look::Plain,
            std::move(label),
            cabinet_.settings().bindings.key_label(action),
            std::move(help),
            false,
            0,
            run};
}

Page Menu::main_page() {
    const cabinet::Game& game = cabinet_.game();
    const bool switches_moved = game.dsw() != game.set().default_dsw;
    Page page{
        "waka",
        game.set().title,
        {
            {.label = "Resume", .help = cabinet_.key_hints(), .press = [this] { close(); }},
            link_row("Games", PageId::Games, "", "Choose another game, or add a dump of your own."),
            link_row("Practice", PageId::Practice, game.is_practice() ? "On" : "",
                     "Start on any level, slow the game down, and learn a pattern."),
            link_row("States", PageId::States, fmt::format("Slot {}", cabinet_.slot()),
                     "Save this very moment, or go back to one."),
            link_row("Recordings", PageId::Recordings, "", "Watch one, or play against it."),
            link_row("Ghost lab", PageId::Lab, "", "Lessons, the overlay, a sandbox and maps of the maze."),
            link_row("DIP switches", PageId::Switches, switches_moved ? "Changed" : "",
                     "Lives, bonus and coinage, as the operator would set them."),
            link_row("Controls", PageId::Controls, "", "Keys and pads, for two players."),
            link_row("Video", PageId::Video, "", "Full screen, scaling, scanlines, glow, rotation and zoom."),
            link_row("Sound", PageId::Sound, "", "Volume, the loudspeaker and buffering."),
            link_row("Options", PageId::Options, "",
                     "Run-ahead, fast boot, saved videos and the high score."),
            command_row("Save a recording", Action::SaveRecording,
                        "Writes the game so far as an input script that replays exactly."),
            command_row("Save a video", Action::SaveVideo,
                        "Of the last seconds. Options has its length and format."),
            command_row("Reset", Action::Reset, "Restarts the board. Rewinding undoes it."),
            command_row("Quit", Action::Quit, "The high score is kept, and so is a game that is under way."),
        },
    };
    const auto offer = [&](Row row) { page.rows.insert(page.rows.begin() + 1, std::move(row)); };
    if (cabinet_.is_kiosk()) page.rows.pop_back();
    if (!cabinet_.cheats().empty())
        offer(link_row("Cheats", PageId::Cheats, "",
                       "Those of the cheat file. With any on, no high score is kept."));
    if (cabinet_.can_undo_load())
        offer(command_row("Undo the last load", Action::UndoLoad, "Goes back to the game as it was."));
    if (cabinet_.can_go_on())
        offer(command_row("Go on with your last game", Action::GoOn, "From where it was left."));
    if (const auto position = cabinet_.readout().recording) offer(position_row(*position));
    return page;
}

Page Menu::states_page() {
    Page page{"States", cabinet_.game().set().title};
    const cabinet::Bindings& bindings = cabinet_.settings().bindings;
    for (const cabinet::SlotSummary& slot : slots_) {
        const auto load = [this, number = slot.number] {
            if (cabinet_.load_slot(number)) close();
        };
        const auto save = [this, number = slot.number] {
            cabinet_.save_slot(number);
            slots_ = cabinet_.slots();
        };
        page.rows.push_back({
            .look = Look::Buttons,
            .label = fmt::format("Slot {}", slot.number),
            .value = slot.description,
            .help = fmt::format("In play, {} saves to the marked slot and {} loads it.",
                                bindings.key_label(Action::SaveState), bindings.key_label(Action::LoadState)),
            .marked = slot.number == cabinet_.slot(),
            .buttons = {{"Save", save}, {"Load", slot.picture ? std::function<void()>(load) : nullptr}},
            .tall = true,
            .picture = slot.picture,
            .detail = slot.detail,
        });
    }
    return page;
}

Page Menu::switches_page() {
    const roms::RomSet& set = cabinet_.game().set();
    const board::Switches dsw = cabinet_.game().dsw();
    Page page{"DIP switches", fmt::format("{}: {:#04x}", set.name, dsw)};
    for (const roms::Dip& dip : roms::dips_of(set)) {
        const auto step = [this, dip, dsw](int by) { cabinet_.set_switches(stepped_dip(dip, dsw, by)); };
        page.rows.push_back({Look::Choice, std::string(dip.label), std::string(dip.chosen(dsw).label),
                             fmt::format("The default is \"{}\". Most programs read this only after a reset.",
                                         dip.chosen(set.default_dsw).label),
                             ((dsw ^ set.default_dsw) & dip.mask) != 0, 0, [step] { step(1); }, step});
    }
    const auto held = [this](const char* label, Action action, const char* help) {
        return toggle_row(
            label, cabinet_.is_on(action), [this, action] { cabinet_.perform(action); }, help);
    };
    const auto add_if_fitted = [&](board::Buttons which, Row row) {
        if ((cabinet_.fitted_buttons() & which) != 0) page.rows.push_back(std::move(row));
    };
    add_if_fitted(board::button::kCocktail,
                  setting_row("Cocktail table", cabinet_.settings().cocktail,
                              "Player 2 gets the second stick, and the picture turns to face them."));
    add_if_fitted(board::button::kRackTest,
                  held("Rack test", Action::RackTest, "The original skips through its levels."));
    add_if_fitted(board::button::kService,
                  held("Service mode", Action::Service, "The original shows its test screen."));
    page.rows.push_back({.label = "Restore the defaults",
                         .help = "Patterns work only with the switches that they were made for.",
                         .press = [this] { cabinet_.set_switches(cabinet_.game().set().default_dsw); }});
    page.rows.push_back(
        {.label = "Reset now", .help = "So that the program reads the switches.", .press = [this] {
             close();
             cabinet_.perform(Action::Reset);
         }});
    return page;
}

Page Menu::controls_page() {
    cabinet::Settings& settings = cabinet_.settings();
    Page page{"Controls", "Enter or A rebinds; Delete or X clears"};
    for (const cabinet::ActionInfo& info : cabinet::kActions) {
        if ((info.button & ~cabinet_.fitted_buttons()) != 0) continue;
        Row row{Look::Buttons, std::string(info.label)};
        for (const bool keys : {true, false}) {
            const std::string labels = labels_of(settings.bindings[info.action], keys);
            const auto clear = [&settings, &info, keys] { settings.bindings.clear(info.action, keys); };
            const bool locks_menu_out = info.action == Action::Menu && keys;
            row.buttons.push_back({labels.empty() ? "-" : labels.substr(0, labels.find(',')),
                                   [this, &info, keys] { start_capture(info.action, keys); },
                                   locks_menu_out ? nullptr : std::function<void()>(clear)});
            row.help += fmt::format("{}: {}\n", keys ? "Keys" : "Pads", labels.empty() ? "none" : labels);
        }
        page.rows.push_back(std::move(row));
    }
    page.rows.push_back(slider_row(
        "Dead zone", static_cast<int>(std::lround(settings.dead_zone * 100)),
        {static_cast<int>(cabinet::kLeastDeadZone * 100), static_cast<int>(cabinet::kMostDeadZone * 100), 5},
        [&settings](int percent) { settings.dead_zone = percent / 100.0; },
        "How far an analogue stick must move. Raise it if a worn stick drifts."));
    page.rows.push_back({.label = "Restore the defaults",
                         .help = "Every key and button goes back to what it was at first.",
                         .press = [&settings] { settings.bindings = {}; }});
    return page;
}

Page Menu::video_page() {
    cabinet::Settings& s = cabinet_.settings();
    return {
        "Video",
        "",
        {
            toggle_row(
                "Full screen", cabinet_.is_on(Action::FullScreen),
                [this] { cabinet_.perform(Action::FullScreen); }, "Uses the desktop's resolution."),
            setting_row("Whole-number scaling", s.shape.whole_scale,
                        "Every pixel is exactly as big as the next, at the cost of a border."),
            setting_row("Square pixels", s.shape.square_pixels,
                        "The monitor showed them at 3:4, a little narrower."),
            slider_row("Scanlines", s.scanlines,
                       "In most games they run up and down, since the monitor lay on its side."),
            slider_row(
                "Glow", s.glow,
                "Light spreads, as on a picture tube. This and the scanlines are by eye, not measured."),
            choice_row("Rotation", s.shape.rotation, cabinet::kRotationRange,
                       fmt::format("{}°", s.shape.rotation),
                       "Clockwise, for a monitor that is mounted on its side."),
            choice_row("Zoom", s.zoom, cabinet::kZoomRange, fmt::format("{}%", s.zoom),
                       "The size of the debugger, and of this menu as far as the window allows."),
            setting_row("Keep upright", s.keep_upright, "Undoes the flip for player 2 of a cocktail table."),
            setting_row("Vertical sync", s.vsync,
                        "Prevents tearing. The game's speed does not depend on it."),
            setting_row("Lock to the display", s.lock_to_display,
                        "On a 60 or 120 Hz display, runs 1% slow so that no picture is ever skipped."),
        },
    };
}

Page Menu::sound_page() {
    cabinet::Settings& s = cabinet_.settings();
    const auto mute = [this] { cabinet_.perform(Action::Mute); };
    return {
        "Sound",
        "",
        {
            slider_row("Volume", s.volume, "At 100% the loudest sound of the board just fits."),
            toggle_row("Mute", cabinet_.is_on(Action::Mute), mute, "Until you quit."),
            setting_row("Loudspeaker", s.loudspeaker,
                        "Softens the treble, as a cabinet does. It is by ear, not measured."),
            choice_row("Buffer", s.buffer_ms, cabinet::kSoundBufferRange, fmt::format("{} ms", s.buffer_ms),
                       "How much sound may be queued. After dropouts it grows by itself, for a while."),
        },
    };
}

Page Menu::options_page() {
    cabinet::Settings& s = cabinet_.settings();
    constexpr std::array kRunAheadNames{"Off", "1 frame", "2 frames"};
    return {
        "Options",
        "",
        {
            choice_row("Run-ahead", s.run_ahead, cabinet::kRunAheadRange, kRunAheadNames[s.run_ahead],
                       "Shows the picture early, to hide the frames that the game takes to answer."),
            choice_row("Fast forward", s.fast_forward, cabinet::kFastForwardRange,
                       fmt::format("{}×", s.fast_forward), "The speed while its key is held."),
            setting_row("Fast boot", s.fast_boot, "Runs the self-test unthrottled, to the very same state."),
            choice_row("Video length", s.clip_seconds, cabinet::kClipSecondsRange,
                       fmt::format("{} s", s.clip_seconds), "How far back a saved video reaches."),
            format_row(s.clip_format),
            {.label = "Reset the high score",
             .value = std::to_string(cabinet_.game().high_score()),
             .help = "For this program. The old score's file is kept.",
             .press = [this] { cabinet_.reset_high_score(); }},
        },
    };
}

Page Menu::cheats_page() {
    Page page{"Cheats", "They wait for the self-test, and are kept in recordings"};
    for (std::size_t index = 0; index < cabinet_.cheats().size(); ++index) {
        const replay::Cheat& cheat = cabinet_.cheats()[index];
        const int chosen = cabinet_.cheat_option(index),
                  settings = static_cast<int>(cheat.options.size()) + 1;
        const auto step = [this, index, chosen, settings](int by) {
            cabinet_.set_cheat_option(index, (chosen + 1 + by + settings) % settings - 1);
        };
        if (cheat.options.empty()) {
            page.rows.push_back({.label = cheat.name,
                                 .value = "Not supported",
                                 .help = "That is because " + cheat.unsupported + "."});
        } else if (cheat.options.size() == 1) {
            page.rows.push_back(toggle_row(
                cheat.name, chosen == 0, [step] { step(1); }, ""));
        } else {
            page.rows.push_back({Look::Choice, cheat.name, chosen < 0 ? "Off" : cheat.options[chosen].name,
                                 "", chosen >= 0, 0, [step] { step(1); }, step});
        }
    }
    // Another game may have been dropped on the window.
    if (page.rows.empty()) page.rows.push_back({.label = "Drop a cheat file on this window"});
    return page;
}

}  // namespace waka::gui
