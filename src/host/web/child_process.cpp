#include "host/child_process.hpp"

#include <system_error>

// A page can start no program, so there is never one to write to or to wait for.
namespace waka {

struct ChildProcess::Handles {};

ChildProcess::ChildProcess(const std::vector<std::string>& /*command*/) {
    throw std::system_error(std::make_error_code(std::errc::function_not_supported));
}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::write(ByteView /*bytes*/) { return false; }

ChildProcess::Ending ChildProcess::wait() { return {}; }

void ChildProcess::kill_all() {}

}  // namespace waka
