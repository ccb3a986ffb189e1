#include "media/video/video_writer.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/descriptors.hpp"
#include "media/image.hpp"

namespace waka::media {

VideoFormat video_format_of(const Path& path) {
    const std::string name = lower_case(path.filename().string());
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
        if (const auto format = video_format_named(name.substr(dot + 1))) return *format;
    }
    throw UserError(path.string(), "does not say which kind of video to write",
                    "End the name with .gif, .mp4 or .webm.");
}

VideoWriter::VideoWriter(const Path& path, VideoShape shape, int turn) : width_(shape.width), turn_(turn) {
    if (is_sideways(turn)) std::swap(shape.width, shape.height);
    const VideoFormat format = video_format_of(path);
    if (format != VideoFormat::Gif && os::is_special(path)) {
        throw UserError(path.string(), "is not an ordinary file, which MP4 and WebM need",
                        "Choose another name. A .gif can go to a pipe.");
    }
    file_.emplace(path, FileKind::Video);
    if (format == VideoFormat::Gif) {
        gif_.emplace(shape, [this](ByteView bytes) { file_->write(bytes); });
    } else {
        file_->close();
        ffmpeg_.emplace(file_->draft(), path.string(), format, shape);
    }
}

void VideoWriter::add(std::span<const u32> pixels, std::span<const i16> samples) {
    std::vector<u32> storage;
    if (turn_ != 0) pixels = storage = turned(pixels, width_, turn_);
    gif_ ? gif_->add(pixels) : ffmpeg_->add(pixels, samples);
}

void VideoWriter::finish() {
    gif_ ? gif_->finish() : ffmpeg_->finish();
    file_->commit();
}

}  // namespace waka::media
