#include "frontends/python/binding.hpp"

#include <thread>

namespace waka::python {
namespace {

/// Before 3.14, a daemon thread that asks for the GIL while Python exits is ended by unwinding its stack,
/// which aborts the process at the first noexcept. This stops it there, as later Pythons do.
[[gnu::noinline]] void restore_or_sleep(PyThreadState* thread) {
    struct Sleeper {
        bool is_unwinding = true;
        ~Sleeper() {
            while (is_unwinding)
                std::this_thread::sleep_for(std::chrono::hours(1));  // NOLINT(bugprone-infinite-loop)
        }
    } sleeper;
    PyEval_RestoreThread(thread);
    sleeper.is_unwinding = false;
}

}  // namespace

void WithoutGil::take_back() { restore_or_sleep(thread_); }

bool WithoutGil::may_go_on() {
    take_back();
    const bool has_raised = PyErr_CheckSignals() != 0;
    thread_ = PyEval_SaveThread();
    return !has_raised;
}

std::int64_t up_to(std::int64_t most, std::int64_t value, std::string_view what) {
    if (value >= 0 && value <= most) return value;
    throw Error(std::string(what) + " cannot be " + std::to_string(value) + "\n  Give a number from 0 to " +
                std::to_string(most) + ".");
}

nb::str to_str(std::string_view text) {
    PyObject* decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "backslashreplace");
    if (decoded == nullptr) nb::raise_python_error();
    return nb::steal<nb::str>(decoded);
}

std::vector<nb::str> to_strs(const std::vector<std::string>& texts) {
    std::vector<nb::str> strs;
    strs.reserve(texts.size());
    for (const std::string& text : texts) strs.push_back(to_str(text));
    return strs;
}

}  // namespace waka::python
