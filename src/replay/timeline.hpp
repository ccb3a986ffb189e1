#pragma once

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "replay/lead_in.hpp"
#include "replay/snapshots.hpp"

namespace waka::replay {

/// A run: a machine, the log of all that is done to it, and snapshots from which any moment is reached by
/// replaying. Scripts, rewind, run-ahead, recordings and stepping backwards are all this one mechanism.
class Timeline {
public:
    /// Without snapshots, memory stays flat and going back replays from the origin. With them the ghosts'
    /// aims are watched too.
    enum class Snapshots : bool { Off, On };

    /// Starts where `machine` is. `inputs` are in order of frame; those already past are ignored.
    /// `lead_in` is for a machine in mid-frame.
    explicit Timeline(board::Machine machine, std::vector<Input> inputs = {},
                      Snapshots snapshots = Snapshots::On, std::optional<LeadIn> lead_in = {});

    /// Use this to look and to choose outputs. Run or change the machine only through the timeline.
    [[nodiscard]] board::Machine& machine() { return machine_; }
    [[nodiscard]] const board::Machine& machine() const { return machine_; }
    [[nodiscard]] const board::State& state() const { return machine_.state(); }

    [[nodiscard]] const board::State& origin() const { return snapshots_.origin(); }
    [[nodiscard]] const std::optional<LeadIn>& origin_lead_in() const { return origin_lead_in_; }
    /// For a state that is saved now. Nothing between frames, where none is needed, or without snapshots.
    [[nodiscard]] std::optional<LeadIn> lead_in() const;
    [[nodiscard]] Moment now() const { return Moment::of(state()); }
    [[nodiscard]] Moment earliest() const { return Moment::of(origin()); }
    /// The latest frame start that this future has reached.
    [[nodiscard]] u64 furthest_frame() const { return furthest_frame_; }

    [[nodiscard]] const Alterations& alterations() const { return alterations_; }
    /// A board at power-on, with the ROMs that this run started on.
    [[nodiscard]] board::Machine power_on() const { return {original_roms_, state().timing, state().dsw}; }
    /// A new run from a saved moment. What has been altered stays so.
    [[nodiscard]] Timeline restarted_at(const board::State& start,
                                        const std::optional<LeadIn>& lead_in) const;
    /// This run again from its origin, on another build and with those inputs. It keeps the edits that were
    /// made between frames, but for those to the ROMs.
    [[nodiscard]] Timeline rerun_on(std::shared_ptr<const board::Roms> roms, std::vector<Input> inputs) const;

    /// For a run without snapshots, before its first frame.
    void watch_aims();

    /// As of the last frame's end, if they are watched.
    [[nodiscard]] const std::optional<ghosts::Aims>& aims() const { return aims_; }

    /// An arrangement that does not fit the game throws a UserError. After this it is passed over instead.
    void go_on_after_refusals() { throws_refusals_ = false; }

    /// The messages of those that were passed over since the last call.
    [[nodiscard]] std::vector<std::string> take_refusals() { return std::exchange(refusals_, {}); }

    /// As the Machine's, with the logged inputs and edits applied on the way.
    bool begin_frame();
    bool run_frame();
    const board::Step& step();
    bool run_to_mark(board::Marks& marks);

    /// Goes to the first moment that is not before `target`, in either direction, but no earlier than
    /// `earliest`. The picture is that moment's. The future is kept, so running on repeats it.
    void seek(Moment target);

    /// The picture `frames` from now if no more is done than the log holds. The timeline stays where it is.
    const board::Picture& look_ahead(int frames);

    /// Logs a change for the next frame's start, after those that are there already.
    void input(const Change& change);

    /// The same for the buttons, logging only a change.
    void hold(board::Buttons buttons);

    /// Acts now, and so starts a new future: later edits are dropped, while later inputs still come.
    void edit(std::span<const Change> changes);
    void edit(const Change& change) { edit({&change, 1}); }

    /// An edit, which in mid-frame waits for the frame's end. Throws a UserError if it does not fit the game.
    void arrange(const ghosts::Arrangement& arrangement, std::string_view place);

    /// Drops every input and edit that has not happened yet, as when a player takes over.
    void forget_future();

    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }
    [[nodiscard]] bool has_future_inputs() const { return next_input_ < inputs_.size(); }
    [[nodiscard]] std::size_t snapshot_count() const { return snapshots_.size(); }
    /// Replayed ones included: what seeking has cost.
    [[nodiscard]] u64 frames_run() const { return frames_run_; }

private:
    [[nodiscard]] u64 next_frame_start() const { return replay::next_frame_start(state()); }
    void restore(const Snapshot& snapshot);
    /// False if it was refused.
    bool apply(const Change& change);
    /// True if that changed the program.
    bool install_alterations();
    void install_if_altered();
    void renew_scatter_if_held();
    void apply_due_edits();
    void arrive_at_frame_end();
    void drop_later_history();

    board::Machine machine_;
    bool takes_snapshots_;
    bool throws_refusals_ = true;
    std::optional<ghosts::Aims> aims_;
    Alterations alterations_;
    bool is_altered_ = false;  // since the machine was last given them
    std::shared_ptr<const board::Roms> original_roms_;
    std::deque<std::shared_ptr<const board::Roms>>
        edited_roms_;  // the last few, since replays cross the same edits
    std::vector<std::string> refusals_;
    std::vector<Input> inputs_;
    std::vector<Edit> edits_;
    std::size_t next_input_ = 0;
    std::size_t next_edit_ = 0;
    /// The origin, then frame ends as they were before any edit there.
    SnapshotStore snapshots_;
    std::optional<LeadIn> origin_lead_in_;
    board::State frame_start_;  // the latest of those moments
    u64 frames_run_ = 0;
    u64 furthest_frame_;
    std::optional<board::Machine> scout_;  // for look_ahead, so that this machine's sound and picture go on
};

}  // namespace waka::replay
