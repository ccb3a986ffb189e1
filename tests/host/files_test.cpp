#include "host/files.hpp"

#include <gmock/gmock.h>

#include "harness/harness.hpp"

namespace waka {
namespace {

namespace fs = std::filesystem;
using test::contents_of;
using test::refusal_of;
using testing::HasSubstr;

TEST(ReadFile, StopsAtTheLimit) {
    const test::ScratchFolder scratch;
    EXPECT_EQ(read_file(scratch.write("a", "1234"), 4).size(), 4U);
    EXPECT_THAT(refusal_of([&] { read_file(scratch / "a", 3); }), HasSubstr("limit of 3 bytes"));
    EXPECT_THAT(refusal_of([] { read_file("/dev/zero", kMiB); }), HasSubstr("limit of 1 MiB"));
}

TEST(ReadFile, NamesTheCause) {
    const test::ScratchFolder scratch;
    EXPECT_THAT(refusal_of([&] { read_file(scratch / "a", 9); }), HasSubstr("No such file"));
    EXPECT_THAT(refusal_of([&] { read_file(scratch.path(), 9); }), HasSubstr("Is a directory"));
}

TEST(OutputFile, LeavesTheOldFileUntilCommit) {
    const test::ScratchFolder scratch;
    const Path path = scratch.write("a", "old");
    {
        OutputFile file(path);
        file.write(std::string(kMiB, 'x'));
        EXPECT_EQ(contents_of(path), "old");
    }
    EXPECT_EQ(contents_of(path), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(OutputFile, WaitsClosedForItsCommit) {
    const test::ScratchFolder scratch;
    const Path path = scratch.write("a", "old");
    OutputFile file(path);
    file.write("new");
    file.close();
    EXPECT_EQ(contents_of(path), "old");
    file.commit();
    EXPECT_EQ(contents_of(path), "new");
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(OutputFile, KeepsLinksAndPermissions) {
    const test::ScratchFolder scratch;
    const Path path = scratch.write("a", "old");
    fs::permissions(path, fs::perms(0600));
    fs::create_symlink("a", scratch / "link");
    write_file(scratch / "link", "new");
    EXPECT_TRUE(fs::is_symlink(scratch / "link"));
    EXPECT_EQ(contents_of(path), "new");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms(0600));
}

TEST(OutputFile, ReportsAFullDiskAndAMissingFolder) {
    const test::ScratchFolder scratch;
    EXPECT_THAT(refusal_of([] { write_file("/dev/full", "x"); }), HasSubstr("No space left"));
    EXPECT_THAT(refusal_of([&] { write_file(scratch / "no/a", "x"); }), HasSubstr("No such file"));
}

}  // namespace
}  // namespace waka
