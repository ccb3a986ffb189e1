#pragma once

#include "host/files.hpp"
#include "media/image.hpp"

namespace waka::media {

constexpr std::size_t kMaxPngFileSize = 16 * kMiB;
constexpr int kMaxPngSide = 4096;

Bytes encode_png(const Image& image);
void write_png(const Path& path, const Image& image);

/// Takes any kind of PNG. Its gamma and colour profile are ignored, and transparency is laid over black.
/// Throws a UserError.
Image read_png(const Path& path);

}  // namespace waka::media
