#include "frontends/cli/run_outputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "debug/cpu_trace.hpp"
#include "expr/symbol_file.hpp"
#include "ghosts/explain.hpp"
#include "ghosts/ghost_line.hpp"
#include "ghosts/overlay/overlay.hpp"
#include "host/log.hpp"
#include "host/output_guard.hpp"
#include "media/png.hpp"
#include "media/wav.hpp"
#include "replay/script.hpp"
#include "replay/state_file.hpp"

namespace waka::cli {
namespace {

struct OutputFlag {
    const char* name;
    std::string RunOutputOptions::*path;
    const char* help;
};

constexpr auto kOutputFlags = std::to_array<OutputFlag>({
    {"--trace-frames", &RunOutputOptions::trace_frames, "A trace line for each frame"},
    {"--dump-ram", &RunOutputOptions::dump_ram,
     "3,088 bytes for each frame: 4000-47ff, 4c00-4fff, 5060-506f"},
    {"--trace-cpu", &RunOutputOptions::trace_cpu, "A line for each instruction"},
    {"--ghosts", &RunOutputOptions::ghosts, "A line of JSON about the ghosts for each frame"},
    {"--wav", &RunOutputOptions::wav, "The sound, unfiltered: mono, 16 bits, 96 kHz"},
    {"--save-state", &RunOutputOptions::save_state, "The machine after the last frame"},
    {"--screenshot", &RunOutputOptions::screenshot, "The last frame, as a 224x288 PNG"},
    {"--video", &RunOutputOptions::video,
     "The run as a .gif, or with sound as .mp4 or .webm, which need ffmpeg"},
});

}  // namespace

void RunOutputOptions::declare(Options& options) {
    for (const OutputFlag& flag : kOutputFlags) options.text(flag.name, "FILE", this->*flag.path, flag.help);
    options.number("--from", "FRAME", from, 0, replay::kMaxFrames, "Start the video at this frame");
    overlay.declare(options);
    options.number("--scale", "N", scale, 1, ghosts::kMaxOverlayScale,
                   "Make the screenshot and the video N times as large");
    options.list("--symbols", "FILE", symbols, "Names for --trace-cpu; may be repeated");
    options.footer("An output FILE of `-` is stdout, and then nothing else goes there.");
}

void RunOutputOptions::check() const {
    if ((overlay.is_on() || scale) && screenshot.empty() && video.empty()) {
        throw UserError(overlay.is_on() ? "--overlay" : "--scale",
                        "there is no screenshot or video to change",
                        "Add --screenshot FILE or --video FILE.");
    }
    if (from && video.empty()) throw UserError("--from", "there is no video to start", "Add --video FILE.");
    std::vector<NamedOutput> outputs;
    outputs.reserve(kOutputFlags.size());
    for (const OutputFlag& flag : kOutputFlags) outputs.push_back({flag.name, this->*flag.path});
    check_apart(outputs);
}

bool RunOutputOptions::uses_stdout() const {
    return std::ranges::any_of(kOutputFlags,
                               [&](const OutputFlag& flag) { return is_stdout(this->*flag.path); });
}

RunOutputs::RunOutputs(const RunOutputOptions& options, replay::Timeline& timeline, const roms::RomSet& set,
                       u64 frames)
    : options_(options), timeline_(timeline), machine_(timeline.machine()), set_(set), tracer_(machine_) {
    if (!options.wav.empty() && frames > media::kMaxWavFrames) {
        throw UserError("--wav", fmt::format("a WAV file holds at most {} frames", media::kMaxWavFrames),
                        "Split the run with --save-state and --load-state.");
    }
    for (const std::string& file : options.symbols) OutputGuard::note_input(file);
    const auto open = [](std::optional<OutputFile>& file, const std::string& path,
                         FileKind kind = FileKind::Other) {
        if (!path.empty()) file.emplace(path, kind);
    };
    open(trace_frames_, options.trace_frames, FileKind::Trace);
    open(dump_ram_, options.dump_ram);
    open(trace_cpu_, options.trace_cpu);
    open(ghosts_, options.ghosts);
    open(screenshot_, options.screenshot, FileKind::Picture);
    open(wav_, options.wav, FileKind::Sound);
    open(save_state_, options.save_state, FileKind::State);
    if (!options.video.empty()) open_video(frames);

    if (trace_cpu_)
        symbols_ = expr::symbols_for(set, std::vector<Path>(options.symbols.begin(), options.symbols.end()));
    if (wav_) wav_->write(media::wav_header(frames));
    choose_outputs(false);
    overlay_maker_.style = options.overlay.style();
    if (ghosts_ || options.overlay.is_on()) timeline_.watch_aims();
    // A pass-through in the first frame after a loaded state needs the frame before.
    if (machine_.state().frame > 0 && !machine_.state().in_frame)
        lab_.observe(machine_.state(), timeline_.aims());
}

void RunOutputs::open_video(u64 frames) {
    const u64 first = machine_.state().frame, last = first + frames - 1;
    if (const u64 from = options_.from.value_or(first); from < first || from > last) {
        throw UserError("--from", fmt::format("the run has no frame {}, only {} to {}", from, first, last),
                        from < first ? "Choose one of those; a loaded state keeps its frame numbers."
                                     : "Choose one of those, or run more --frames.");
    }
    // MP4 and WebM keep one colour for each 2x2 pixels.
    const bool is_gif = media::video_format_of(options_.video) == media::VideoFormat::Gif;
    video_scale_ = static_cast<int>(options_.scale.value_or(is_gif ? 1 : 2));
    video_.emplace(options_.video,
                   media::VideoShape{.width = board::Picture::kWidth * video_scale_,
                                     .height = board::Picture::kHeight * video_scale_,
                                     .has_sound = true},
                   machine_.roms().turn());
}

/// Whether the next frame belongs in the video.
bool RunOutputs::is_filming() const { return video_ && machine_.state().frame >= options_.from.value_or(0); }

void RunOutputs::choose_outputs(bool is_last) {
    machine_.set_outputs(
        {.picture = trace_frames_ || is_filming() || is_last, .sound = wav_ || is_filming()});
}

bool RunOutputs::run_frame(bool is_last) {
    const bool filming = is_filming();
    if (is_last || filming) choose_outputs(is_last);
    const bool watchdog_reset = trace_cpu_ ? run_frame_tracing_cpu() : timeline_.run_frame();

    if (trace_frames_) trace_frames_->write(tracer_.trace(machine_).line() + '\n');
    if (dump_ram_) dump_ram_->write(machine_.state().dump_ram());
    if (wav_) wav_->write(media::wav_frame(machine_.samples()));
    if (ghosts_ || options_.overlay.is_on()) lab_.observe(machine_.state(), timeline_.aims());
    if (ghosts_) ghosts_->write(ghosts::ghost_line(lab_.watcher()));
    if (filming) video_->add(draw(video_scale_), machine_.samples());
    return watchdog_reset;
}

bool RunOutputs::run_frame_tracing_cpu() {
    const bool watchdog_reset = timeline_.begin_frame();
    do {
        trace_cpu_->write(debug::cpu_trace_line(machine_, symbols_));
    } while (!timeline_.step().ended_frame);
    return watchdog_reset;
}

std::string RunOutputs::finish() {
    if (screenshot_) {
        const int scale = static_cast<int>(options_.scale.value_or(1));
        screenshot_->write(media::encode_png(
            media::from_argb(draw(scale), board::Picture::kWidth * scale, machine_.roms().turn())));
    }
    if (save_state_) save_state_->write(replay::encode_state(machine_.state(), set_));
    if (video_) video_->finish();
    for (auto* file : {&trace_frames_, &dump_ram_, &trace_cpu_, &ghosts_, &screenshot_, &wav_}) {
        if (*file) (*file)->commit();
    }
    if (save_state_) save_state_->commit(OutputFile::Sync::Yes);
    if (const auto caveat = ghosts::caveat(lab_); caveat && lab_.ever_in_play()) log::warn("{}", *caveat);
    return tracer_.trace(machine_).line();
}

/// The frame that has just run, for the screenshot and the video.
std::span<const u32> RunOutputs::draw(int scale) {
    pixels_.resize(board::Picture::kWidth * scale * board::Picture::kHeight * scale);
    if (options_.overlay.is_on()) {
        const ghosts::Overlay overlay = overlay_maker_.make(timeline_, lab_);
        ghosts::draw_overlay(machine_.picture(), overlay, scale, pixels_);
    } else {
        ghosts::draw_enlarged(machine_.picture(), scale, pixels_);
    }
    return pixels_;
}

}  // namespace waka::cli
