#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "regress/project.hpp"

namespace waka::regress {
namespace {

class Memory : public Project {
protected:
    /// The larger peak of writing a golden trace and of checking it, in KiB.
    long peak_for(int frames) {
        folder.write("t.toml",
                     "roms = 'rom'\nframes = " + std::to_string(frames) +
                         "\n[[expect]]\ntrace = 't.trace'\n[[expect]]\nalways = '[0x4c00] == frame % 256'\n");
        const long writing = peak_of("t.toml --update", 0);
        return std::max(writing, peak_of("t.toml", 0));
    }

    long peak_of(const std::string& arguments, int expected_status) {
        const std::string command = "cd '" + folder.path().string() + "' && exec '" +
                                    test::binary_path("waka").string() + "' test " + arguments + " >out";
        const pid_t child = ::fork();
        if (child == 0) ::_exit(::execlp("sh", "sh", "-c", command.c_str(), nullptr));
        int status = -1;
        rusage usage{};
        ::wait4(child, &status, 0, &usage);
        EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) == expected_status) << status;
#ifdef __APPLE__
        usage.ru_maxrss /= 1024;  // there it is in bytes
#endif
        return usage.ru_maxrss;
    }
};

TEST_F(Memory, AMillionFramesNeedNoMoreThanAHundredThousand) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "AddressSanitizer holds on to freed memory";
#endif
    constexpr long kNoise = 1024;  // about a byte for each frame more
    const long shorter = peak_for(100'000);
    EXPECT_LE(peak_for(1'000'000), shorter + kNoise);
}

TEST_F(Memory, PicturesAreNotKeptEvenForAReport) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "AddressSanitizer holds on to freed memory";
#endif
    const Bytes noise{0x21, 0x00, 0x40, 0x75, 0x23, 0xcb, 0x5c, 0x28, 0xfa, 0x76};  // fills the screen from L
    write_set("rom", noise);
    ASSERT_EQ(
        shell("waka run rom --frames 3 --screenshot good.png && waka run --frames 1 --screenshot bad.png")
            .status,
        0);
    constexpr int kTests = 240;
    for (int i = 0; i < kTests; ++i) {
        folder.write("s/" + std::to_string(i) + ".toml",
                     std::string("roms = '../rom'\nframes = 3\n[[expect]]\nframe = 2\npicture = '../") +
                         (i % 2 == 0 ? "good" : "bad") + ".png'");
    }
    const std::string flags = "s --jobs 1 --html r.html --junit r.xml";
    const long some = peak_of(flags + " --shard 1/3", 1), all = peak_of(flags, 1);
    const std::string html = read("r.html");
    ASSERT_GT(html.size(), 2 * kMiB);
    EXPECT_LT(all - some, 20 * 1024) << "16 MiB of pictures may wait their turn";

    // Nothing is lost on the way through the temporary files, and failures still come first.
    EXPECT_EQ(shell("grep -c '^<figure' r.html").out, std::to_string(kTests) + '\n');
    EXPECT_LT(html.rfind(">FAIL<"), html.find(">pass<"));
    EXPECT_THAT(read("r.xml"), HasSubstr(R"(tests="240" failures="120")"));
}

}  // namespace
}  // namespace waka::regress
