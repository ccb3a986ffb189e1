#pragma once

#include <optional>

#include "board/marks.hpp"
#include "expr/symbols.hpp"
#include "ghosts/watcher.hpp"
#include "media/frame_trace.hpp"
#include "regress/result.hpp"
#include "regress/test_file.hpp"

namespace waka::regress {

class SuiteCoverage;

/// How tests are run. None of it changes what the machine does.
struct Settings {
    std::vector<Path> folders;  // where to look a set's name up
    bool update = false;
    bool strict = false;               // a warning about an expectation makes its test invalid
    bool keep_pictures = false;        // for the HTML report
    Path failure_folder;               // for comparisons of pictures; empty for none
    bool saves_first_failure = false;  // there too, as a recording and a screenshot
    SuiteCoverage* coverage = nullptr;
};

struct FrameRange {
    u64 first = 0, last = 0;

    [[nodiscard]] u64 count() const { return last - first + 1; }

    /// `frames 0 to 599`, or `frame 5`.
    [[nodiscard]] std::string text() const;
};

/// All that a Check is made from. What it refers to outlives the Check.
struct Assignment {
    const TestFile& test;
    const Expectation& expectation;
    FrameRange frames;
    const expr::Symbols& symbols;
    const Settings& settings;
    Result& result;

    [[nodiscard]] std::string place() const { return test.place(expectation.line); }
};

/// What a Check wants during its frames. Each slows the run, so none is on unless it is asked for.
struct Needs {
    bool picture = false, sound = false, ghosts = false, aims = false, steps = false;
    bool earlier_steps = false;  // those of the frames before its own, too
};

/// The machine at the end of a frame.
class FrameEnd {
public:
    explicit FrameEnd(board::Machine& running) : machine(running) {}

    [[nodiscard]] u64 number() const { return machine.state().shown_frame(); }

    /// It needs the picture.
    const media::FrameTrace& trace();

    board::Machine& machine;
    ghosts::Watcher watcher;

private:
    std::unique_ptr<media::FrameTracer> tracer_;
    std::optional<media::FrameTrace> trace_;
};

/// Watches one expectation through its frames, until it fails. Bad input is a UserError.
class Check {
public:
    virtual ~Check() = default;

    [[nodiscard]] virtual Needs needs() const = 0;

    /// Marks the steps that it must see, if it needs any. Others may be left out. It may add more as it goes.
    virtual void mark_steps(board::Marks& /*marks*/, const board::Machine& /*machine*/) {}

    /// When the instruction at the PC is about to run, if it needs steps.
    virtual void before_instruction(const FrameEnd& /*last_frame*/) {}
    /// After each step, if it needs steps.
    virtual void observe_step(const board::Step& /*step*/, const board::Machine& /*machine*/) {}

    /// The same before its frames, if it needs earlier steps.
    virtual void observe_earlier_step(const board::Step& /*step*/, const board::Machine& /*machine*/) {}

    virtual std::optional<Failure> observe_frame(FrameEnd& frame) = 0;
};

/// The failure of a frame whose checksums are not the expected ones. `source` says where those came from.
Failure checksum_failure(const media::FrameTrace& expected, const media::FrameTrace& actual,
                         std::string_view source);

}  // namespace waka::regress
