#include "host/child_process.hpp"

#include <windows.h>

#include <algorithm>
#include <array>
#include <future>
#include <mutex>
#include <set>
#include <system_error>

#include "host/windows/wide.hpp"

namespace waka {
namespace {

// A console's handler runs on a thread of its own, so it may take a lock.
std::mutex children_mutex;
std::set<HANDLE> running_children;

[[noreturn]] void fail_to_start() {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

/// Windows by itself would look in the current folder first.
std::wstring find_on_path(const std::string& name) {
    constexpr DWORD kLongest = 32768;
    std::wstring folders(kLongest, L'\0'), found(kLongest, L'\0');
    folders.resize(GetEnvironmentVariableW(L"PATH", folders.data(), kLongest));
    if (!folders.empty())
        found.resize(
            SearchPathW(folders.c_str(), os::widen(name).c_str(), L".exe", kLongest, found.data(), nullptr));
    if (folders.empty() || found.empty())
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return found;
}

/// Quoted so that the C library splits it into the same words. Backslashes are special only before a quote.
std::wstring command_line_of(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char c : word) {
            if (c == '"') line.append(backslashes + 1, '\\');
            backslashes = c == '\\' ? backslashes + 1 : 0;
            line += c;
        }
        line.append(backslashes, '\\').append("\"");
    }
    return os::widen(line);
}

/// It reads on past what it keeps, or the child would wait for ever.
std::string read_child_output(HANDLE pipe) {
    std::string text;
    std::array<char, ChildProcess::kMostOutput> block{};
    for (DWORD count = 0;
         ReadFile(pipe, block.data(), static_cast<DWORD>(block.size()), &count, nullptr) != 0;)
        text.append(block.data(), std::min<std::size_t>(count, block.size() - text.size()));
    return text;
}

}  // namespace

struct ChildProcess::Handles {
    struct HandleCloser {
        void operator()(HANDLE handle) const { CloseHandle(handle); }
    };
    using OwnedHandle = std::unique_ptr<void, HandleCloser>;

    struct Pipe {
        OwnedHandle reader, writer;

        Pipe() {
            HANDLE from = nullptr, to = nullptr;
            if (CreatePipe(&from, &to, nullptr, static_cast<DWORD>(kMiB)) == 0) fail_to_start();
            reader.reset(from);
            writer.reset(to);
        }
    };

    Pipe input, output;
    OwnedHandle job, process;
    std::future<std::string> said;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command) : handles_(std::make_unique<Handles>()) {
    const std::wstring program = find_on_path(command.front());
    std::wstring line = command_line_of(command);

    // The job ends the child, and any of its own, however waka ends.
    handles_->job.reset(CreateJobObjectW(nullptr, nullptr));
    if (!handles_->job) fail_to_start();
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(handles_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    // Under the lock, so that no other child inherits these ends.
    const std::scoped_lock lock(children_mutex);
    const auto its_input = std::move(handles_->input.reader);
    const auto its_output = std::move(handles_->output.writer);
    for (HANDLE end : {its_input.get(), its_output.get()})
        SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = its_input.get();
    startup.hStdOutput = startup.hStdError = its_output.get();
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_SUSPENDED, nullptr, nullptr, &startup, &started) == 0) {
        fail_to_start();
    }
    handles_->process.reset(started.hProcess);
    AssignProcessToJobObject(handles_->job.get(), started.hProcess);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    running_children.insert(started.hProcess);
    handles_->said = std::async(std::launch::async, read_child_output, handles_->output.reader.get());
}

ChildProcess::~ChildProcess() {
    if (!handles_->said.valid()) return;
    TerminateJobObject(handles_->job.get(), 1);
    wait();
}

bool ChildProcess::write(ByteView bytes) {
    for (DWORD count = 0; !bytes.empty(); bytes = bytes.subspan(count)) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), kMiB));
        if (WriteFile(handles_->input.writer.get(), bytes.data(), size, &count, nullptr) == 0) return false;
    }
    return true;
}

ChildProcess::Ending ChildProcess::wait() {
    handles_->input.writer.reset();
    std::string output = handles_->said.get();
    WaitForSingleObject(handles_->process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(handles_->process.get(), &status);
    const std::scoped_lock lock(children_mutex);
    running_children.erase(handles_->process.get());
    return {static_cast<int>(status), std::move(output)};
}

/// It waits, since a file cannot be removed while the child has it open.
void ChildProcess::kill_all() {
    constexpr DWORD kPatienceMilliseconds = 1000;
    const std::scoped_lock lock(children_mutex);
    for (HANDLE process : running_children) {
        TerminateProcess(process, 1);
        WaitForSingleObject(process, kPatienceMilliseconds);
    }
}

}  // namespace waka
