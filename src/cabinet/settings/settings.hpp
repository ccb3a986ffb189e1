#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cabinet/controls/bindings.hpp"
#include "cabinet/controls/panel.hpp"
#include "cabinet/sound/sound_queue.hpp"
#include "cabinet/viewport.hpp"
#include "host/files.hpp"
#include "media/video/video_format.hpp"

namespace waka::cabinet {

constexpr std::size_t kMostSettingsBytes = 64 * kKiB;

/// The whole numbers that a setting allows, and how far one press in the menu moves it.
struct Range {
    int least, most, step = 1;
};
constexpr Range kPercentRange{0, 100, 5};
constexpr Range kRotationRange{0, 270, 90};
constexpr Range kZoomRange{75, 400, 25};
constexpr Range kSoundBufferRange{kDefaultSoundBufferMs, 200, 20};
constexpr Range kRunAheadRange{0, 2};
constexpr Range kFastForwardRange{2, 16};
constexpr Range kClipSecondsRange{1, 60};
constexpr double kLeastDeadZone = 0.05, kMostDeadZone = 0.9;

/// What the player has chosen. No headless run reads any of it.
struct Settings {
    PictureShape shape;
    int scanlines = 0, glow = 0;
    bool full_screen = false;
    bool keep_upright = false;
    bool vsync = true;
    bool lock_to_display = false;
    int zoom = 100;  // of the menu and the debugger, in percent

    int volume = 80;
    int buffer_ms = kDefaultSoundBufferMs;
    bool loudspeaker = false;

    int run_ahead = 0;
    int fast_forward = 4;
    bool fast_boot = false;
    bool cocktail = false;
    bool show_stick = false, show_times = false;
    double dead_zone = kDefaultDeadZone;

    int clip_seconds = 10;
    media::VideoFormat clip_format = media::VideoFormat::Gif;

    Bindings bindings;
    /// DIP switches, by the set's name.
    std::map<std::string, board::Switches> switches;

    bool operator==(const Settings&) const = default;
};

struct ParsedSettings {
    /// Whatever was right, and the defaults for the rest.
    Settings settings;
    /// Each names the place, the cause and the remedy.
    std::vector<std::string> mistakes;
};

ParsedSettings parse_settings(std::string_view text, std::string_view file_name);
std::string format_settings(const Settings& settings);

/// The same for a file, which need not exist.
ParsedSettings read_settings(const Path& path);

/// Changes the lines for what differs between `before` and `after`, and keeps the rest of the file. If its
/// layout does not allow that, it is written afresh, and the name of a copy of the old one is returned.
/// Throws a UserError, and leaves the file as it is, if it has a mistake that the user has yet to mend.
std::optional<Path> write_settings(const Path& path, const Settings& before, const Settings& after);

}  // namespace waka::cabinet
