#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/types.hpp"

namespace waka {

/// Another program, which is fed through its stdin. It runs without a shell, and Ctrl-C does not reach it.
/// It is killed if it still runs when this is destroyed, or when a signal that waka handles ends waka.
class ChildProcess {
public:
    static constexpr std::size_t kMostOutput = 4 * kKiB;

    struct Ending {
        int status = 0;      // as a shell would give it
        std::string output;  // the start of what it wrote to stdout and stderr
    };

    /// The first word is looked up on PATH. Throws a std::system_error if it cannot be started.
    explicit ChildProcess(const std::vector<std::string>& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// False if it has stopped reading.
    [[nodiscard]] bool write(ByteView bytes);

    /// Ends its input, and waits for it to end. Call it at most once.
    Ending wait();

    /// For the handler of a signal that ends the program.
    static void kill_all();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace waka
