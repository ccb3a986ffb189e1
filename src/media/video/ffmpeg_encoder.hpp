#pragma once

#include <optional>

#include "host/child_process.hpp"
#include "host/files.hpp"
#include "media/video/video_format.hpp"

namespace waka::media {

/// Makes an MP4 or WebM file with the `ffmpeg` on PATH. Every failure is a UserError.
class FfmpegEncoder {
public:
    /// It first encodes a trial frame, so that an ffmpeg that cannot do the job is found out before the work.
    /// ffmpeg writes to `draft`; errors speak of `name`.
    FfmpegEncoder(const Path& draft, std::string name, VideoFormat format, const VideoShape& shape);

    void add(std::span<const u32> pixels, std::span<const i16> samples);
    void finish();

private:
    void start();
    void send(ByteView bytes);
    [[noreturn]] void fail(const ChildProcess::Ending& ending) const;

    std::string name_;
    VideoFormat format_;
    VideoShape shape_;
    std::vector<std::string> command_;
    std::optional<ChildProcess> ffmpeg_;
    Bytes chunks_;
    bool passed_trial_ = false;
};

}  // namespace waka::media
