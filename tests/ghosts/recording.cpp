#include "ghosts/recording.hpp"

#include <cstdio>
#include <memory>

#include "harness/harness.hpp"

namespace waka::test {

bool have_recordings() { return reference_path("data/scenarios").has_value(); }

Path recording_file(const std::string& scenario, const std::string& suffix) {
    return *reference_path("data/scenarios") / (scenario + suffix);
}

void play_recording(const std::string& scenario,
                    const std::function<void(u64, const board::RamDump&)>& visit) {
    const std::string command = "xz -dc '" + recording_file(scenario, ".ram.xz").string() + "'";
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> pipe(::popen(command.c_str(), "r"), ::pclose);
    u64 frame = 0;
    for (board::RamDump ram; pipe && std::fread(ram.data(), ram.size(), 1, pipe.get()) == 1;)
        visit(frame++, ram);
    if (frame == 0) throw std::runtime_error("no frames came from: " + command);
}

}  // namespace waka::test
