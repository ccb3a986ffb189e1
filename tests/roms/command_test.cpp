#include <nlohmann/json.hpp>

#include "roms/dumps.hpp"

namespace waka::roms {
namespace {

using RomsCommand = DumpTest;
using test::run_waka;

Files files_in(const Path& folder) {
    Files files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        files[entry.path().filename().string()] = read_file(entry.path(), kMiB);
    }
    return files;
}

TEST_F(RomsCommand, VerdictOnAllOfAFamilyFitsOneScreen) {
    Files files;
    for (const KnownSet& set : known_sets()) {
        if (set.kit == &board::kNoKit)
            files = files + with_prefix(std::string(set.name) + "/", forged(set.name));
    }
    const test::Outcome outcome = run_waka({"roms", zip("all.zip", files)});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("holds puckman: Puck Man"), HasSubstr("popeyeman"),
                                   HasSubstr("Ready to run")));
    EXPECT_LE(std::ranges::count(outcome.out, '\n'), 24);
}

TEST_F(RomsCommand, JsonSaysWhatIsMissingAndAltered) {
    Files files = forged("pacman");
    files.erase("pacman.6e");
    files.erase("pacman.6h");
    files["\"\xff\033.6h"] = noise(4096, 1);
    const test::Outcome outcome = run_waka({"roms", folder("a", files), "--json"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("c1e6ab10"));
    const auto json = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(json["set"], "pacman");
    EXPECT_EQ(json["runs"], false);
    const auto& chips = json["sets"][0]["chips"];
    EXPECT_EQ(chips[0]["status"], "missing");
    EXPECT_EQ(chips[1]["status"], "good");
    EXPECT_EQ(chips[2]["status"], "modified");
    EXPECT_EQ(chips[2]["file"], "\"\uFFFD?.6h");
}

TEST_F(RomsCommand, ExportUsesMamesNamesAndNeverTheArchives) {
    Files files = with_prefix("../escaped-", forged("pacmansp"));
    files["../escaped-82s123.7f"] = twice(files["../escaped-82s123.7f"]);
    EXPECT_EQ(run_waka({"roms", zip("a.zip", files), "--export", scratch / "out/set"}).status, 0);
    EXPECT_EQ(files_in(scratch / "out/set"), forged("pacmansp"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "out"), {}), 1);
}

TEST_F(RomsCommand, RecordingPicksAmongSetsButNeverTakesAGoodDumpForAnother) {
    const Path recording = scratch.write("a.input", "#: set pacman\n#: frames 1\n#: end\n");
    const auto log_of = [&](const Path& dump) { return run_waka({"run", dump, "--input", recording}).err; };
    for (const std::string other : {"mspacman", "pacplus"}) {
        EXPECT_THAT(log_of(zip("game.zip", forged(other))),
                    HasSubstr("made with set pacman, but runs with set " + other));
    }
    Files hack = forged("pacman");
    hack["pacman.5e"][0] ^= 1;
    EXPECT_THAT(log_of(zip("mspacman.zip", forged("mspacman") + with_prefix("hack/", hack))),
                AllOf(HasSubstr("pacman, 5e modified"), Not(HasSubstr("made with"))));
}

TEST_F(RomsCommand, APatchedBuiltInGameHasNoSelfTestToFail) {
    ASSERT_EQ(run_waka({"roms", "builtin", "--export", scratch / "copy"}).status, 0);
    Files files = files_in(scratch / "copy");
    files["pacman.6h"][9] ^= 1;
    EXPECT_THAT(run_waka({"roms", folder("patched", files)}).out,
                AllOf(HasSubstr("builtin, 6h modified"), Not(HasSubstr("self-test"))));
}

TEST_F(RomsCommand, FixSumsWritesACopyAndLeavesTheDumpAlone) {
    Files files = forged("pacman");
    files["pacman.6f"][9] ^= 1;
    const Path dump = folder("dump", files);
    EXPECT_THAT(run_waka({"roms", dump}).out, HasSubstr("--fix-sums"));

    const test::Outcome in_place = run_waka({"roms", dump, "--fix-sums", "--export", dump});
    EXPECT_EQ(in_place.status, 2);
    EXPECT_THAT(in_place.err, HasSubstr("would be changed"));

    const std::vector<std::string> mend{"env",  "-C",   scratch.path(), test::binary_path("waka"),
                                        "roms", "dump", "--fix-sums"};
    EXPECT_EQ(test::run_program(mend).status, 0);
    EXPECT_THAT(run_waka({"roms", scratch / "pacman-mended"}).out,
                AllOf(HasSubstr("6f modified"), Not(HasSubstr("--fix-sums"))));
    EXPECT_THAT(test::run_program(mend).err, HasSubstr("exists already"));
    EXPECT_EQ(files_in(dump), files);
}

