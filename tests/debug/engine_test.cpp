// The engine as an editor drives it: with no command and no wording.
// T-states are the Z80 manual's, which MAME's timing adds no waits to.

#include "bench.hpp"
#include "debug/backward.hpp"
#include "debug/forward.hpp"

namespace waka::debug {
namespace {

using testing::ElementsAre;

// clang-format off
const Code kTwoCalls{
    {0x0000, "31 c0 4f"},            // ld sp,4fc0                    10
    {0x0003, "cd 10 00  cd 10 00"},  // call 0010; call 0010          17 each
    {0x0009, "76"},                  // halt                          4
    {0x0010, "3a 20 00  32 00 4c"},  // ld a,(0020); ld (4c00),a      13 each
    {0x0016, "c9"},                  // ret                           10
    {0x0020, "2a"},
};
// clang-format on

template <class Result = Stop>
Result result_of(Engine& engine, std::unique_ptr<Job> job) {
    engine.start(std::move(job));
    std::optional<JobResult> result;
    for (int slices = 0; !result; ++slices)
        result = slices < Bench::kMostSlices ? engine.advance({}) : engine.interrupt();
    return std::get<Result>(*result);
}

TEST(Engine, EachMoveSaysWhyItStopped) {
    Bench bench(kTwoCalls);
    Engine& engine = bench.engine;
    EXPECT_FALSE(engine.last_stop());
    EXPECT_FALSE(engine.has_run());
    const auto stop_of = [&](std::unique_ptr<Job> job) {
        const StopReason reason = result_of(engine, std::move(job)).reason;
        EXPECT_EQ(engine.last_stop()->reason, reason);
        return std::tuple<StopReason, int, int>(reason, bench.pc(), bench.state().clock);
    };
    EXPECT_EQ(stop_of(run_steps(engine, 1)), std::tuple(StopReason::Stepped, 0x03, 10));
    EXPECT_EQ(stop_of(run_over(engine)), std::tuple(StopReason::SteppedOver, 0x06, 63));
    EXPECT_EQ(stop_of(run_to_address(engine, 0x13)), std::tuple(StopReason::ReachedAddress, 0x13, 93));
    EXPECT_EQ(stop_of(run_out(engine)), std::tuple(StopReason::Returned, 0x09, 116));
    EXPECT_EQ(stop_of(back_steps(engine, 1)), std::tuple(StopReason::SteppedBack, 0x16, 106));
    // A line has 192 T-states and a frame 50688, and the HALT's fetches of 4 start at 116.
    EXPECT_EQ(stop_of(run_scanlines(engine, 1)), std::tuple(StopReason::ReachedScanline, 0x0a, 192));
    EXPECT_EQ(stop_of(run_frames(engine, 1)), std::tuple(StopReason::EndOfFrame, 0x0a, 50688));
    EXPECT_TRUE(engine.has_run());
    EXPECT_EQ(stop_of(back_to_hit(engine)), std::tuple(StopReason::StartOfTimeline, 0, 0));
    EXPECT_EQ(engine.reset().reason, StopReason::Reset);
}

TEST(Engine, AReturnThatCannotComeEndsTheWait) {
    Bench hung(Code{{0, "31 c0 4f  cd 10 00"}, {0x10, "76"}});  // the routine halts until the watchdog acts
    hung.engine.breakpoints().set_catches({.on = {}});
    result_of(hung.engine, run_steps(hung.engine, 2));
    EXPECT_EQ(result_of(hung.engine, run_out(hung.engine)).reason, StopReason::ResetBeforeReturn);

    Bench popped(Code{{0, "31 c0 4f  cd 10 00"}, {0x10, "e1  18 fe"}});  // pop hl; jr $
    result_of(popped.engine, run_steps(popped.engine, 2));
    EXPECT_EQ(result_of(popped.engine, run_out(popped.engine)).reason, StopReason::ReturnAddressDropped);
    EXPECT_EQ(popped.pc(), 0x11);
}

TEST(Engine, AStopHoldsEveryHit) {
    Bench bench(kTwoCalls);
    Engine& engine = bench.engine;
    engine.breakpoints().add({.kind = Breakpoint::Kind::Write, .first = 0x4c00});
    engine.breakpoints().add({.first = 0x16});
    const Stop stop = result_of(engine, run_frames(engine, std::nullopt));
    EXPECT_EQ(stop.reason, StopReason::Hit);
    ASSERT_EQ(stop.hits.size(), 2U);
    EXPECT_EQ(stop.hits[0].breakpoint, 1);
    EXPECT_EQ(stop.hits[0].pc, 0x13);
    EXPECT_EQ(stop.hits[0].access.value().data, 0x2a);
    EXPECT_EQ(stop.hits[1].breakpoint, 2);
    EXPECT_EQ(stop.hits[1].pc, 0x16);
}

TEST(Engine, ASearchForAWriteGivesItsAddressAndData) {
    Bench bench(kTwoCalls);
    Engine& engine = bench.engine;
    result_of(engine, run_frames(engine, 1));
    const Stop missing = result_of(engine, back_to_write(engine, 0x4c01));
    EXPECT_EQ(missing.reason, StopReason::WriteNotFound);
    EXPECT_EQ(missing.address, 0x4c01);
    EXPECT_EQ(bench.timeline.now(), replay::Moment::end_of_frame(0));

    const Stop found = result_of(engine, back_to_write(engine, 0x4c00));
    EXPECT_EQ(found.reason, StopReason::WriteFound);
    EXPECT_EQ(found.address, 0x4c00);
    EXPECT_EQ(found.data, 0x2a);
    EXPECT_EQ(bench.timeline.now(), (replay::Moment{.frame = 0, .in_frame = true, .clock = 93}));
}

TEST(Engine, AnInterruptedJobSaysWhatKindItWas) {
    Bench bench(kTwoCalls);
    Engine& engine = bench.engine;
    EXPECT_FALSE(engine.interrupt());
    result_of(engine, run_frames(engine, 3));
    const auto interrupted = [&](std::unique_ptr<Job> job) {
        engine.start(std::move(job));
        EXPECT_FALSE(engine.advance({}));
        return engine.interrupt().value();
    };
    EXPECT_TRUE(std::holds_alternative<Cancelled>(interrupted(measure_coverage(engine))));
    EXPECT_EQ(engine.last_stop()->reason, StopReason::EndOfFrame);
    EXPECT_EQ(std::get<Stop>(interrupted(back_to_write(engine, 0x4c00))).reason,
              StopReason::WriteSearchInterrupted);
    EXPECT_EQ(bench.timeline.now(), replay::Moment::end_of_frame(2));
    EXPECT_EQ(std::get<Stop>(interrupted(run_frames(engine, std::nullopt))).reason, StopReason::Interrupted);
    EXPECT_EQ(bench.timeline.now(), replay::Moment::end_of_frame(3));
}

TEST(Engine, AProfileCountsEachRoutinesOwnTime) {
    Bench bench(kTwoCalls);
    Engine& engine = bench.engine;
    result_of(engine, run_frames(engine, 2));
    const auto both = result_of<Profile>(engine, measure_profile(engine, 600));
    EXPECT_EQ(both.first_frame, 0U);
    EXPECT_EQ(both.last_frame, 1U);
    EXPECT_EQ(both.total, 2 * 50688U);
    EXPECT_EQ(both.halted, 2 * 50688U - 120);
    EXPECT_THAT(both.routines, ElementsAre(Profile::Routine{0x10, 2 * (13 + 13 + 10), 2, 72},
                                           Profile::Routine{0x00, 10 + 17 + 17 + 4, 0, 120}));

    const auto second = result_of<Profile>(engine, measure_profile(engine, 1));
    EXPECT_EQ(second.first_frame, 1U);
    EXPECT_EQ(second.halted, 50688U);
    EXPECT_TRUE(second.routines.empty());
}

TEST(Engine, ACoverageTellsCodeFromData) {
    using Range = Coverage::Range;
    using Use = Coverage::Use;
    const test::ScratchFolder folder;
    Bench bench(kTwoCalls);
    Engine& engine = bench.engine;
    engine.add_symbols(folder.write("a.sym", "copy: equ $10\nspare: equ $18\ntable: equ $20\n"));
    result_of(engine, run_frames(engine, 1));
    const auto coverage = result_of<Coverage>(engine, measure_coverage(engine));
    EXPECT_THAT(coverage.ranges, ElementsAre(Range{0x00, 0x09, Use::Code}, Range{0x0a, 0x0f, Use::Unused},
                                             Range{0x10, 0x16, Use::Code}, Range{0x17, 0x1f, Use::Unused},
                                             Range{0x20, 0x20, Use::Data}, Range{0x21, 0x3fff, Use::Unused}));
    EXPECT_THAT(coverage.unreached, ElementsAre(0x18));
    EXPECT_EQ(coverage.bytes(Use::Code), 17);
    EXPECT_EQ(coverage.bytes(Use::Data), 1);
    EXPECT_EQ(coverage.bytes(Use::Unused), 0x4000 - 18);
}

TEST(Engine, AReloadSaysWhichBreakpointsMovedOrWereDisabled) {
    const test::ScratchFolder folder;
    const Path names = folder.write("a.sym", "moves: equ 3\nstays: equ 8\ngoes: equ 9\n");
    const Path lines = folder.write("a.cdb", "M:a\nL:C$a.c$5$0_0$1:10\nL:C$a.c$9$0_0$1:20\n");
    const roms::RomSet set = set_with({});
    replay::Timeline timeline(board::Machine(std::make_shared<board::Roms>(set.image), board::Timing::Mame));
    Engine engine(timeline, {set, {names, lines}, [&](const Path&) { return roms::RomSet(set); }});
    const auto named = [&](std::string_view name) { return expr::Expression::parse(name, engine.symbols()); };
    Breakpoints& breakpoints = engine.breakpoints();
    breakpoints.add({.first = 3, .locations = {named("moves")}});
    breakpoints.add({.first = 8, .locations = {named("stays")}});
    breakpoints.add({.first = 7, .condition = named("goes")});
    breakpoints.add({.kind = Breakpoint::Kind::Read,
                     .first = 3,
                     .last = 8,
                     .locations = {named("moves"), named("stays")}});
    breakpoints.add({.first = 0x10, .locations = {FileLine{"a.c", 5}}});
    breakpoints.add({.first = 0x20, .locations = {FileLine{"a.c", 9}}});

    folder.write("a.sym", "moves: equ 12\nstays: equ 8\n");
    folder.write("a.cdb", "M:a\nL:C$a.c$5$0_0$1:14\n");
    using enum BreakpointChange::Kind;
    std::vector<std::tuple<int, BreakpointChange::Kind, int>> changes;
    for (const auto& [kind, breakpoint] : engine.reload(Engine::Place::Same)) {
        changes.emplace_back(breakpoint.number, kind, breakpoint.first);
        EXPECT_EQ(breakpoints.find(breakpoint.number)->enabled, kind == Moved);
    }
    EXPECT_THAT(changes,
                ElementsAre(std::tuple(1, Moved, 12), std::tuple(3, Disabled, 7), std::tuple(4, Disabled, 3),
                            std::tuple(5, Moved, 0x14), std::tuple(6, Disabled, 0x20)));
    engine.advance({});
    EXPECT_EQ(engine.last_stop()->reason, StopReason::Reloaded);
}

}  // namespace
}  // namespace waka::debug
