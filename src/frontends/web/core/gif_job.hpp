#pragma once

#include "ghosts/lab.hpp"
#include "media/video/gif_encoder.hpp"
#include "replay/launch.hpp"

namespace waka::web {

/// Writes a run as a GIF, a slice at a time.
class GifJob {
public:
    GifJob(const replay::Launch& launch, u64 frames, bool overlay, const Path& output);

    /// The share that is done. At 1 the file is complete.
    double advance();

private:
    replay::Timeline timeline_;
    std::optional<ghosts::Lab> lab_;
    u64 frames_, done_ = 0;
    OutputFile file_;
    media::GifEncoder encoder_;
};

}  // namespace waka::web
