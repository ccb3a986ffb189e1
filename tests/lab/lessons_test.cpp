#include <map>
#include <set>

#include "expr/expression.hpp"
#include "lab/hacks.hpp"
#include "lab/playback.hpp"

namespace waka::lab {
namespace {

/// On level 256 it writes over the maze's right-hand columns.
Hack with_kill_screen() {
    const u16 settings = Hack().address_of("load_level_settings");
    const std::string code =
        fmt::format("cd {:02x} {:02x}  3a 13 4e  3c  20 09  21 40 40  06 00  70 23 10 fc", settings & 0xff,
                    settings >> 8);
    return Hack().divert("begin_life", 0, code, "begin_life", 3);
}

Lesson lesson_on(const Hack& hack, std::string_view name, board::Timing timing = board::Timing::Board) {
    return make_lesson(topic_named(name), hack.power_on(timing), hack.set());
}

std::string reason_against(const Hack& hack, std::string_view name) {
    try {
        return "shown in " + std::to_string(lesson_on(hack, name).steps.size());
    } catch (const CannotShow& reason) {
        return reason.what();
    }
}

/// What its recording must show in some frame, as a test file would say it.
const std::map<std::string_view, std::string_view> kEvidence{
    {"choice", "blinky.aimed.x == pacman.tile.x && blinky.aimed.y == pacman.tile.y"},
    {"targets", "clyde.mode == chase && clyde.aimed.x == 0 && clyde.aimed.y == 34"},
    {"overflow",
     "pacman.direction == up && pinky.aimed.x == pacman.tile.x - 4 && pinky.aimed.y == pacman.tile.y - 4"},
    {"phases",
     "[phase_index] == 2 && blinky.reversal_pending && pinky.reversal_pending && inky.reversal_pending"},
    {"scatter-loops", "frame > 1000 && phase == scatter && inky.aimed.x == 27"},
    {"fright", "[ghosts_eaten] > 0"},
    {"elroy", "game.elroy == 2 && phase == scatter && blinky.aimed.x == pacman.tile.x"},
    {"no-turn-zones",
     "blinky.next_direction == up && (blinky.look_ahead.y == 14 || blinky.look_ahead.y == 26)"},
    {"safe-spot",
     "frame > 1500 && game.lives == 3 && !game.dying && clyde.mode == chase && inky.mode == chase"},
    {"clyde", "game.dying && clyde.tile_hit && pacman.tile.x < 14 && pacman.tile.y > 22"},
    {"head-fake", "game.dying && pinky.tile_hit"},
    {"same-moves", "frame > 1500 && blinky.mode == frightened"},
    {"pass-through", "pass_through"},
    {"blue-check", "blinky.mode == eaten && blinky.pixel_hit && !blinky.tile_hit"},
    {"kill-screen", "level == 256"},
};

class EachLesson : public testing::TestWithParam<std::size_t> {};

TEST_P(EachLesson, PlaysToItsEndAndItsRecordingShowsWhatItSays) {
    const Topic& topic = all_topics()[GetParam()];
    const Hack hack = topic.name == "kill-screen" ? with_kill_screen() : Hack();
    const board::Timing timing = GetParam() % 2 == 0 ? board::Timing::Board : board::Timing::Mame;
    Playback playback(lesson_on(hack, topic.name, timing));
    const replay::Script script = replay::parse_script(recording_text(playback.lesson()), "lesson");
    const expr::Expression evidence = expr::Expression::parse(kEvidence.at(topic.name), hack.symbols());

    replay::Timeline timeline(hack.power_on(timing), script.inputs);
    Watcher watcher;
    bool was_shown = false;
    std::set<std::size_t> pauses;
    for (int ticks = 0; !playback.has_ended(timeline.state().frame); ++ticks) {
        ASSERT_LT(ticks, 90 * 60) << "it lasts over a minute and a half";
        for (u64 due = playback.frames_due(timeline.state().frame); due > 0; --due) {
            timeline.run_frame();
            watcher.observe(timeline.state(), timeline.aims());
            was_shown = was_shown || evidence.holds(expr::Context(timeline.machine(), &watcher));
        }
        playback.arrive_at(timeline.state().frame);
        if (playback.is_pausing()) pauses.insert(playback.index());
    }
    EXPECT_TRUE(was_shown) << text_of(playback.lesson());
    EXPECT_EQ(timeline.state().frame, script.frames);
    EXPECT_EQ(pauses.size(), std::ranges::count(playback.lesson().steps, true, &Lesson::Step::pauses));
}

INSTANTIATE_TEST_SUITE_P(Lessons, EachLesson, testing::Range<std::size_t>(0, all_topics().size()));

TEST(Lessons, SaySoWhenAProgramCannotShowThem) {
    EXPECT_THAT(reason_against(Hack(), "kill-screen"), HasSubstr("it has none"));
    EXPECT_THAT(reason_against(overflow_fixed(), "overflow"),
                testing::ContainsRegex("facing up, its Pinky aimed at .*, not"));
    EXPECT_THAT(reason_against(overflow_fixed(), "targets"), HasSubstr("shown"));
    EXPECT_THAT(reason_against(pixel_check_always(), "pass-through"), HasSubstr("did not pass through"));
    EXPECT_THAT(reason_against(Hack().write("begin_life", 0, "18 fe"), "choice"), HasSubstr("no maze"));
}

TEST(LabCommand, ALessonIsARecordingThatReplaysWithNoFlags) {
    const test::ScratchFolder folder;
    const std::string file = (folder / "swap.input").string();
    EXPECT_THAT(test::run_waka({"lab", "lesson", "pass-through", "--output", file}).out,
                HasSubstr("swapped tiles"));
    EXPECT_THAT(test::run_waka({"run", "--input", file, "--ghosts", "-"}).out,
                HasSubstr("\"pass_through\":true"));
    EXPECT_THAT(test::run_waka({"lab", "lessons"}).out, HasSubstr("\nsafe-spot "));

    const test::Outcome none =
        test::run_waka({"lab", "lesson", "kill-screen", "--output", (folder / "none.input").string()});
    EXPECT_EQ(none.status, 1);
    EXPECT_FALSE(exists(folder / "none.input"));
}

}  // namespace
}  // namespace waka::lab
