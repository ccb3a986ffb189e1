#include "host/signals.hpp"

#include <windows.h>

#include <atomic>
#include <csignal>

#include "host/child_process.hpp"
#include "host/temporary_file.hpp"
#include "host/windows/prompt_signals.hpp"

// Windows calls the handler on a thread of its own, and ends the program unless it takes the event.
namespace waka {
namespace {

/// A held key repeats, which is no sign of impatience.
constexpr ULONGLONG kSameRequestMilliseconds = 500;

std::atomic<int> caught_signal = 0;
std::atomic<ULONGLONG> first_caught_at = 0;

std::atomic<int> open_guards = 0;
std::atomic<bool> prompt_open = false, cleans_up = false;

void clean_up() {
    ChildProcess::kill_all();
    TemporaryFile::remove_all();
}

/// A second Ctrl-C ends the program even if nothing is polling the flag.
void set_flag(bool is_interrupt) {
    if (!is_interrupt) {
        // The console is closing. The program ends when this returns, or after a few seconds.
        caught_signal = kTerminateSignal;
        Sleep(INFINITE);
    }
    const ULONGLONG now = GetTickCount64();
    ULONGLONG first = 0;
    if (first_caught_at.compare_exchange_strong(first, now)) {
        caught_signal = SIGINT;
    } else if (now - first > kSameRequestMilliseconds) {
        clean_up();
        ExitProcess(STATUS_CONTROL_C_EXIT);
    }
}

BOOL WINAPI on_console_event(DWORD event) {
    const bool is_interrupt = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (open_guards > 0) {
        set_flag(is_interrupt);
        return TRUE;
    }
    if (is_interrupt && prompt_open) return TRUE;
    if (cleans_up) clean_up();
    return FALSE;
}

/// The handler is never removed. That would wait for it to return, which it does not once the console closes.
void install_handler() {
    [[maybe_unused]] static const BOOL kDone = SetConsoleCtrlHandler(on_console_event, TRUE);
}

}  // namespace

struct InterruptGuard::Handlers {};

InterruptGuard::InterruptGuard() {
    caught_signal = 0;
    first_caught_at = 0;
    ++open_guards;
    install_handler();
}

/// Closing the console, which is the nearest thing here, sets the flag already.
void InterruptGuard::take_hang_ups() {}

InterruptGuard::~InterruptGuard() {
    --open_guards;
    caught_signal = 0;
}

int InterruptGuard::signal() { return caught_signal; }

/// Here such a write always just fails.
void survive_broken_pipes() {}

void clean_up_on_signals() {
    cleans_up = true;
    install_handler();
}

void os::set_prompt_open(bool is_open) {
    prompt_open = is_open;
    install_handler();
}

}  // namespace waka