TEST_F(RomsCommand, ExportKeepsEachChipThatItWouldReplace) {
    const std::vector<std::string> command{"roms", "builtin", "--export", scratch / "copy"};
    ASSERT_EQ(run_waka(command).status, 0);
    Files expected = files_in(scratch / "copy");
    EXPECT_THAT(run_waka(command).err, Not(HasSubstr("kept")));
    for (const std::string kept : {"pacman.6h.old", "pacman.6h.old2"}) {
        expected[kept] = noise(4096, kept.size());
        scratch.write("copy/pacman.6h", expected[kept]);
        EXPECT_THAT(run_waka(command).err, HasSubstr(kept));
        EXPECT_EQ(files_in(scratch / "copy"), expected);
    }
    EXPECT_EQ(open(scratch / "copy").name, "builtin");
}

TEST_F(RomsCommand, AHackInASubfolderIsListedAndItsStateFindsItAgain) {
    const Path dump = zip("all.zip", forged("pacman") + Files{{"Red Maze/red.5e", noise(4096, 1)}});
    EXPECT_THAT(run_waka({"roms", dump}).out, HasSubstr("for --set: red_maze"));
    const Path state = scratch / "a.state";
    ASSERT_EQ(run_waka({"run", dump, "--set", "Red Maze", "--frames", "1", "--save-state", state}).status, 0);
    EXPECT_THAT(run_waka({"run", dump, "--load-state", state, "--frames", "1"}).err,
                HasSubstr("5e modified"));
}

TEST_F(RomsCommand, NamesAreLookedUpInWakaRomsAndTheDataFolder) {
    zip("mine/hangly.zip", forged("hangly"));
    zip("data/waka/roms/pacplus.zip", forged("pacplus"));
    zip("data/waka/joyman.zip", forged("joyman"));
    const auto status = [&](const char* name) {
        return test::run_program({"env", "WAKA_ROMS=/absent::" + (scratch / "mine").string(),
                                  "XDG_DATA_HOME=" + (scratch / "data").string(), test::binary_path("waka"),
                                  "roms", name})
            .status;
    };
    for (const char* name : {"hangly", "pacplus", "joyman"}) EXPECT_EQ(status(name), 0) << name;
    EXPECT_EQ(status("pacman"), 2);
}

TEST(Catalog, AgreesWithTheReferenceList) {
    const auto path = test::reference_path("data/romsets.json");
    if (!path) GTEST_SKIP() << "the reference data is absent";
    const auto sets = nlohmann::json::parse(test::contents_of(*path))["sets"];
    ASSERT_EQ(sets.size(), 36U);
    for (const auto& expected : sets) {
        const std::string name = expected["name"];
        const Files files = homebrew(name);
        const RomSet set = load({"a.zip", name}, packed(files));
        EXPECT_EQ(set.default_dsw, expected["dsw"].get<int>());
        ASSERT_EQ(files.size(), expected["files"].size());

        std::map<std::string, Bytes> regions{{"maincpu", Bytes(0xc000)},
                                             {"gfx1", Bytes(0x2000)},
                                             {"proms", Bytes(288)},
                                             {"namco", Bytes(512)}};
        for (const auto& file : expected["files"]) {
            const auto found =
                std::ranges::find(set.chips, file["name"].get<std::string>(), &FoundChip::file);
            ASSERT_NE(found, set.chips.end());
            EXPECT_EQ(found->chip->crc, std::stoul(file["crc32"].get<std::string>(), nullptr, 16));
            for (const auto& piece : file.value("pieces", nlohmann::json::array({file}))) {
                std::copy_n(found->contents.begin() + piece.value("from", 0), piece["size"].get<int>(),
                            regions[file["region"]].begin() + piece["offset"].get<int>());
            }
        }
        EXPECT_TRUE(std::ranges::equal(set.image.program, regions["maincpu"])) << name;
        EXPECT_TRUE(std::ranges::equal(set.image.graphics, regions["gfx1"])) << name;
        EXPECT_TRUE(std::ranges::equal(set.image.palette, ByteView(regions["proms"]).first(32))) << name;
        EXPECT_TRUE(std::ranges::equal(set.image.lookup, ByteView(regions["proms"]).last(256))) << name;
        EXPECT_TRUE(std::ranges::equal(set.image.waves, ByteView(regions["namco"]).first(256))) << name;
    }
}

}  // namespace
}  // namespace waka::roms
