#pragma once

#include "media/video/video_format.hpp"

/// Raw pictures and sound as one AVI stream of unknown length, so that a single pipe keeps them in step.
namespace waka::media {

Bytes avi_header(const VideoShape& shape);

/// Replaces `out` with a frame's chunks.
void avi_frame(std::span<const u32> pixels, std::span<const i16> samples, Bytes& out);

}  // namespace waka::media
