#include "host/temporary_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace waka {
namespace {

/// A signal's handler can take no lock, so whoever takes a name out of this list owns it. Only `waka test`
/// has more files than fit, and it ends in good order on Ctrl-C or a hang-up.
std::array<std::atomic<char*>, 64> temporary_names;

std::atomic<char*>* list_temporary(const char* name) {
    char* copy = ::strdup(name);
    for (std::atomic<char*>& place : temporary_names) {
        if (char* none = nullptr; place.compare_exchange_strong(none, copy)) return &place;
    }
    std::free(copy);
    return nullptr;
}

}  // namespace

TemporaryFile::TemporaryFile(std::filesystem::path target) : target_(std::move(target)) {}

TemporaryFile::~TemporaryFile() {
    if (!path_.empty()) ::unlink(path_.c_str());
    if (listed_ != nullptr) std::free(listed_->exchange(nullptr));
}

int TemporaryFile::create() {
    static std::atomic<unsigned> serial = 0;
    for (;;) {
        const auto path = target_.parent_path() / fmt::format(".waka-{}-{}.part", ::getpid(), serial++);
        const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0) {
            path_ = path;
            listed_ = list_temporary(path.c_str());
        }
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
}

bool TemporaryFile::replace_target() {
    if (std::rename(path_.c_str(), target_.c_str()) != 0) return false;
    path_.clear();
    return true;
}

void TemporaryFile::remove_all() {
    for (std::atomic<char*>& place : temporary_names) {
        if (const char* name = place.exchange(nullptr)) ::unlink(name);
    }
}

}  // namespace waka
