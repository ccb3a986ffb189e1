#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "board/timing.hpp"

namespace waka::media {

enum class VideoFormat : u8 { Gif, Mp4, Webm };

/// These are also the endings of the files' names.
constexpr std::array<std::string_view, 3> kVideoFormatNames{"gif", "mp4", "webm"};

constexpr std::string_view name_of(VideoFormat format) { return kVideoFormatNames[static_cast<u8>(format)]; }

constexpr std::optional<VideoFormat> video_format_named(std::string_view name) {
    for (std::size_t i = 0; i < kVideoFormatNames.size(); ++i) {
        if (kVideoFormatNames[i] == name) return static_cast<VideoFormat>(i);
    }
    return std::nullopt;
}

/// So many frames in so many seconds. By default it is the board's.
struct FrameRate {
    u32 frames = board::kClockHz;
    u32 seconds = board::kFrameLength;
};

/// What all the frames of a video share.
struct VideoShape {
    int width = 0;  // each side is 1 to 65,535 pixels
    int height = 0;
    FrameRate rate;
    bool has_sound = false;  // a GIF has none, whatever this says
};

}  // namespace waka::media
