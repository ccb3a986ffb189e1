#include "cabinet/settings/settings.hpp"

#include <gmock/gmock.h>

#include "harness/harness.hpp"

namespace waka::cabinet {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Settings sample_settings() {
    Settings s{.shape = {true, true, 270},
               .scanlines = 35,
               .full_screen = true,
               .keep_upright = true,
               .vsync = false,
               .lock_to_display = true,
               .volume = 55,
               .buffer_ms = 80,
               .run_ahead = 2,
               .fast_forward = 8,
               .fast_boot = true,
               .cocktail = true,
               .dead_zone = 0.45};
    s.bindings.clear(Action::Up);
    s.bindings.add(Action::Up, {Control::Device::Keyboard, 26});
    s.bindings.add(Action::Up, {Control::Device::Pad1, 3});
    s.bindings.clear(Action::Quit);
    s.bindings.replace(Action::SaveState, {Control::Device::Keyboard, 22, modifier::kCtrl});
    s.switches["pacman"] = 0xcd;
    return s;
}

TEST(Settings, AVersion1FileOpens) {
    const ParsedSettings parsed = read_settings(test::source_path("tests/cabinet/data/settings-1.toml"));
    EXPECT_THAT(parsed.mistakes, IsEmpty());
    EXPECT_EQ(parsed.settings, sample_settings());
}

TEST(Settings, TheManualShowsTheDefaultsAndNamesEveryAction) {
    const std::string manual = test::contents_of(test::source_path("docs/playing.md"));
    const std::size_t start = manual.find("version = 1");
    const auto parsed = parse_settings(manual.substr(start, manual.find("```", start) - start), "playing.md");
    EXPECT_THAT(parsed.mistakes, IsEmpty());
    EXPECT_EQ(parsed.settings, Settings{});
    for (const ActionInfo& info : kActions)
        EXPECT_THAT(manual, HasSubstr('`' + std::string(info.name) + '`'));
}

TEST(Settings, WhatIsWrittenReadsBack) {
    const test::ScratchFolder folder;
    const Path path = folder / "new/settings.toml";
    EXPECT_EQ(read_settings(path).settings, Settings{});
    for (const Settings& settings : {sample_settings(), Settings{}}) {
        EXPECT_FALSE(write_settings(path, read_settings(path).settings, settings));
        EXPECT_THAT(read_settings(path).mistakes, IsEmpty());
        EXPECT_EQ(read_settings(path).settings, settings);
    }
}

TEST(Settings, AChangeKeepsTheCommentsAndWhateverWasEditedMeanwhile) {
    const test::ScratchFolder folder;
    const Path path = folder.write("settings.toml",
                                   "# Mine\n[sound]  # at night\n  volume = 5    # quiet\n\n# Cheats\n"
                                   "[switches]\npacman = 0xcd # five lives\n[play]\nrun_ahead = 2");
    const Settings before{.volume = 5, .switches = {{"pacman", 0xcd}}};
    EXPECT_FALSE(write_settings(path, before, {.scanlines = 20, .volume = 100, .buffer_ms = 60}));
    EXPECT_EQ(test::contents_of(path),
              "# Mine\n[sound]  # at night\n  volume = 100  # quiet\nbuffer_ms = 60\n\n# Cheats\n"
              "[switches]\n# five lives\n[play]\nrun_ahead = 2\n\n[video]\nscanlines = 20\n");
}

TEST(Settings, AFileThatCannotBeEditedByLineIsKeptBesideTheNewOne) {
    const test::ScratchFolder folder;
    for (const std::string text :
         {"sound = {volume = 5} # quiet\n", "[controls]\nup = [\n'w', # mine\n]\n"}) {
        const Path path = folder.write("settings.toml", text);
        const auto kept = write_settings(path, read_settings(path).settings, sample_settings());
        EXPECT_EQ(test::contents_of(kept.value_or(path)), text);
        EXPECT_EQ(read_settings(path).settings, sample_settings());
    }
}

TEST(Settings, AFileSavedOnWindowsReadsTheSame) {
    const test::ScratchFolder folder;
    const auto parsed = read_settings(folder.write("s.toml", "\xef\xbb\xbf[sound]\r\n\tvolume = 5\r\n"));
    EXPECT_THAT(parsed.mistakes, IsEmpty());
    EXPECT_EQ(parsed.settings.volume, 5);
}

TEST(Settings, AMistakeNamesItsLineCauseAndRemedy) {
    std::string deep_key = "\na";
    for (int i = 0; i < 20'000; ++i) deep_key += ".a";
    const std::vector<std::array<std::string, 2>> cases{
        {"[sound]\nvolume = ", "Mend the line"},
        {"[sound]\nvolume = 101", "from 0 to 100"},
        {"[sound]\nvolume = \"50\"", "whole number"},
        {"[sound]\nvolme = 50", "Did you mean `volume`?"},
        {"[video]\nvsync = 1", "true or false"},
        {"[video]\nrotation = 45", "0, 90, 180 or 270"},
        {"[play]\ndead_zone = nan", "from 0.05 to 0.9"},
        {"\nvolume = 5", "is not a section"},
        {"\nversion = 2", "newer waka"},
        {"[controls]\nrewnd = \"z\"", "Did you mean `rewind`?"},
        {"[controls]\nup = [\"upp\"]", "`upp` is not a key"},
        {"[controls]\ncoin1 = 5", "needs quotes"},
        {"\ncontrols = {up = \"w\", down = \"w\"}", "bound to `down` too"},
        {"[switches]\npacman = 256", "byte"},
        {deep_key + " = 1", "dots"},
        {"[sound]\nvolume = \u201c5\u201d", "straight quotes"},
    };
    for (const auto& [text, hint] : cases) {
        EXPECT_THAT(parse_settings(text, "s.toml").mistakes,
                    ElementsAre(AllOf(HasSubstr("s.toml:2: "), HasSubstr(hint))));
    }
}

TEST(Settings, AFileWithAMistakeGivesWhatIsRightAndIsNeverOverwritten) {
    const test::ScratchFolder folder;
    const std::string text = "[sound]\nvolume = 5\nbufer = 1\n";
    const Path path = folder.write("settings.toml", text);
    EXPECT_EQ(read_settings(path).settings.volume, 5);
    EXPECT_THAT(test::refusal_of([&] { write_settings(path, {}, {}); }), HasSubstr("left as it is"));
    EXPECT_EQ(test::contents_of(path), text);
}

TEST(Settings, AHugeFileIsAMistake) {
    const test::ScratchFolder folder;
    const Path path = folder.write("settings.toml", std::string(kMostSettingsBytes + 1, '\n'));
    EXPECT_THAT(read_settings(path).mistakes, ElementsAre(HasSubstr("64 KiB")));
}

}  // namespace
}  // namespace waka::cabinet
