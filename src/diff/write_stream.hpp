#pragma once

#include <functional>
#include <optional>

#include "debug/handler_watch.hpp"
#include "expr/symbols.hpp"
#include "replay/timeline.hpp"

namespace waka::diff {

/// Whose writes are compared.
enum class Writer : u8 { Any, Handler, MainProgram };

/// The writes that a comparison leaves out.
struct WriteFilter {
    struct Range {
        u16 first, last;
    };

    std::vector<Range> addresses;  // without their mirrors
    bool pushes = false;           // of calls and interrupts too

    /// From `ADDR` or `ADDR..END`, each an expression. Throws a UserError.
    void ignore(std::string_view range, const board::Machine& machine, const expr::Symbols& symbols);
};

/// One of the two runs, taken a write at a time.
class WriteStream {
public:
    /// To memory or to a port.
    struct Write {
        bool to_port;
        u16 address;
        u8 data;

        bool operator==(const Write&) const = default;
    };

    /// How many frames to wait for a write that the other side has made already.
    static constexpr u64 kPatience = 60;

    WriteStream(replay::Timeline timeline, expr::Symbols symbols, WriteFilter filter);

    /// A copy of a stream that has not begun, without the writes of anyone else.
    [[nodiscard]] WriteStream only(Writer writer) const;
    [[nodiscard]] Writer writer() const { return writer_; }

    void begin_frame();

    /// Nothing once the frame has no more.
    std::optional<Write> next();

    /// The same, going on into later frames, up to `last_frame`.
    std::optional<Write> next_until(u64 last_frame);

    [[nodiscard]] const std::optional<Write>& latest() const { return latest_; }
    [[nodiscard]] u64 frame() const { return timeline_.state().shown_frame(); }
    [[nodiscard]] u64 clock() const { return timeline_.state().clock; }

    /// What `next` last returned, with the code that led to it, a line each.
    [[nodiscard]] std::vector<std::string> describe() const;

private:
    [[nodiscard]] std::optional<Write> write_of(const board::Access& access) const;
    bool take_step();
    void list_code(std::size_t end, std::vector<std::string>& lines) const;

    replay::Timeline timeline_;
    expr::Symbols symbols_;
    WriteFilter filter_;
    Writer writer_ = Writer::Any;
    debug::HandlerWatch handler_;
    board::Step step_;
    Writer stepper_ = Writer::MainProgram;  // who took `step_`
    std::size_t next_access_ = 0;
    std::optional<Write> latest_;
    std::vector<u16> executed_;     // the instructions of this frame, and the last few before it
    std::size_t search_start_ = 0;  // where in `executed_` the latest `next` began
};

/// Runs both until their writes differ in address, data or number within a frame, and then returns true.
/// When in the frame a write happens does not count. `on_frame` is told how many frames have matched.
bool run_until_writes_differ(WriteStream& a, WriteStream& b, u64 frames,
                             const std::function<void(u64)>& on_frame);

/// The same, but only the order of the writes counts, not their frames. A side that is behind as the last
/// frame ends must still make the other's next write, within `kPatience` frames.
/// An interrupt may land anywhere among the main program's writes, so each has an order of its own.
bool run_until_order_differs(WriteStream& a, WriteStream& b, u64 frames,
                             const std::function<void(u64)>& on_frame);

}  // namespace waka::diff
