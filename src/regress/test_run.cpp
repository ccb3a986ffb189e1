#include "regress/test_run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>

#include "base/crc32.hpp"
#include "host/log.hpp"
#include "media/png.hpp"
#include "regress/checks/kinds.hpp"
#include "regress/plan.hpp"
#include "regress/reports/coverage_report.hpp"
#include "regress/review.hpp"
#include "regress/routine_call.hpp"
#include "regress/vital_signs.hpp"
#include "replay/fault_watch.hpp"
#include "replay/recording.hpp"

namespace waka::regress {
namespace {

void take_warnings(const std::vector<std::string>& warnings, const Settings& settings, Result& result) {
    if (settings.strict && !warnings.empty())
        throw std::runtime_error(fmt::to_string(fmt::join(warnings, "\n")));
    result.warnings.insert(result.warnings.end(), warnings.begin(), warnings.end());
}

class TestRun {
public:
    TestRun(const TestFile& test, SuiteContext& suite, Result& result)
        : test_(test),
          suite_(suite),
          result_(result),
          plan_(test, suite.settings, suite.fixtures),
          timeline_(plan_.fixture->launch.timeline(replay::Timeline::Snapshots::Off,
                                                   std::move(plan_.script.inputs))),
          frame_end_(timeline_.machine()) {
        result.warnings = plan_.warnings;
        take_warnings(review(test, plan_.fixture->symbols, plan_.frames), suite.settings, result);
        for (const Expectation& expectation : test.expectations) add_watch(expectation);
        for (const RoutineCall& call : test.calls)
            watches_ghosts_ |= calls_.emplace_back(test, call, plan_.fixture->symbols).uses_ghosts();
        if (suite.settings.coverage != nullptr) {
            usage_ = std::make_unique<debug::Usage>();
            marks_.start_tally();
        }
        std::ranges::stable_sort(waiting_, {}, [](const Watch& watch) { return watch.frames.first; });
        std::ranges::reverse(waiting_);
    }

    void run() {
        const board::State& state = timeline_.state();
        VitalSigns vital_signs(test_, plan_.fixture->launch.set, state,
                               [this](Failure& failure) { locate(failure, 0); });
        // A pass-through in the first frame after a state needs the frame before.
        if (state.frame > 0 && !state.in_frame) frame_end_.watcher.observe(state, timeline_.aims());
        replay::FaultWatch faults;
        for (u64 frame = plan_.frames.first; frame <= plan_.frames.last; ++frame) {
            vital_signs.observe(timeline_.machine(), run_frame(frame));
            faults.observe(timeline_.machine());
            judge_frame(frame);
            if (frame % kFramesPerReport == kFramesPerReport - 1) report_progress();
        }
        for (const PreparedCall& call : calls_) {
            if (auto failure = call.run(timeline_.machine(), frame_end_.watcher, usage_.get()))
                fail(std::move(*failure), call.line());
            if (suite_.stop) report_progress();
        }
        if (usage_) {
            usage_->add(marks_.tally(), timeline_.machine());
            suite_.settings.coverage->add(plan_.fixture, plan_.symbol_files, *usage_);
        }
        faults.finish(timeline_.machine());
        for (std::string& warning : faults.take_warnings()) result_.warnings.push_back(std::move(warning));

        const std::vector<Failure> ills = vital_signs.finish();
        result_.failures.insert(result_.failures.begin(), ills.begin(), ills.end());
        if (ills.empty() && vital_signs.is_idle()) {
            result_.warnings.emplace_back(
                "the program changes neither the RAM nor the latch; if that is meant, add `must_boot = "
                "false`");
        }
        if (!ills.empty() && !result_.updates.empty()) {
            result_.updates.clear();
            result_.warnings.emplace_back(
                "its golden files are not updated, since the program does not run properly");
        }
        // What the loader said about the set may explain a failure, but is noise beside a pass.
        if (!result_.failures.empty()) {
            const std::vector<std::string>& warnings = plan_.fixture->launch.set.warnings;
            result_.warnings.insert(result_.warnings.end(), warnings.begin(), warnings.end());
        }
        std::ranges::stable_sort(result_.failures, {}, &Failure::frame);
    }

private:
    static constexpr u64 kFramesPerReport = 256;

    struct Watch {
        std::unique_ptr<Check> check;
        FrameRange frames;
        std::size_t line;
    };

    void add_watch(const Expectation& expectation) {
        const FrameRange frames = plan_.frames_of(expectation);
        auto check =
            find_kind(expectation.kind)
                ->make({test_, expectation, frames, plan_.fixture->symbols, suite_.settings, result_});
        watches_ghosts_ = watches_ghosts_ || check->needs().ghosts;
        if (check->needs().aims) timeline_.watch_aims();
        check->mark_steps(marks_, timeline_.machine());
        if (check->needs().earlier_steps) early_steppers_.push_back(check.get());
        waiting_.push_back({std::move(check), frames, expectation.line});
    }

    /// True if it began with a watchdog reset.
    bool run_frame(u64 frame) {
        for (; !waiting_.empty() && waiting_.back().frames.first == frame; waiting_.pop_back()) {
            std::erase(early_steppers_, waiting_.back().check.get());
            active_.push_back(std::move(waiting_.back()));
        }
        board::Outputs outputs;
        steppers_.clear();
        for (const Watch& watch : active_) {
            const Needs needs = watch.check->needs();
            outputs = {outputs.picture || needs.picture, outputs.sound || needs.sound};
            if (needs.steps) steppers_.push_back(watch.check.get());
        }
        timeline_.machine().set_outputs(outputs);
        return steppers_.empty() && early_steppers_.empty() && !usage_ ? timeline_.run_frame()
                                                                       : step_through_frame();
    }

