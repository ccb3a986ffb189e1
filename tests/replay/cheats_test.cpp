#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "base/text.hpp"
#include "harness/harness.hpp"
#include "replay/cheats/cheat.hpp"
#include "replay/launch.hpp"
#include "replay/recording.hpp"
#include "replay/state_file.hpp"

namespace waka::replay {
namespace {

using testing::HasSubstr;

std::vector<Cheat> sample(const char* name) {
    return read_cheats(test::source_path("tests/fuzz/corpus/cheats") / name);
}

std::string line_for(const std::vector<Cheat>& cheats, std::initializer_list<std::string_view> names) {
    SetCheats on;
    for (const std::string_view name : names) on = with_cheat(cheats, name, on, "test");
    return std::string(trim(format_script({.inputs = {{0, on}}})));
}

TEST(Cheats, FbneosAreRead) {
    const std::vector<Cheat> cheats = sample("fbneo.ini");
    EXPECT_EQ(cheats.size(), 3);
    EXPECT_EQ(line_for(cheats, {"nine LIVES", "Level=ten"}), "0 cheat 4c10=09 + 0100=c9 once 4c11=0a");
    EXPECT_EQ(line_for(cheats, {"Level=Ten", "Level"}), "0 cheat once 4c11=02");
    EXPECT_EQ(line_for(cheats, {"Level", "Level=off"}), "0 cheat -");
    EXPECT_THAT(describe_unsupported(cheats), HasSubstr("`Sound` (it is for a second CPU)"));
}

TEST(Cheats, ThoseThatShareAWriteAreToldApart) {
    const std::vector<Cheat> cheats =
        parse_cheats(bytes_of("cheat Ghosts\n1 Red, 0, 0x4ef0, 1\n2 Both, 0, 0x4ef0, 1, 0, 0x4ef1, 1\n"
                              "cheat All\n1 on, 0, 0x4ef0, 1, 0, 0x4ef2, 1\n"),
                     "f");
    EXPECT_EQ(cheats[0].chosen_in(with_cheat(cheats, "Ghosts=Both", {}, "test"))->name, "Both");
    EXPECT_EQ(line_for(cheats, {"Ghosts=Both", "Ghosts=off"}), "0 cheat -");
    EXPECT_EQ(line_for(cheats, {"All", "Ghosts=off"}), "0 cheat 4ef0=01 4ef2=01");
}

TEST(Cheats, RetroArchsAreRead) {
    const std::vector<Cheat> cheats = sample("retroarch.cht");
    EXPECT_EQ(line_for(cheats, {"Nine lives"}), "0 cheat 4c10=09");
    EXPECT_EQ(line_for(cheats, {"Words"}), "0 cheat 4c11=02 4c10=01 4c13=03 4c12=01");
    EXPECT_EQ(line_for(cheats, {"Codes"}), "0 cheat 4c10=09 0100=c9");
    EXPECT_THAT(describe_unsupported(cheats), HasSubstr("`More` (it does more than set a value)"));
}

TEST(Cheats, MamesPlainWritesAreRead) {
    const std::vector<Cheat> cheats = sample("mame.xml");
    EXPECT_EQ(cheats.size(), 6);
    EXPECT_EQ(line_for(cheats, {"Nine lives", "Level=12", "Invincible"}),
              "0 cheat 4c10=09 + once 4c11=0c + 0100=c9");
    EXPECT_EQ(line_for(cheats, {"Fruit=Fig"}), "0 cheat 4c12=11 4c13=00 4c14=0a");
    EXPECT_THAT(describe_unsupported(cheats),
                testing::AllOf(HasSubstr("`Sometimes` (it has a condition)"), HasSubstr("`Sum` (")));
    EXPECT_THAT(test::refusal_of([&] { line_for(cheats, {"Sum"}); }), HasSubstr("is not a plain write"));
    EXPECT_THAT(test::refusal_of([&] { line_for(cheats, {"Nine live"}); }),
                HasSubstr("Did you mean `Nine lives`?"));
    EXPECT_THAT(test::refusal_of([&] { line_for(cheats, {"Fruit=Kiwi"}); }), HasSubstr("Plum; Fig"));
}

TEST(Cheats, AMistakeNamesItsLine) {
    std::string many;
    for (std::size_t i = 0; i <= kMaxCheats; ++i) many += "cheat \"a\"\n";
    const std::map<std::string, std::string> mistakes{
        {"cheat \"a\"\n1 \"on\", 0, 0x4c00", "f:2: an option's numbers come in threes"},
        {"cheat \"a\"\n\n1 \"on\", 0, 4c00, 1", "f:3: `4c00` is not a number"},
        {"cheat \"a", "f:1: this quote"},
        {"hello", "f:1: `hello` starts no line"},
        {"cheats = 1\ncheat0_address = \"x\"", "f:2: `x` is not a number"},
        {"<mamecheat>\n<cheat>\n</mamecheat>", "f:3: is not sound XML"},
        {"<html/>", "not MAME's cheats"},
        {"", "holds no cheats"},
        {many, "limit of 2000 cheats"}};
    for (const auto& mistake : mistakes)
        EXPECT_THAT(test::refusal_of([&] { parse_cheats(bytes_of(mistake.first), "f"); }),
                    HasSubstr(mistake.second));
}

/// For 50 frames, with interrupts off, it checks that 4c10 and 0100 hold 0, and halts for good if not.
/// Then it takes interrupts, each of which copies 0100 to 4c20 and takes 1 from 4c10 and 4c11.
board::Machine self_testing_machine() {
    board::RomImage image;
    const auto put = [&](u16 address, std::string_view hex) {
        for (const std::string_view byte : split_words(hex)) image.program[address++] = *parse_hex(byte);
    };
    put(0x00, "31 c0 4f  af 32 10 4c  01 00 80");
    put(0x0a, "32 c0 50  3a 10 4c  21 00 01  b6  20 11  0b 78 b1 20 ef");
    put(0x1b, "ed 56  3e 01 32 00 50  fb 76 18 fd  00  76");
    put(0x38, "32 c0 50  3a 00 01 32 20 4c  21 10 4c 35 23 35  af 32 00 50 3c 32 00 50  fb c9");
    return {std::make_shared<const board::Roms>(image), board::Timing::Board};
}

TEST(Cheats, WaitForEverySelfTest) {
    Timeline run(self_testing_machine(),
                 parse_script("0 cheat 4c10=09 0100=c9 once 4c11=f0\n100 reset\n200 cheat -", "s").inputs);
    const auto at_end_of = [&](u64 frame, u16 address) {
        run.seek(Moment::end_of_frame(frame));
        return run.machine().peek(address);
    };
    for (const u64 start : {0, 100}) {
        EXPECT_EQ(at_end_of(start + 40, 0x4c10), 0);
        EXPECT_EQ(at_end_of(start + 40, 0x0100), 0);
        EXPECT_EQ(at_end_of(start + 90, 0x4c10), 8);
        EXPECT_EQ(at_end_of(start + 90, 0x4c20), 0xc9);
        EXPECT_THAT(at_end_of(start + 90, 0x4c11), testing::AllOf(testing::Gt(0xc0), testing::Lt(0xef)))
            << "written once";
    }
    EXPECT_EQ(at_end_of(202, 0x4c10), 5);
    EXPECT_EQ(at_end_of(202, 0x4c20), 0);
    EXPECT_EQ(at_end_of(95, 0x0100), 0xc9) << "going back";
}

TEST(Freeze, IsAPokeAtTheStartOfEachFrame) {
    std::string pokes;
    for (int frame = 60; frame < 70; ++frame) pokes += fmt::format("{} poke 4c10=03\n", frame);
    Timeline frozen(self_testing_machine(), parse_script("60 freeze ec10=03\n70 thaw 4c10", "s").inputs);
    Timeline poked(self_testing_machine(), parse_script(pokes, "s").inputs);
    for (const u64 frame : {59, 60, 65, 69, 70, 75, 62}) {
        frozen.seek(Moment::end_of_frame(frame));
        poked.seek(Moment::end_of_frame(frame));
        EXPECT_TRUE(frozen.state() == poked.state()) << frame;
    }
    EXPECT_EQ(frozen.machine().peek(0x4c10), 2);
}

TEST(Alterations, ScriptsSayAllOfThem) {
    const std::string text = test::contents_of(test::source_path("tests/fuzz/corpus/script/alterations"));
    const Script script = parse_script(text, "s");
    EXPECT_EQ(script.inputs.size(), 7);
    EXPECT_TRUE(script.inputs[4].change == Change(WriteRom{roms::Role::Program, 0x2a33, {0xc3, 0x00, 0x39}}));
    EXPECT_TRUE(parse_script(format_script(script), "s") == script);
    for (const char* line :
         {"1 freeze", "1 freeze 0100=00", "1 thaw", "1 thaw 4e14=03", "1 rom 0=00",
          "1 rom graphics 1fff=0000", "1 rom program 0=0", "1 cheat", "1 cheat once 0100=00"})
        EXPECT_THAT(test::refusal_of([&] { parse_script(line, "s"); }), HasSubstr("s:1: ")) << line;
}

TEST(Alterations, OfAScriptStillHoldAfterAStateFromItsMiddle) {
    const test::ScratchFolder folder;
    LaunchOptions options{
        .input = folder.write(
            "a.input",
            "0 cheat 4e14=07 once 4f10=01\n5 freeze 4e6e=02 4f11=03\n"
            "6 rom program 3f00=01\n150 thaw 4f11\n160 poke 4f10=00 4f11=00\n210 poke 4e14=00 4e6e=00\n")};
    const Launch whole = launch(options);
    Timeline unbroken = whole.timeline(Timeline::Snapshots::On);
    unbroken.seek(Moment::before_frame(200));
    write_state(options.state = folder / "a.state", unbroken, whole.set);
    Timeline resumed = launch(options).timeline(Timeline::Snapshots::On);
    for (Timeline* run : {&unbroken, &resumed}) run->seek(Moment::before_frame(220));
    EXPECT_TRUE(resumed.state() == unbroken.state());
    EXPECT_EQ(resumed.machine().peek(0x4e14), 7);
    EXPECT_EQ(resumed.machine().peek(0x3f00), 1);
}

TEST(Alterations, OutlastTheLoadingOfAStateAndAreRecorded) {
    const Launch launched = launch({});
    Timeline run = launched.timeline(Timeline::Snapshots::On);
    run.seek(Moment::before_frame(100));
    const board::State saved = run.state();
    run.edit(std::vector<Change>{WriteRom{roms::Role::Program, 0x3f00, {1}}, Freeze{{0x4e6e, 5}},
                                 SetCheats{{{.held = {{0x3f01, 2}}}}}});
    Timeline again = run.restarted_at(saved, {});
    again.seek(Moment::before_frame(140));
    EXPECT_EQ(again.machine().peek_word(0x3f00), 0x0201);
    EXPECT_EQ(again.machine().peek(0x4e6e), 5);
    EXPECT_EQ(again.power_on().peek(0x3f00), 0xff);
    EXPECT_THAT(format_script(recording_of(again, launched.set)),
                HasSubstr("100 rom program 3f00=01\n100 freeze 4e6e=05\n100 cheat resumed 3f01=02\n"));
}

}  // namespace
}  // namespace waka::replay
