#include "host/signals.hpp"

#include <windows.h>

#include <atomic>
#include <csignal>

#include "host/child_process.hpp"
#include "host/temporary_file.hpp"

// Windows calls the handlers on a thread of their own, newest first, and ends the program if none takes the
// event.
namespace waka {
namespace {

/// A held key repeats, which is no sign of impatience.
constexpr ULONGLONG kSameRequestMilliseconds = 500;

std::atomic<int> caught_signal = 0;
std::atomic<ULONGLONG> first_caught_at = 0;

BOOL WINAPI remove_temporaries(DWORD /*event*/) {
    ChildProcess::kill_all();
    TemporaryFile::remove_all();
    return FALSE;
}

/// A second Ctrl-C ends the program even if nothing is polling the flag.
BOOL WINAPI set_flag(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        // The console is closing. The program ends when this returns, or after a few seconds.
        caught_signal = kTerminateSignal;
        Sleep(INFINITE);
    }
    const ULONGLONG now = GetTickCount64();
    ULONGLONG first = 0;
    if (first_caught_at.compare_exchange_strong(first, now)) {
        caught_signal = SIGINT;
    } else if (now - first > kSameRequestMilliseconds) {
        remove_temporaries(event);
        ExitProcess(STATUS_CONTROL_C_EXIT);
    }
    return TRUE;
}

}  // namespace

struct InterruptGuard::Handlers {};

InterruptGuard::InterruptGuard() {
    caught_signal = 0;
    first_caught_at = 0;
    SetConsoleCtrlHandler(set_flag, TRUE);
}

/// Closing the console, which is the nearest thing here, sets the flag already.
void InterruptGuard::take_hang_ups() {}

InterruptGuard::~InterruptGuard() {
    SetConsoleCtrlHandler(set_flag, FALSE);
    caught_signal = 0;
}

int InterruptGuard::signal() { return caught_signal; }

/// Here such a write always just fails.
void survive_broken_pipes() {}

void clean_up_on_signals() { SetConsoleCtrlHandler(remove_temporaries, TRUE); }

}  // namespace waka
