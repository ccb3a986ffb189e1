#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "debug/commands/commands.hpp"

namespace waka::debug {

constexpr std::size_t kMostTranscriptLines = 5000;

struct TranscriptLine {
    enum class Kind : u8 { Command, Answer, Error };
    Kind kind;
    std::string text;
};

/// The machine as the windows show it. It is a copy, so looking cannot change the run, and it holds still
/// while the engine searches the past.
struct MachineView {
    board::Machine machine;
    board::State before;  // the last moment that was shown before this one, for marking changes
    board::Picture picture;
    ghosts::Watcher watcher;
    std::optional<ghosts::Overlay> overlay;  // only while it is on
    std::vector<Call> calls;
    std::vector<HardwareWrite> writes;
    std::shared_ptr<const CodeMap> code = std::make_shared<CodeMap>();
    std::vector<board::Poke> frozen;
    u64 revision = 0;
};

/// What the windows of a debugger share, on the desktop or in a browser. They look at `view`, and act by
/// commands, which wait for the next `tick`.
class Session {
public:
    explicit Session(Engine& engine);

    /// Takes up the breakpoints and watches of the notes.
    void resume() { show(resume_notes(engine_)); }
    /// Call on taking the machine over. If the keys are not in charge, they become so when they change.
    void attach(board::Buttons keys, bool keys_in_charge);

    void request(std::string command) { requests_.push_back(std::move(command)); }
    void request_pause() { pause_requested_ = true; }
    void request_seek(u64 frame) { seek_ = frame; }
    void toggle_breakpoint(u16 address);

    /// Its lines run at full speed, each when the last has ended, until a mistake or a pause.
    /// A mistake's message starts with its line's entry in `places`.
    void run_script(const std::vector<std::string>& lines, const std::vector<std::string>& places = {});

    /// The mistake that ended the script, or nothing.
    [[nodiscard]] const std::string& script_error() const { return script_error_; }

    [[nodiscard]] bool script_failed_assertion() const { return script_failed_assertion_; }

    struct Ports {
        std::function<board::Buttons()> keys;
        std::function<void(std::span<const i16, board::kSamplesPerFrame>)> sound;
    };

    /// One frame's time has passed.
    void tick(const Ports& ports);
    void pause();

    /// What a user typed for an address, read as at the prompt. A mistake goes to the transcript.
    std::optional<u16> address_of(std::string_view text);
    void say(TranscriptLine::Kind kind, std::string_view text);

    /// In the transcript and the log.
    void warn(const std::vector<std::string>& warnings);

    [[nodiscard]] const MachineView& view() const { return view_; }
    [[nodiscard]] const board::Machine& machine() const { return view_.machine; }
    [[nodiscard]] const board::State& state() const { return view_.machine.state(); }
    [[nodiscard]] const expr::Symbols& symbols() const { return engine_.symbols(); }
    [[nodiscard]] Engine& engine() { return engine_; }
    [[nodiscard]] const std::deque<TranscriptLine>& transcript() const { return transcript_; }
    [[nodiscard]] u64 lines_said() const { return lines_said_; }
    [[nodiscard]] bool wants_to_quit() const { return quit_; }

    /// As it was worded then: the breakpoint may since have gone. Empty before the first stop.
    [[nodiscard]] const std::string& stop_reason() const { return stop_reason_; }

    /// The first breakpoint of that kind that covers an address, or null.
    [[nodiscard]] const Breakpoint* breakpoint_at(u16 address, Breakpoint::Kind kind) const;

    /// If it is set, it is given what each slice of a job has come to, in place of the transcript.
    std::function<void(const std::optional<JobResult>&)> on_advance;

    bool overlay = false;
    bool fast = false;
    std::size_t chosen_call = 0;  // whose locals are shown, as the backtrace counts

    // What one window asks of another, which takes it.
    std::optional<u16> code_to_show, memory_to_show;
    std::optional<std::string> watch_to_add;
    std::optional<int> sprite_to_outline;

private:
    struct ScriptLine {
        std::string command, place;
    };

    /// `scripted` says whether a mistake is the script's.
    void execute(const std::string& command, bool scripted = false, std::string_view place = "error");
    void show(const Reply& reply, bool scripted = false);
    void work(const Ports& ports, bool hurried);
    void steer(board::Buttons keys);
    void update_view();

    Engine& engine_;
    MachineView view_;
    std::deque<TranscriptLine> transcript_;
    u64 lines_said_ = 0;
    std::string stop_reason_;

    std::vector<std::string> requests_;
    std::deque<ScriptLine> script_;
    std::string script_error_;
    std::optional<u64> seek_;
    u64 ticks_ = 0;
    bool script_failed_assertion_ = false;
    bool pause_requested_ = false;
    bool job_is_scripted_ = false;
    bool view_is_old_ = true;
    bool quit_ = false;

    board::Buttons keys_ = 0;
    bool keys_in_charge_ = false;
};

}  // namespace waka::debug
