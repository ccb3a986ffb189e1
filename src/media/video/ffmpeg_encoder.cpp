#include "media/video/ffmpeg_encoder.hpp"

#include <fmt/format.h>

#include <system_error>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/text.hpp"
#include "media/video/avi_stream.hpp"

namespace waka::media {
namespace {

struct Codecs {
    std::string_view picture, sound, tuning;
};

constexpr Codecs codecs_of(VideoFormat format) {
    if (format == VideoFormat::Mp4)
        return {"libx264", "aac", "-preset veryfast -tune animation -crf 16 -movflags +faststart"};
    return {"libvpx-vp9", "libopus", "-deadline realtime -cpu-used 6 -row-mt 1 -crf 20 -b:v 0"};
}

std::vector<std::string> ffmpeg_command(const Path& output, VideoFormat format, bool has_sound) {
    const Codecs codecs = codecs_of(format);
    // Without -xerror, a disk that fills at the very end goes unreported. Browsers want 4:2:0, which needs
    // even sides, and they guess at the colours unless they are told.
    std::string options = fmt::format(
        "ffmpeg -nostdin -loglevel error -xerror -y -f avi -i pipe:0"
        " -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:flags=area+accurate_rnd"
        " -pix_fmt yuv420p -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709"
        " -c:v {} {} -f {}",
        codecs.picture, codecs.tuning, name_of(format));
    // The board's sound has a DC part, which its amplifier drops.
    if (has_sound) options += fmt::format(" -af highpass=f=20 -ar 48000 -c:a {} -b:a 96k", codecs.sound);

    const auto words = split_words(options);
    std::vector<std::string> command(words.begin(), words.end());
    command.push_back("file:" + output.string());  // or a name could be taken for an option or a protocol
    return command;
}

UserError cannot_start(std::string_view video, std::error_code error) {
    return {video,
            error == std::errc::no_such_file_or_directory
                ? "needs ffmpeg, which is not on PATH"
                : "needs ffmpeg, which cannot be started: " + error.message(),
            "Install ffmpeg, or use .gif, which needs no other program."};
}

}  // namespace

FfmpegEncoder::FfmpegEncoder(const Path& draft, std::string name, VideoFormat format, const VideoShape& shape)
    : name_(std::move(name)),
      format_(format),
      shape_(shape),
      command_(ffmpeg_command(draft, format, shape.has_sound)) {
    start();
    add(std::vector<u32>(static_cast<std::size_t>(shape.width) * shape.height),
        std::vector<i16>(board::kSamplesPerFrame));
    finish();
    std::error_code error;
    if (std::filesystem::is_empty(draft, error)) fail({.output = "it wrote nothing"});
    passed_trial_ = true;
    start();
}

void FfmpegEncoder::start() {
    try {
        ffmpeg_.emplace(command_);
    } catch (const std::system_error& error) {
        throw cannot_start(name_, error.code());
    }
    send(avi_header(shape_));
}

void FfmpegEncoder::add(std::span<const u32> pixels, std::span<const i16> samples) {
    if (pixels.size() != static_cast<std::size_t>(shape_.width) * shape_.height)
        throw std::invalid_argument("a frame is not of the video's size");
    avi_frame(pixels, shape_.has_sound ? samples : std::span<const i16>(), chunks_);
    send(chunks_);
}

void FfmpegEncoder::send(ByteView bytes) {
    if (!ffmpeg_->write(bytes)) fail(ffmpeg_->wait());
}

void FfmpegEncoder::finish() {
    if (const ChildProcess::Ending ending = ffmpeg_->wait(); ending.status != 0) fail(ending);
}

void FfmpegEncoder::fail(const ChildProcess::Ending& ending) const {
    // POSIX lets a failure to start be told in this way too, as it is under qemu.
    constexpr int kNotFound = 127;
    if (ending.status == kNotFound && ending.output.empty())
        throw cannot_start(name_, std::make_error_code(std::errc::no_such_file_or_directory));
    // Its first complaint is the cause, and the rest follow from that.
    const std::string said = printable(trim(split(clean_text(bytes_of(ending.output)), '\n').front()));
    const std::string cause =
        said.empty() ? fmt::format("ffmpeg stopped with status {}", ending.status) : "ffmpeg failed: " + said;
    if (passed_trial_) throw UserError(name_, cause, "Check that the disk has room, or use .gif.");
    const Codecs codecs = codecs_of(format_);
    throw UserError(name_, cause,
                    fmt::format("Install an ffmpeg that has the encoders {} and {}, or use .gif.",
                                codecs.picture, codecs.sound));
}

}  // namespace waka::media
