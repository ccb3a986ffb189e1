#pragma once

#include "automation/program.hpp"
#include "automation/recorder.hpp"
#include "ghosts/watcher.hpp"
#include "replay/state_file.hpp"

namespace waka::automation {

/// A machine that a program drives: it only goes forward, records what is done to it, and is cheap to clone.
///
/// A script cannot hold a change to a register or in mid-frame, so after one the recording starts afresh from
/// a state. So it does after a load, and when it is full.
class Driver {
public:
    Driver(std::shared_ptr<const Program> program, board::Machine machine);

    [[nodiscard]] const Program& program() const { return *program_; }
    [[nodiscard]] const board::Machine& machine() const { return machine_; }
    [[nodiscard]] const board::State& state() const { return machine_.state(); }
    [[nodiscard]] const Recorder& recorder() const { return recorder_; }
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// The machine's. The picture must be on.
    const board::Picture& picture() { return machine_.picture(); }
    board::CellMask take_changed_cells() { return machine_.take_changed_cells(); }

    /// A copy with those outputs, which show the last frame, and with no watch on the ghosts.
    [[nodiscard]] Driver copy_with(board::Outputs outputs) const;

    void add_symbols(const Path& file);

    /// From the last frame's end on. It slows the run.
    void watch_ghosts();
    /// Null unless they are watched.
    [[nodiscard]] const ghosts::Watcher* ghosts() const { return ghosts_ ? &ghosts_->watcher : nullptr; }

    /// Acts at once.
    void hold(board::Buttons buttons);
    void poke(u16 address, u8 data);
    void set_registers(const z80::Registers& registers);
    /// Throws a UserError, blaming `place`, in mid-frame or if it does not fit the game.
    void arrange(const ghosts::Arrangement& arrangement, std::string_view place);

    /// Both are true if the frame began with a watchdog reset. A frame that is skipped is not drawn.
    bool run_frame();
    bool skip_frame();
    const board::Step& step();

    /// Runs until the instruction at `address` is next, but to no more than `frames` frame ends.
    bool run_to(u16 address, u64 frames);

    /// As `replay::start_game`. Where that fails this throws a UserError that blames `place`, and has changed
    /// nothing.
    void start_game(int level, std::string_view place);

    [[nodiscard]] Bytes save_state() const;
    /// Throws a UserError that blames `place`, and then has changed nothing.
    void load_state(ByteView bytes, std::string_view place);

private:
    friend Bytes pack(const Driver& driver);
    friend Driver unpack(ByteView bytes, std::string_view place);

    struct Ghosts {
        ghosts::Aims aims;
        ghosts::Watcher watcher;
    };

    void prepare_frame();
    bool begin_frame();
    void end_frame();
    void restart_watcher();
    void show_ghosts();
    void redo_last_frame();
    /// For a change that has just been made.
    void note(const replay::Change& change);
    void add_to_lead_in(const replay::Change& change);
    void restart_recording();
    [[nodiscard]] std::optional<replay::LeadIn> lead_in_if_mid_frame() const;

    std::shared_ptr<const Program> program_;
    board::Machine machine_;
    Recorder recorder_;
    /// Of the frame under way, or between frames of the last one, where that is known.
    std::optional<replay::LeadIn> lead_in_;
    std::optional<Ghosts> ghosts_;
    std::optional<std::string> state_warning_;
    bool holds_scatter_ = false;
};

/// As `replay::launch`, for flags that name no script, state, cheat or level. `heading` may hold patches.
Driver power_on(const replay::LaunchOptions& flags, replay::Script heading, board::Outputs outputs);

}  // namespace waka::automation
