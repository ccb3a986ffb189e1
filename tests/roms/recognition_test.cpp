#include <algorithm>

#include "base/crc32.hpp"
#include "roms/dumps.hpp"
#include "roms/loader.hpp"

namespace waka::roms {
namespace {

using Recognition = DumpTest;

std::vector<std::string> set_names_in(const Path& path) {
    std::vector<std::string> names;
    for (const RomSet& set : inventory_of({path.string()}).sets) names.push_back(set.name);
    return names;
}

/// As MAME merges: each chip once, and a clone's own chips in a folder of its name.
Files merged(std::initializer_list<std::string_view> sets, Files (*make)(std::string_view)) {
    Files all;
    for (const std::string_view set : sets) {
        for (const auto& [name, bytes] : make(set)) {
            const bool held = std::ranges::count(all, bytes, &Files::value_type::second) > 0;
            if (!held) all[set == *sets.begin() ? name : std::string(set) + "/" + name] = bytes;
        }
    }
    return all;
}

TEST_F(Recognition, EverySetIsKnownByContentAlone) {
    for (const KnownSet& known : known_sets()) {
        Files files;
        for (const auto& [name, bytes] : forged(known.name))
            files[bytes.size() > kMaxChipSize ? name : "x" + std::to_string(files.size())] = bytes;
        const RomSet set = load({"dump.zip"}, packed(files));
        EXPECT_EQ(set.name, known.name);
        EXPECT_EQ(set.default_dsw, known.dsw);
        EXPECT_EQ(set.image.kit, known.kit);
        EXPECT_TRUE(set.program_is_exact());
        EXPECT_THAT(set.notes, ElementsAre(set.name + ": " + std::string(known.title)));
        EXPECT_THAT(set.warnings, IsEmpty());
    }
}

TEST_F(Recognition, EverySetLoadsUnderItsNamesWhateverTheChecksums) {
    for (const KnownSet& known : known_sets()) {
        const std::string name(known.name);
        const Bytes archive = packed(homebrew(name));
        const RomSet set = load({"dump.zip", name}, archive);
        EXPECT_EQ(set.name, name);
        EXPECT_EQ(set.family, Family::Unknown);
        EXPECT_EQ(load({name + ".zip"}, archive).name, name);
        if (!known.is_wired_as_pacman()) continue;  // their names alone may be too common
        EXPECT_EQ(load({"dump.zip"}, archive).image, set.image) << name;
    }
}

TEST_F(Recognition, ChipsLandInTheirSockets) {
    const Files files = homebrew("mspacman");
    const RomSet set = open(folder("game", files), "mspacman");
    const auto at = [](ByteView region, std::size_t offset, std::size_t size) {
        return Bytes(region.begin() + offset, region.begin() + offset + size);
    };
    EXPECT_EQ(at(set.image.program, 0x2000, 0x1000), files.at("pacman.6h"));
    EXPECT_EQ(at(set.image.program, 0x8000, 0x800), files.at("u5"));
    EXPECT_EQ(at(set.image.program, 0xb000, 0x1000), files.at("u7"));
    EXPECT_EQ(at(set.image.graphics, 0x1000, 0x1000), files.at("5f"));
    EXPECT_EQ(at(set.image.palette, 0, 32), files.at("82s123.7f"));
    EXPECT_EQ(at(set.image.lookup, 0, 256), files.at("82s126.4a"));
    EXPECT_EQ(at(set.image.waves, 0, 256), files.at("82s126.1m"));
    u32 crc = 0;
    for (const char* name : {"pacman.6e", "pacman.6f", "pacman.6h", "pacman.6j", "u5", "u6", "u7"}) {
        crc = crc32_of(files.at(name), crc);
    }
    EXPECT_EQ(set.program_crc, crc);
    EXPECT_THAT(set.files, Contains(scratch / "game/u6"));

    const Files pieces = homebrew("pacmansp");
    const RomSet spanish = open(folder("spanish", pieces), "pacmansp");
    EXPECT_EQ(at(spanish.image.program, 0x8000, 0x4000), at(pieces.at("1.bin"), 0x4000, 0x4000));
    EXPECT_EQ(at(spanish.image.graphics, 0x1000, 0x800), at(pieces.at("2.bin"), 0x800, 0x800));
}

TEST_F(Recognition, AnyPathNamesAndClutterWillDo) {
    Files files = forged("pacman");
    rename_file(files, "pacman.6e", "PACMAN.6E");
    rename_file(files, "pacman.5f", "sprites, größer.bin");
    std::swap(files.at("pacman.6f"), files.at("pacman.6h"));
    files = with_prefix("Pac-Man/roms/", files) +
            Files{{"__MACOSX/Pac-Man/roms/._pacman.6j", noise(4096, 1)}, {"readme.txt", Bytes(300, 'a')}};
    for (const Path& path :
         {zip("Pac-Man (Midway).ZIP", files), folder("my dump", files), zip("no extension", files)}) {
        const RomSet set = open(path);
        EXPECT_EQ(set.image, image_of("pacman")) << path;
        EXPECT_THAT(set.notes, ElementsAre("pacman: Pac-Man (Midway)"));
    }
}

TEST_F(Recognition, MergedArchiveGoesBySetThenByItsNameThenToTheParent) {
    for (const auto make : {forged, homebrew}) {
        const Files files = merged({"puckman", "pacman", "pacmanf", "hangly3", "pacmanso", "pacmanvg"}, make);
        EXPECT_EQ(open(zip("all.zip", files)).name, "puckman");
        for (const std::string name : {"pacman", "pacmanf", "pacmanso"}) {
            const board::RomImage expected = load({"x.zip", name}, packed(make(name))).image;
            EXPECT_EQ(open(zip("puckman.zip", files), name).image, expected) << name;
            EXPECT_EQ(open(zip(name + ".zip", files)).image, expected) << name;
        }
    }
    const Path path = zip("all.zip", merged({"puckman", "pacman", "pacmanf", "pacmanvg"}, forged));
    EXPECT_THAT(set_names_in(path), ElementsAre("puckman", "pacman", "pacmanf", "pacmanvg"));
    EXPECT_THAT(open(path).notes, Contains(HasSubstr("pacman, pacmanf, pacmanvg")));
}

TEST_F(Recognition, AskingForASetThatIsNotThereNamesWhatIs) {
    EXPECT_THAT(refusal(zip("a.zip", forged("pacman")), "hangly"),
                AllOf(HasSubstr("hangly.6e"), HasSubstr("another set that is there: pacman")));
    EXPECT_THAT(refusal(scratch / "a.zip", "pacmann"), HasSubstr("Did you mean `pacman"));
}

TEST_F(Recognition, MisnamedArchiveGoesByContent) {
    EXPECT_EQ(open(zip("pacman.zip", forged("puckman"))).name, "puckman");
}

TEST_F(Recognition, CloneBorrowsFromTheParentBesideIt) {
    for (const auto make : {forged, homebrew}) {
        Files clone = make("pacman");
        std::erase_if(clone, [](const auto& file) { return file.first.starts_with("82s"); });
        const Path path = zip("pacman.zip", clone);
        EXPECT_THAT(refusal(path), HasSubstr("put the parent set, puckman.zip, beside it"));
        const Path parent = scratch.write("PuckMan.7z", packed(make("puckman"), "7zip"));
        const RomSet set = open(path);
        EXPECT_EQ(set.image, load({"whole.zip"}, packed(make("pacman"))).image);
        EXPECT_THAT(set.files, ElementsAre(path, parent));
        EXPECT_THAT(set.notes, Contains(HasSubstr("PuckMan.7z")));
        std::filesystem::remove(parent);
    }
}

TEST_F(Recognition, CloneOfOneChipBorrowsAllTheRest) {
    zip("mspacman.zip", forged("mspacman"));
    const Path clone = zip("mspacmnf.zip", {{"pacfast.6f", forged("mspacmnf").at("pacfast.6f")}});
    EXPECT_EQ(open(clone).name, "mspacmnf");
    EXPECT_EQ(open(clone).image, image_of("mspacmnf"));
}

TEST_F(Recognition, FourKilobyteChipsMayComeAsHalves) {
    Files files = forged("pacman");
    const auto split_in_two = [&](const std::string& name, const std::string& low, const std::string& high) {
        const Bytes whole = files.at(name);
        files.erase(name);
        files[low].assign(whole.begin(), whole.begin() + 2048);
        files[high].assign(whole.begin() + 2048, whole.end());
    };
    split_in_two("pacman.6f", "b", "a");
    EXPECT_EQ(open(folder("known", files)).image, image_of("pacman"));
    files = homebrew("pacman");
    const board::RomImage whole = open(folder("whole", files)).image;
    split_in_two("pacman.6h", "game.6h", "game.6n");
    EXPECT_EQ(open(folder("unknown", files)).image, whole);
}

TEST_F(Recognition, HackLoadsBySocketName) {
    Files files = forged("pacman");
    files.erase("pacman.6h");
    files["Anything.6H"] = noise(4096, 1);
    const RomSet set = open(zip("hack.zip", files));
    EXPECT_THAT(set.notes, ElementsAre("pacman, 6h modified"));
    EXPECT_EQ(set.family, Family::PacMan);
    EXPECT_EQ(set.count(Role::Program, ChipState::Good), 3);
    EXPECT_EQ(set.image.program[0x2005], files["Anything.6H"][5]);
}

TEST_F(Recognition, HomebrewLoadsBySocketNameInEachLayout) {
    for (const std::string name : {"pacman", "puckman", "mspacman", "mspacmab"}) {
        Files files;
        for (const auto& [file, bytes] : homebrew(name)) files[file.substr(file.rfind('.') + 1)] = bytes;
        const board::RomImage expected = load({"x.zip", name}, packed(homebrew(name))).image;
        for (const Files& named : {files, with_prefix("my-game.", files)}) {
            const RomSet set = load({"maze.zip"}, packed(named));
            EXPECT_EQ(set.name, name);
            EXPECT_EQ(set.title, "maze");
            EXPECT_EQ(set.image, expected);
        }
    }
}

TEST_F(Recognition, BorrowedArtBringsNoKit) {
    Files files = homebrew("pacman");
    files["pacman.5e"] = forged("mspacman").at("5e");
    files["pacman.5f"] = forged("pacplus").at("pacplus.5f");
    EXPECT_EQ(open(folder("game", files)).image.kit, &board::kNoKit);
}

TEST_F(Recognition, PatchedChipBeatsTheOriginalKeptBesideIt) {
    Files files = forged("pacman") + with_prefix("original/", forged("pacman"));
    rename_file(files, "pacman.6h", "pacman.6h.orig");
    files["pacman.6h"] = noise(4096, 1);
    EXPECT_THAT(open(folder("work", files)).notes, Contains("pacman, 6h modified"));
    EXPECT_THAT(open(scratch / "work", "pacman").notes, Contains("pacman, 6h modified"));
}

TEST_F(Recognition, TwoFilesForOneSocketGetAWarning) {
    Files files = homebrew("pacman");
    rename_file(files, "pacman.6e", "a.6e");
    files["b.6e"] = noise(4096, 1);
    EXPECT_THAT(open(folder("game", files)).warnings, ElementsAre(HasSubstr("Both a.6e and b.6e")));
}

TEST_F(Recognition, FamiliesAreToldApart) {
    const std::map<std::string, Family> families{{"hangly", Family::PacMan},
                                                 {"mspacman", Family::MsPacMan},
                                                 {"mspacmab", Family::MsPacMan},
                                                 {"pacplus", Family::PacPlus}};
    for (const auto& [name, family] : families)
        EXPECT_EQ(open(zip("x.zip", forged(name))).family, family) << name;
}

TEST_F(Recognition, GamesForOtherBoardsAreRefusedByName) {
    // Sidam's Crush Roller fills the same sockets as Pac-Man. The facts are from `mame -listroms crushs`.
    Files crush = with_prefix("x", homebrew("pacman"));
    crush["xpacman.6e"] = with_crc(noise(4096, 1), 0xdd425429);
    EXPECT_THAT(refusal(zip("game.zip", crush)),
                AllOf(HasSubstr("Crush Roller"), HasSubstr("sound chip is the AY-3-8912")));
    EXPECT_THAT(refusal(scratch / "game.zip", "pacman"), HasSubstr("does not emulate"));

    crush = homebrew("pacman");
    for (const auto& [socket, number] : {std::pair{"6e", 1}, {"6f", 2}, {"6h", 3}, {"6j", 4}})
        rename_file(crush, std::string("pacman.") + socket,
                    "van-" + std::to_string(number) + ".5" + std::to_string(number - 1));
    crush["van-5.39"] = noise(4096, 5);
    EXPECT_THAT(refusal(zip("by-names.zip", crush)), HasSubstr("Van-Van"));

    EXPECT_THAT(refusal("porky"), HasSubstr("its CPU is a Signetics 2650"));
    EXPECT_THAT(refusal(zip("jrpacman.zip", {{"x", noise(8192, 1)}})), HasSubstr("Jr. Pac-Man"));
    EXPECT_THAT(refusal("pengo"), HasSubstr("Pengo"));
    EXPECT_THAT(refusal("superpac"), HasSubstr("Super Pac-Man"));
    EXPECT_THAT(refusal(scratch / "game.zip", "dremshpr"), HasSubstr("does not emulate"));
}

TEST_F(Recognition, ADumpThatOnlyResemblesASetIsCalledUnknown) {
    Files relative = forged("crockman");
    for (const std::string name : {"p4.6j", "p8.6p"}) relative.erase(name);
    EXPECT_THAT(refusal(zip("short.zip", relative)), HasSubstr("lacks 2 chips"));
    relative = relative + Files{{"seven", noise(2048, 7)}, {"eight", noise(2048, 8)}};
    EXPECT_THAT(refusal(zip("other.zip", relative)),
                AllOf(HasSubstr("is an unknown set"), HasSubstr("eight, seven")));
    EXPECT_THAT(refusal(scratch / "other.zip", "crockman"), HasSubstr("lacks 2 chips of crockman"));

    const Files stranger{{"code", noise(8192, 1)}, {"art", forged("pacman").at("pacman.5f")}};
    EXPECT_THAT(refusal(zip("stranger.zip", stranger)), HasSubstr("is an unknown set"));
}

TEST_F(Recognition, HomebrewNamedForItsSocketsIsNotTakenForAGameWithSuchNames) {
    // Jump Shot's and Ali Baba's files are called 6e, 6f and so on.
    Files files = homebrew("pacman");
    for (const std::string socket : {"6e", "6f", "6h", "6j", "5e", "5f"})
        rename_file(files, "pacman." + socket, socket);
    EXPECT_EQ(open(zip("game.zip", files)).name, "pacman");

    Files hack = forged("jumpshot");
    for (const char* socket : {"6e", "6f", "6h", "6j"}) hack[socket] = files[socket];
    EXPECT_EQ(open(zip("jumpshot.zip", hack)).name, "jumpshot");
}

TEST_F(Recognition, HacksThatRunOnAKitAreNotOtherBoards) {
    // The facts are from `mame -listroms mspacmat`.
    Files attack = forged("mspacman");
    attack.erase("u6");
    attack["u6pacatk"] = with_crc(noise(4096, 1), 0xf6d83f4d);
    const RomSet set = open(zip("game.zip", attack));
    EXPECT_EQ(set.title, "Ms. Pac Attack");
    EXPECT_EQ(set.image.kit, &board::kMsPacmanKit);
}

TEST_F(Recognition, AnotherBoardsGameDoesNotSpoilAMergedArchive) {
    const Files files = forged("puckman") + Files{{"crushs/first.6e", with_crc(noise(4096, 1), 0xdd425429)}};
    EXPECT_EQ(open(zip("puckman.zip", files)).name, "puckman");
}

}  // namespace
}  // namespace waka::roms
