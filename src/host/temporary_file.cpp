#include "host/temporary_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "host/descriptors.hpp"
#include "host/files.hpp"

namespace waka {
namespace {

/// A signal's handler can take no lock, so whoever takes a name out of this list owns it. Only `waka test`
/// has more files than fit, and it ends in good order on Ctrl-C or a hang-up.
std::array<std::atomic<Path*>, 64> temporary_names;

std::atomic<Path*>* list_temporary(const Path& name) {
    auto* copy = new Path(name);
    for (std::atomic<Path*>& place : temporary_names) {
        if (Path* none = nullptr; place.compare_exchange_strong(none, copy)) return &place;
    }
    delete copy;
    return nullptr;
}

}  // namespace

TemporaryFile::TemporaryFile(std::filesystem::path target) : target_(std::move(target)) {}

TemporaryFile::~TemporaryFile() {
    if (!path_.empty()) os::remove(path_.c_str());
    if (listed_ != nullptr) delete listed_->exchange(nullptr);
}

int TemporaryFile::create() {
    static std::atomic<unsigned> serial = 0;
    for (;;) {
        const auto path = target_.parent_path() / fmt::format(".waka-{}-{}.part", ::getpid(), serial++);
        const int descriptor = os::create_new(path);
        if (descriptor >= 0) {
            path_ = path;
            listed_ = list_temporary(path);
        }
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
}

bool TemporaryFile::replace_target() {
    if (!os::replace(target_, path_)) return false;
    path_.clear();
    return true;
}

void TemporaryFile::remove_all() {
    for (std::atomic<Path*>& place : temporary_names) {
        if (const Path* name = place.exchange(nullptr)) os::remove(name->c_str());
    }
}

}  // namespace waka
