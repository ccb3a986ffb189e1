#include "host/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <future>
#include <system_error>
#include <utility>

extern "C" char** environ;  // macOS's headers lack it

namespace waka {
namespace {

/// For a signal's handler, which can take no lock. Each leads a process group; 0 is a free place.
std::array<std::atomic<pid_t>, 16> running_children;

void swap_listed_child(pid_t from, pid_t to) {
    for (std::atomic<pid_t>& place : running_children) {
        if (pid_t expected = from; place.compare_exchange_strong(expected, to)) return;
    }
}

/// Makes signals wait while it exists. A thread that is started meanwhile never takes one.
struct HeldSignals {
    sigset_t before{};

    HeldSignals() {
        sigset_t all;
        sigfillset(&all);
        ::pthread_sigmask(SIG_BLOCK, &all, &before);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { ::pthread_sigmask(SIG_SETMASK, &before, nullptr); }
};

/// It reads on past what it keeps, or the child would wait for ever.
std::string read_child_output(int descriptor) {
    std::string text;
    std::array<char, ChildProcess::kMostOutput> block{};
    for (;;) {
        const ssize_t count = ::read(descriptor, block.data(), block.size());
        if (count == 0 || (count < 0 && errno != EINTR)) return text;
        if (count > 0) text.append(block.data(), std::min<std::size_t>(count, block.size() - text.size()));
    }
}

}  // namespace

struct ChildProcess::Handles {
    /// A pair of sockets: unlike a pipe, it can be written to with no risk of SIGPIPE.
    struct Channel {
        int ours = -1, theirs = -1;

        Channel() {
            std::array<int, 2> ends{};
            if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
                throw std::system_error(errno, std::generic_category());
            for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
            ours = ends[0];
            theirs = ends[1];
        }
        Channel(const Channel&) = delete;
        Channel& operator=(const Channel&) = delete;
        ~Channel() {
            ::close(ours);
            close_theirs();
        }

        void close_theirs() {
            if (theirs >= 0) ::close(std::exchange(theirs, -1));
        }
    };

    Channel input, output;
    pid_t id = 0;
    std::future<std::string> said;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command) : handles_(std::make_unique<Handles>()) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);

    const HeldSignals held;  // until the child is listed, or `kill_all` would miss it
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, handles_->input.theirs, STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, handles_->output.theirs, STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, handles_->output.theirs, STDERR_FILENO);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    ::posix_spawnattr_setsigmask(&attributes, &held.before);
    const int error = ::posix_spawnp(&handles_->id, words[0], &actions, &attributes, words.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category());

    swap_listed_child(0, handles_->id);
    handles_->input.close_theirs();
    handles_->output.close_theirs();
    handles_->said = std::async(std::launch::async, read_child_output, handles_->output.ours);
}

ChildProcess::~ChildProcess() {
    if (!handles_->said.valid()) return;
    ::kill(-handles_->id, SIGKILL);
    wait();
}

bool ChildProcess::write(ByteView bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::send(handles_->input.ours, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes = bytes.subspan(count);
    }
    return true;
}

ChildProcess::Ending ChildProcess::wait() {
    ::shutdown(handles_->input.ours, SHUT_WR);
    std::string output = handles_->said.get();
    int status = 0;
    while (::waitpid(handles_->id, &status, 0) < 0 && errno == EINTR) continue;
    swap_listed_child(handles_->id, 0);
    return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), std::move(output)};
}

void ChildProcess::kill_all() {
    for (std::atomic<pid_t>& place : running_children) {
        if (const pid_t id = place.exchange(0); id != 0 && ::kill(-id, SIGKILL) == 0)
            ::waitpid(id, nullptr, 0);
    }
}

}  // namespace waka
