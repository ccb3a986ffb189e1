#include "ghosts/ghost_line.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "ghosts/explain.hpp"
#include "ghosts/fields.hpp"
#include "ghosts/overlay/overlay.hpp"
#include "ghosts/scene.hpp"
#include "harness/harness.hpp"

namespace waka::ghosts {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// Every value in the line must be readable under the same name in an expression.
void expect_fields_agree(const Watcher& watcher) {
    const json leaves = json::parse(ghost_line(watcher)).flatten();
    for (const auto& [pointer, value] : leaves.items()) {
        std::string name = pointer.substr(1);
        std::ranges::replace(name, '/', '.');
        if (name == "frame") continue;
        if (value.is_null() && name.ends_with(".target")) name += ".x";
        if (value.is_null() && name.ends_with(".house")) name += ".dots";
        if (value.is_null() && name.ends_with(".path")) name += ".0.x";
        const std::optional<Field> field = Field::named(name);
        ASSERT_TRUE(field) << name;
        std::optional<i64> expected;
        if (value.is_string()) expected = constant_named(value.get<std::string>()).value();
        if (value.is_boolean()) expected = value.get<bool>();
        if (value.is_number()) expected = value.get<i64>();
        ASSERT_EQ(field->read(watcher), expected) << name;
    }
}

TEST(GhostLine, HasTheDocumentedShape) {
    Scene scene;
    scene.put(Ghost::Blinky, {13, 25}, Direction::Down);
    scene.set(0x4da3, {0});
    scene.set(0x4e11, {12});
    scene.set(0x4dba, {60});
    Watcher watcher;
    watcher.observe(900, scene.ram);
    const json line = json::parse(ghost_line(watcher));
    EXPECT_EQ(line["frame"], 900);
    EXPECT_EQ(line["level"], 1);
    EXPECT_EQ(line["phase"], "chase");
    EXPECT_EQ(line["phase_frames_left"], 620);
    EXPECT_EQ(line["pass_through"], false);
    EXPECT_EQ(line["pacman"], R"({"tile": {"x": 13, "y": 26}, "direction": "left"})"_json);
    EXPECT_EQ(line["blinky"]["path"], R"([{"x": 13, "y": 25}, {"x": 13, "y": 26}])"_json);
    EXPECT_EQ(line["clyde"]["mode"], "house");
    EXPECT_EQ(line["clyde"]["target"], nullptr);
    EXPECT_EQ(line["clyde"]["house"], R"({"dots": 12, "limit": 60})"_json);
    expect_fields_agree(watcher);
}

TEST(GhostLine, HoldsOnlyTheFrameOutOfPlay) {
    Watcher watcher;
    watcher.observe(7, RamDump{});
    EXPECT_EQ(ghost_line(watcher), "{\"frame\":7}\n");
    EXPECT_EQ(Field::named("level")->read(watcher), std::nullopt);
    EXPECT_EQ(Field::named("pass_through")->read(watcher), 0);
}

TEST(Fields, OnlyWholeNamesAreKnown) {
    for (const char* name : {"pinky", "pinky.", "pinky.target", "pinky.path.-1.x", "sue.mode", "lives", ""}) {
        EXPECT_FALSE(Field::named(name)) << name;
    }
    for (const std::string_view name : known_names()) EXPECT_TRUE(Field::named(name) || constant_named(name));
}

TEST(RandomRam, IsSafeEvenWhenItClaimsToBeInPlay) {
    std::mt19937 random(1);
    Lab lab;
    Scene scene;
    std::vector<u32> pixels(board::Picture::kWidth * board::Picture::kHeight);
    for (u64 frame = 0; frame < 300; ++frame) {
        for (u8& byte : scene.ram) byte = static_cast<u8>(random());
        scene.set(0x43d3, {'I', 'H'});
        scene.set(0x4e00, {3, 0, 0, 0, 3});
        // Flags that are hardly ever all 0 by chance would hide the steering.
        scene.set(0x4da0, {1, 1, 1, 1, 0, 0, static_cast<int>(frame % 2), 0, 0, 0, 0, 0, 0, 0, 0, 0});
        lab.observe(frame, scene.ram);
        ASSERT_THAT(summary(lab), HasSubstr("clyde"));
        ASSERT_LE(lab.watcher().path(Ghost::Inky).size(), kMaxPathTiles);
        draw_overlay(board::Picture{}, {lab}, 1, pixels);
        if (frame % 30 == 0) expect_fields_agree(lab.watcher());
    }
}

TEST(GhostsCommand, PrintsALineForEachFrameOfAFileOrStdin) {
    const std::string dump = std::string(sizeof(RamDump), '\0') + std::string(text_of(Scene().ram));
    const test::ScratchFolder folder;
    const test::Outcome from_file = test::run_waka({"ghosts", "--ram", folder.write("two.ram", dump)});
    EXPECT_EQ(from_file.status, 0);
    EXPECT_EQ(from_file.err, "");
    EXPECT_THAT(from_file.out, testing::StartsWith("{\"frame\":0}\n{\"frame\":1,\"level\":1,"));
    EXPECT_EQ(test::run_waka({"ghosts", "--ram", "-"}, dump).out, from_file.out);
}

TEST(GhostsCommand, SaysWhenThereIsNothingToShow) {
    const test::Outcome outcome = test::run_waka({"ghosts", "--ram", "-"}, std::string(sizeof(RamDump), 'x'));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "{\"frame\":0}\n");
    EXPECT_THAT(outcome.err, HasSubstr("nothing to show"));
}

TEST(GhostsCommand, RefusesWhatIsNotAWholeDump) {
    const test::ScratchFolder folder;
    const std::string cut(sizeof(RamDump) + 100, '\0');
    const std::vector<std::pair<Path, std::string>> cases{
        {folder.write("cut.ram", cut), "cut.ram: is cut short: frame 1 has 100 of its 3088 bytes"},
        {"-", "stdin: is cut short"},
        {folder.write("empty.ram", ""), "is empty"},
        {folder.write("a.ram.xz", "\3757zXZ and so on"), "xz -dc"},
        {folder / "missing.ram", "cannot be read"},
        {folder.path(), "cannot be read"},
    };
    for (const auto& [file, message] : cases) {
        const test::Outcome outcome = test::run_waka({"ghosts", "--ram", file}, cut);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
}

}  // namespace
}  // namespace waka::ghosts
