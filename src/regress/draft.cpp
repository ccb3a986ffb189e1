#include "regress/draft.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <atomic>

#include "base/crc32.hpp"
#include "base/error.hpp"

namespace waka::regress {
namespace {

UserError cannot_update(const Path& golden, std::string_view cause) {
    return {golden.string(), fmt::format("cannot be written: {}", cause),
            "Check that you may write it and its folder."};
}

}  // namespace

Draft::Draft(const Path& golden) : golden_(golden) {
    static std::atomic<unsigned> serial = 0;
    make_folders(golden.parent_path());
    const Path folder = identity_of(golden).parent_path();
    if (::access(folder.c_str(), W_OK) != 0) throw cannot_update(golden, "its folder is read-only");
    hidden_ = folder / fmt::format(".waka-{}-{}.draft", ::getpid(), serial++);
    file_ = std::make_unique<OutputFile>(hidden_);
}

Draft::~Draft() { ::unlink(hidden_.c_str()); }

void Draft::write(ByteView bytes) {
    if (bytes.empty()) return;
    file_->write(bytes);
    checksum_ = crc32_of(bytes, checksum_);
}

u32 Draft::close() {
    file_->commit();
    file_.reset();
    return checksum_;
}

void Draft::publish() {
    std::error_code error;
    std::filesystem::rename(hidden_, identity_of(golden_), error);
    if (error) throw cannot_update(golden_, error.message());
}

Path identity_of(const Path& path) {
    std::error_code error;
    const Path identity = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : identity;
}

}  // namespace waka::regress