    bool step_through_frame() {
        const bool watchdog_reset = timeline_.begin_frame();
        while (timeline_.state().in_frame) {
            if (!timeline_.machine().sleeps_to_frame_end()) show_step();
            if (!timeline_.state().in_frame) break;
            if (timeline_.machine().sleeps_to_frame_end() || timeline_.run_to_mark(marks_))
                timeline_.run_frame();
        }
        return watchdog_reset;
    }

    void show_step() {
        if (!timeline_.state().cpu.halted && !timeline_.machine().interrupt_is_next()) {
            for (Check* check : steppers_) check->before_instruction(frame_end_);
        }
        const board::Step& step = timeline_.step();
        if (usage_) usage_->note(step, timeline_.machine());
        for (Check* check : steppers_) check->observe_step(step, timeline_.machine());
        for (Check* check : early_steppers_) check->observe_earlier_step(step, timeline_.machine());
    }

    void judge_frame(u64 frame) {
        if (watches_ghosts_) frame_end_.watcher.observe(timeline_.state(), timeline_.aims());
        for (Watch& watch : active_) {
            std::optional<Failure> failure = watch.check->observe_frame(frame_end_);
            if (failure || frame == watch.frames.last) watch.check.reset();
            if (failure) fail(std::move(*failure), watch.line);
        }
        std::erase_if(active_, [](const Watch& watch) { return watch.check == nullptr; });
    }

    void report_progress() {
        suite_.frames_run += kFramesPerReport;
        if (suite_.stop) throw std::runtime_error("interrupted");
    }

    void fail(Failure failure, std::size_t line) {
        locate(failure, line);
        if (!failure.comparison.empty() && !suite_.settings.failure_folder.empty()) save_comparison(failure);
        if (!suite_.settings.keep_pictures) failure.comparison = Bytes();
        result_.failures.push_back(std::move(failure));
    }

    /// Ties a failure to the frame that has just ended.
    void locate(Failure& failure, std::size_t line) {
        failure.place = test_.place(line);
        failure.frame = frame_end_.number();
        failure.debug_command =
            debug_command(plan_.options, plan_.fixture->launch.set, plan_.symbol_files, failure.frame);
        if (suite_.settings.keep_pictures && failure.comparison.empty()) {
            failure.screenshot = media::encode_png(media::to_image(timeline_.machine().picture()));
        }
        if (suite_.settings.saves_first_failure && !std::exchange(has_saved_run_, true)) save_run(failure);
    }

    [[nodiscard]] Path file_for(const Failure& failure, std::string_view ending) const {
        // The checksum tells apart tests of the same name in different folders.
        return suite_.settings.failure_folder / fmt::format("{}-frame{}-{:08x}{}", test_.path.stem().string(),
                                                            failure.frame, crc32_of(bytes_of(failure.place)),
                                                            ending);
    }

    void save_run(Failure& failure) {
        const Path screenshot = file_for(failure, "-screen.png"), recording = file_for(failure, ".input");
        try {
            make_folders(suite_.settings.failure_folder);
            media::write_png(screenshot, media::to_image(timeline_.machine().picture()));
            failure.screenshot_file = screenshot;
            replay::write_recording(recording, timeline_, plan_.fixture->launch.set);
            failure.recording_file = recording;
        } catch (const UserError& error) {
            result_.warnings.emplace_back(error.what());
        }
    }

    void save_comparison(Failure& failure) const {
        const Path file = file_for(failure, ".png");
        try {
            make_folders(file.parent_path());
            OutputFile output(file, FileKind::Picture);  // not worth a wait for the disk
            output.write(failure.comparison);
            output.commit();
            failure.comparison_file = file;
        } catch (const UserError& error) {
            result_.warnings.emplace_back(error.what());
        }
    }

    const TestFile& test_;
    SuiteContext& suite_;
    Result& result_;
    Plan plan_;
    replay::Timeline timeline_;
    FrameEnd frame_end_;
    board::Marks marks_;          // the steps that some check needs
    std::vector<Watch> waiting_;  // the next to start is last
    std::vector<Watch> active_;
    std::vector<Check*> steppers_, early_steppers_;
    std::vector<PreparedCall> calls_;
    std::unique_ptr<debug::Usage> usage_;  // if coverage is wanted
    bool watches_ghosts_ = false, has_saved_run_ = false;
};

void run_or_skip(const TestFile& test, SuiteContext& suite, Result& result) {
    try {
        TestRun(test, suite, result).run();
        if (!result.failures.empty()) result.status = Result::Status::Failed;
    } catch (const roms::SetNotFound& error) {
        result.status = Result::Status::Skipped;
        result.reason = fmt::format("the set {} was not found", error.name);
        log::debug("{}", error.what());
        take_warnings(review_without_set(test), suite.settings, result);
    }
}

}  // namespace

Result run_test(const TestFile& test, SuiteContext& suite) {
    const auto start = std::chrono::steady_clock::now();
    Result result{.path = test.path, .name = test.name};
    try {
        run_or_skip(test, suite, result);
    } catch (const std::exception& error) {
        const bool names_test = std::string_view(error.what()).starts_with(test.path.string());
        result.status = Result::Status::Broken;
        result.reason = names_test ? error.what() : fmt::format("{}: {}", test.path.string(), error.what());
        result.updates.clear();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

Result run_test(const Path& file, SuiteContext& suite) {
    try {
        return run_test(read_test_file(file), suite);
    } catch (const std::exception& error) {
        return {.path = file,
                .name = file.stem().string(),
                .status = Result::Status::Broken,
                .reason = error.what()};
    }
}

}  // namespace waka::regress
