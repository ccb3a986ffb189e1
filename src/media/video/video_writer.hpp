#pragma once

#include <optional>

#include "host/files.hpp"
#include "media/video/ffmpeg_encoder.hpp"
#include "media/video/gif_encoder.hpp"

namespace waka::media {

/// By the name's ending, in any letter case. Throws a UserError if it is no video's.
VideoFormat video_format_of(const Path& path);

/// Writes a GIF, MP4 or WebM file as its frames come, in flat memory. Nothing is left of it, and an older
/// file stays whole, unless `finish` succeeds. Every failure is a UserError.
///
/// MP4 and WebM keep one colour for each 2x2 pixels, so art is sharpest in them at an even scale. An odd
/// side gains a black line.
class VideoWriter {
public:
    /// Whatever can be known to fail does so here, such as for want of ffmpeg.
    /// Each frame is turned clockwise by `turn` degrees; `shape` is that before the turn.
    VideoWriter(const Path& path, VideoShape shape, int turn = 0);

    /// `pixels` are upright 0xffRRGGBB words, top row first. If the shape has sound, `samples` are the
    /// board's, for as long as the frame lasts.
    void add(std::span<const u32> pixels, std::span<const i16> samples = {});

    /// Call it once, after at least one frame.
    void finish();

private:
    int width_, turn_;
    std::optional<OutputFile> file_;
    std::optional<GifEncoder> gif_;
    std::optional<FfmpegEncoder>
        ffmpeg_;  // after `file_`, so that ffmpeg is gone before its draft is removed
};

}  // namespace waka::media
