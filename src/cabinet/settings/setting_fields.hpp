#pragma once

#include <variant>

#include "cabinet/settings/settings.hpp"

namespace waka::cabinet {

constexpr int kSettingsVersion = 1;

/// A setting that is one number, truth or word, as the file names and explains it.
struct Field {
    std::string_view section, name;
    std::variant<bool*, int*, double*, media::VideoFormat*> value;
    std::string_view help;
    Range range{};
};

inline std::vector<Field> fields_of(Settings& s) {
    return {
        {"video", "full_screen", &s.full_screen, "fill the screen"},
        {"video", "square_pixels", &s.shape.square_pixels, "instead of the monitor's 3:4"},
        {"video", "whole_scale", &s.shape.whole_scale, "enlarge by whole numbers only"},
        {"video", "scanlines", &s.scanlines, "their strength, 0 to 100", kPercentRange},
        {"video", "glow", &s.glow, "its strength, 0 to 100", kPercentRange},
        {"video", "rotation", &s.shape.rotation, "clockwise: 0, 90, 180 or 270", kRotationRange},
        {"video", "keep_upright", &s.keep_upright, "undo the cocktail flip"},
        {"video", "vsync", &s.vsync, "wait for the display, so that the picture does not tear"},
        {"video", "lock_to_display", &s.lock_to_display, "run at the display's rate if it is within 2%"},
        {"video", "zoom", &s.zoom, "of the menu and the debugger, in percent: 75 to 400", kZoomRange},
        {"video", "clip_seconds", &s.clip_seconds, "how far back a saved video reaches, 1 to 60",
         kClipSecondsRange},
        {"video", "clip_format", &s.clip_format, "gif; or mp4 or webm, which have sound and need ffmpeg"},
        {"sound", "volume", &s.volume, "0 to 100", kPercentRange},
        {"sound", "buffer_ms", &s.buffer_ms, "40 to 200; it grows by itself after dropouts",
         kSoundBufferRange},
        {"sound", "loudspeaker", &s.loudspeaker, "soften the sound, as a cabinet does"},
        {"play", "run_ahead", &s.run_ahead, "frames of the game's own lag to hide, 0 to 2", kRunAheadRange},
        {"play", "fast_forward", &s.fast_forward, "its speed, 2 to 16", kFastForwardRange},
        {"play", "fast_boot", &s.fast_boot, "run the self-test unthrottled"},
        {"play", "cocktail", &s.cocktail, "a table: player 2 gets the flip and the second stick"},
        {"play", "show_stick", &s.show_stick, "below the picture"},
        {"play", "show_times", &s.show_times, "each level's time and score beside your best"},
        {"play", "dead_zone", &s.dead_zone, "of analogue sticks, 0.05 to 0.9"},
    };
}

}  // namespace waka::cabinet
