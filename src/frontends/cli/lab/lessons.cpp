#include <fmt/format.h>

#include <memory>

#include "frontends/cli/lab/pictures.hpp"
#include "frontends/cli/lab/subcommands.hpp"
#include "frontends/cli/machine_options.hpp"
#include "host/output_guard.hpp"
#include "host/program.hpp"
#include "host/signals.hpp"
#include "lab/overlay_maker.hpp"
#include "lab/playback.hpp"

#if !WAKA_HEADLESS
#include "frontends/player/play.hpp"
#endif

namespace waka::cli {
namespace {

struct LessonOptions {
    std::string name, output;
    MachineOptions machine;
    PictureOptions pictures;

    [[nodiscard]] bool has_pictures() const {
        return !pictures.screenshot.empty() || !pictures.video.empty();
    }
};

/// Plays it as the window does. The screenshot is of its last pause.
bool film_lesson(const lab::Lesson& lesson, const board::Machine& power_on, LabPictures& pictures) {
    static constexpr std::array<i16, board::kSamplesPerFrame> kSilence{};
    replay::Timeline timeline(power_on, lesson.recording.inputs);
    board::Machine& machine = timeline.machine();
    machine.set_outputs({.picture = true, .sound = pictures.films()});
    lab::Playback playback(lesson);
    lab::OverlayMaker maker;
    ghosts::Lab seen;
    std::pair<board::Picture, ghosts::Overlay> screenshot;
    while (!playback.has_ended(timeline.state().frame)) {
        if (InterruptGuard::signal() != 0) return false;
        const u64 frames = playback.frames_due(timeline.state().frame);
        for (u64 i = 0; i < frames; ++i) {
            timeline.run_frame();
            seen.observe(timeline.state(), timeline.aims());
        }
        playback.arrive_at(timeline.state().frame);
        if (frames > 1) continue;  // the sprites have yet to follow a cut
        maker.style = playback.step().style;
        ghosts::Overlay overlay = maker.make(timeline, seen);
        overlay.magnified = playback.magnified(timeline.state().frame);
        if (pictures.films())
            pictures.add_frame(machine.picture(), overlay, frames > 0 ? machine.samples() : kSilence);
        if (playback.is_pausing()) screenshot = {machine.picture(), std::move(overlay)};
    }
    pictures.finish(screenshot.first, screenshot.second);
    return true;
}

int write_lesson(const LessonOptions& options, const lab::Lesson& lesson, const board::Machine& power_on) {
    const InterruptGuard interrupt;
    std::optional<OutputFile> recording;
    if (!options.output.empty()) recording.emplace(options.output, FileKind::Script);
    LabPictures pictures(options.pictures, true);
    if (options.has_pictures() && !film_lesson(lesson, power_on, pictures))
        return exit_status_for_signal(InterruptGuard::signal());
    if (recording) {
        recording->write(lab::recording_text(lesson));
        recording->commit();
    }
    if (!is_stdout(options.output) && !is_stdout(options.pictures.screenshot))
        fmt::print("{}", lab::text_of(lesson));
    return kExitSuccess;
}

int open_lesson([[maybe_unused]] replay::Launch launch, [[maybe_unused]] const LessonOptions& options,
                [[maybe_unused]] lab::Lesson lesson) {
#if WAKA_HEADLESS
    throw UserError("waka lab lesson", "this is a headless build, which has no window",
                    "Add --output FILE or --video FILE.");
#else
    close_own_console();
    player::play_lesson(std::move(launch), {options.machine.parsed()}, std::move(lesson));
    return kExitSuccess;
#endif
}

int give_lesson(const LessonOptions& options) {
    const lab::Topic& topic = lab::topic_named(options.name);
    if (const replay::LaunchOptions asked = options.machine.parsed();
        !asked.input.empty() || !asked.state.empty()) {
        throw UserError(asked.input.empty() ? "--load-state" : "--input",
                        "a lesson starts its own game, from power-on", "Leave it out.");
    }
    check_apart(std::vector<NamedOutput>{{"--output", options.output},
                                         {"--screenshot", options.pictures.screenshot},
                                         {"--video", options.pictures.video}});
    replay::Launch launch = options.machine.launch();
    if (launch.cheats_on != replay::SetCheats{})
        throw UserError("--cheat", "would make a lesson show what the program does not do", "Leave it out.");
    if (launch.level > 1) throw UserError("--level", "a lesson chooses its own level", "Leave it out.");
    lab::Lesson lesson;
    try {
        lesson = lab::make_lesson(topic, launch.machine, launch.set);
    } catch (const lab::CannotShow& reason) {
        fmt::print(is_stdout(options.output) ? stderr : stdout, "{}\n", reason.what());
        return kExitFailure;
    }
    if (options.output.empty() && !options.has_pictures() && !options.pictures.scale)
        return open_lesson(std::move(launch), options, std::move(lesson));
    return write_lesson(options, lesson, launch.machine);
}

}  // namespace

Handler declare_lessons(Options& /*options*/) {
    return [] {
        for (const lab::Topic& topic : lab::all_topics()) fmt::print("{:<14} {}\n", topic.name, topic.title);
        return kExitSuccess;
    };
}

Handler declare_lesson(Options& options) {
    const auto chosen = std::make_shared<LessonOptions>();
    options.text("NAME", "NAME", chosen->name, "One that `waka lab lessons` lists", Presence::Required);
    options.text("--output", "FILE", chosen->output, "Write it as a recording, and print its text");
    chosen->pictures.declare(options, "Write its last pause as a PNG", "Write it as a .gif, .mp4 or .webm");
    chosen->machine.declare(options);
    options.footer(
        "With no file to write, it opens in the window. If the program cannot show it, waka says why and "
        "exits with 1.");
    return [chosen] { return give_lesson(*chosen); };
}

}  // namespace waka::cli
