#include "roms/dumps.hpp"
#include "roms/readers/folder_memory.hpp"
#include "roms/readers/folder_reader.hpp"

namespace waka::roms {
namespace {

class Lookup : public DumpTest {
protected:
    [[nodiscard]] std::vector<Path> folders() const {
        return {scratch / "absent", scratch / "first", scratch / "second"};
    }
    [[nodiscard]] RomSet find(const std::string& name, const std::string& set = "") const {
        return load({name, set, folders()});
    }
};

TEST_F(Lookup, NameFindsAFolderZipOr7zInAnyCase) {
    folder("first/hangly", homebrew("hangly"));
    zip("second/PACMAN.ZIP", forged("pacman"));
    scratch.write("second/my-game.7z", packed(homebrew("pacman"), "7zip"));
    EXPECT_EQ(find("hangly").name, "hangly");
    EXPECT_EQ(find("pacman").family, Family::PacMan);
    EXPECT_EQ(find("", "Pacman").family, Family::PacMan);
    EXPECT_EQ(find("my-game").title, "my-game");
}

TEST_F(Lookup, EarlierFolderWinsUnlessItsCopyCannotRun) {
    const Path first = zip("first/pacman.zip", homebrew("pacman"));
    const Path second = zip("second/pacman.zip", forged("pacman"));
    EXPECT_THAT(find("pacman").files, ElementsAre(first));
    scratch.write("first/pacman.zip", "junk");
    EXPECT_THAT(find("pacman").files, ElementsAre(second));
}

TEST_F(Lookup, NameFindsASetInItsParentOrByContent) {
    zip("first/puckman.zip", forged("puckman") + forged("hangly"));
    zip("second/Ms. Pac-Man (1981).zip", forged("mspacman"));
    folder("second", homebrew("pacplus"));
    for (const char* name : {"hangly", "mspacman", "pacplus"}) EXPECT_EQ(find(name).name, name);
}

TEST_F(Lookup, OnlyAnAbsentSetIsNotFound) {
    zip("first/puckman.zip", homebrew("puckman"));
    folder("first/my-game", homebrew("pacman"));
    EXPECT_THROW((void)find("pacman"), SetNotFound);
    EXPECT_THROW((void)find("hangly3"), SetNotFound);
    EXPECT_THAT(test::refusal_of([&] { (void)find("mspacmn"); }),
                AllOf(HasSubstr("second"), HasSubstr("Did you mean")));
    scratch.write("first/pacman.zip", "junk");
    EXPECT_THAT(test::refusal_of([&] { (void)find("pacman"); }), HasSubstr("pacman.zip: is damaged"));
}

TEST_F(Lookup, AFolderIsReadOnceWhileItIsRemembered) {
    make_folders(scratch / "first");
    {
        const FolderMemory memory;
        EXPECT_THROW((void)find("pacman"), SetNotFound);
        zip("first/PACMAN.ZIP", forged("pacman"));
        zip("first/puckman.zip", forged("pacman"));
        EXPECT_THROW((void)find("pacman"), SetNotFound);
    }
    EXPECT_EQ(find("pacman").name, "pacman");
}

TEST_F(Lookup, AFolderPastTheLimitIsSaidToBe) {
    const Path pacman = zip("first/pacman.zip", forged("pacman"));
    // Links are quicker to make than files, but a file can have only so many.
    Path file;
    for (std::size_t i = 0; i < kMaxFolderEntries; ++i) {
        const Path path = scratch / "first" / (std::to_string(i) + ".zip");
        if (i % 1000 == 0) file = scratch.write(path, "");
        if (i % 1000 != 0) std::filesystem::create_hard_link(file, path);
    }
    const FolderMemory memory;
    EXPECT_THAT(find("pacman").files, ElementsAre(pacman));
    EXPECT_THAT(test::refusal_of([&] { (void)find("hangly"); }), HasSubstr("limit of 60000"));
    EXPECT_THAT(memory.warnings(), ElementsAre(AllOf(HasSubstr("first"), HasSubstr("limit of 60000"))));
}

TEST_F(Lookup, FolderOfArchivesMayBeGivenAsRoms) {
    zip("first/hangly.zip", forged("hangly"));
    EXPECT_EQ(open(scratch / "first").name, "hangly");
    zip("first/mspacman.zip", forged("mspacman"));
    scratch.write("first/broken.zip", "junk");
    EXPECT_EQ(open(scratch / "first").name, "mspacman");
    EXPECT_EQ(open(scratch / "first", "hangly").image, image_of("hangly"));
}

TEST_F(Lookup, GamesAreListedOnceEachAndLoad) {
    zip("first/puckman.zip", forged("puckman") + forged("hangly"));
    zip("first/maze.zip", homebrew("pacman"));
    scratch.write("first/broken.zip", "junk");
    folder("second/again", forged("hangly"));
    folder("second/states", {{"1.state", noise(4096, 1)}});
    std::vector<std::string> titles;
    for (const Game& game : find_games(folders())) {
        titles.push_back(game.title);
        EXPECT_EQ(open(game.path, game.name).title, game.title);
    }
    EXPECT_THAT(titles, ElementsAre("Hangly-Man (set 1)", "Puck Man (Japan set 1)", "maze"));
}

}  // namespace
}  // namespace waka::roms
