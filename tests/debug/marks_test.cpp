// Watchers that pass over unmarked steps, against the same watchers shown every step.
#include "board/marks.hpp"

#include <random>

#include "debug/analysis/usage.hpp"
#include "debug/bench.hpp"
#include "debug/handler_watch.hpp"
#include "harness/programs.hpp"

namespace waka::debug {
namespace {

struct Program {
    board::RomImage image;
    int frames;
};

std::vector<Program> programs() {
    std::vector<Program> all{{roms::load({"builtin"}).image, 12}, {set_with(kTicker).image, 30}};
    all.push_back(
        {set_with({{0, "31 c0 4f  21 00 01  11 00 41  01 00 03  ed b0  21 00 02  7e  18 fa"}}).image, 3});
    for (u32 seed = 0; seed < 3; ++seed) {
        all.push_back({test::busy_image(seed), 3});
        all.push_back({test::random_image(seed), 3});
        all.push_back({test::random_image(seed, &board::kMsPacmanKit), 3});
    }
    return all;
}

/// Gives how many steps it showed.
u64 run_frame(board::Machine& machine, board::Marks& marks, const auto& show) {
    for (u64 shown = 1;; ++shown) {
        const board::Step& step = machine.step();
        show(step);
        if (step.ended_frame) return shown;
        if (!machine.run_to_mark(marks)) continue;
        machine.run_frame();
        return shown;
    }
}

TEST(Marks, LeaveTheCoverageTheSame) {
    u64 shown[2] = {};
    for (const auto& [image, frames] : programs()) {
        for (const board::Timing timing : test::kBothTimings) {
            Usage usage[2];
            for (const bool every_cycle : {false, true}) {
                board::Machine machine = test::machine_for(image, timing, {});
                machine.set_every_cycle(every_cycle);
                board::Marks marks;
                marks.start_tally();
                for (int frame = 0; frame < frames; ++frame)
                    shown[every_cycle] += run_frame(machine, marks, [&](const board::Step& step) {
                        usage[every_cycle].note(step, machine);
                    });
                usage[every_cycle].add(marks.tally(), machine);
            }
            for (u32 at = 0; at < 0x10000; ++at) {
                const Usage::Address &quick = usage[0].by_address[at], &plain = usage[1].by_address[at];
                if (quick.runs != plain.runs || quick.is_code != plain.is_code) FAIL() << "at " << at;
            }
            EXPECT_TRUE(usage[0].rom_reads == usage[1].rom_reads);
        }
    }
    EXPECT_LT(shown[0], shown[1] / 2);
}

TEST(Marks, LeaveTheEndsOfHandlersTheSame) {
    std::size_t ended = 0;
    for (const auto& [image, frames] : programs()) {
        std::vector<u64> changes[2];
        for (const bool every_cycle : {false, true}) {
            board::Machine machine = test::machine_for(image, board::Timing::Board, {});
            machine.set_every_cycle(every_cycle);
            board::Marks marks;
            HandlerWatch watch;
            HandlerWatch::mark_instructions(marks);
            for (int frame = 0; frame < 2 * frames; ++frame) {
                run_frame(machine, marks, [&](const board::Step& step) {
                    const bool was_running = watch.running().has_value();
                    watch.observe(step, machine.state().cpu);
                    if (step.kind == board::Step::Kind::Interrupt) watch.mark_stack(marks);
                    if (was_running != watch.running().has_value())
                        changes[every_cycle].push_back(step.start);
                });
            }
        }
        EXPECT_EQ(changes[0], changes[1]);
        ended += changes[1].size() / 2;
    }
    EXPECT_GT(ended, 10U);
}

TEST(Marks, LeaveTheDebuggersStopsTheSame) {
    std::mt19937 random(5);
    int hits = 0;
    for (const auto& [image, frames] : programs()) {
        // What the program really touches.
        board::Machine scout = test::machine_for(image, board::Timing::Board, {});
        std::map<board::Access::Kind, std::vector<u16>> used;
        while (scout.state().frame < 3) {
            for (const board::Access& access : scout.step().accesses())
                used[access.kind].push_back(access.address);
        }
        const auto any = [&](board::Access::Kind kind) {
            return used[kind].empty() ? 0 : used[kind][random() % used[kind].size()];
        };
        using enum board::Access::Kind;
        for (const std::string& setting :
             {fmt::format("break ${:x}", any(Fetch)), fmt::format("watch ${:x}", any(Write)),
              fmt::format("rwatch ${:x}", any(Read)), std::string("catch port"),
              std::string("catch rom-write"), std::string("catch stack"), std::string("catch interrupt")}) {
            const roms::RomSet set{.name = "pacman", .image = image};
            Bench quick(set, board::Timing::Board), plain(set, board::Timing::Board);
            plain.timeline.machine().set_every_cycle(true);
            ASSERT_THAT(quick.run(setting) + plain.run(setting), Not(HasSubstr("error")));
            for (const char* command : {"continue 1", "continue 1", "continue 1", "reverse-continue"}) {
                ASSERT_EQ(quick.run(command), plain.run(command)) << setting;
                hits += quick.state().in_frame ? 1 : 0;
            }
        }
    }
    EXPECT_GT(hits, 100);
}

}  // namespace
}  // namespace waka::debug
