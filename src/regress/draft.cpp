#include "regress/draft.hpp"

#include "base/crc32.hpp"

namespace waka::regress {
namespace {

const Path& with_folder_made(const Path& file) {
    make_folders(file.parent_path());
    return file;
}

}  // namespace

// Some version control keeps every file read-only.
Draft::Draft(const Path& golden)
    : file_(with_folder_made(golden), FileKind::Golden, OutputFile::IfReadOnly::Replace) {}

void Draft::write(ByteView bytes) {
    if (bytes.empty()) return;
    file_.write(bytes);
    checksum_ = crc32_of(bytes, checksum_);
}

u32 Draft::close() {
    file_.close();
    return checksum_;
}

}  // namespace waka::regress
