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
        const std::string test = folder.write(
            "t.toml",
            "roms = 'rom'\nframes = " + std::to_string(frames) +
                "\n[[expect]]\ntrace = 't.trace'\n[[expect]]\nalways = '[0x4c00] == frame % 256'\n");
        const std::string waka = test::binary_path("waka");
        long peak = 0;
        for (const char* flag : {"--update", "--quiet"}) {
            const pid_t child = ::fork();
            if (child == 0) ::_exit(::execl(waka.c_str(), "waka", "test", test.c_str(), flag, nullptr));
            int status = -1;
            rusage usage{};
            ::wait4(child, &status, 0, &usage);
            EXPECT_EQ(status, 0);
#ifdef __APPLE__
            usage.ru_maxrss /= 1024;  // there it is in bytes
#endif
            peak = std::max(peak, usage.ru_maxrss);
        }
        return peak;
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

}  // namespace
}  // namespace waka::regress
