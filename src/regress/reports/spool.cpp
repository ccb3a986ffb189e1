#include "regress/reports/spool.hpp"

#include <utility>

#include "base/error.hpp"

namespace waka::regress {
namespace {

[[noreturn]] void fail_to_spool() {
    throw UserError("the report", "does not fit in the folder for temporary files",
                    "Make room there, or run fewer tests at a time with --shard.");
}

}  // namespace

void Spool::add(std::string_view text) {
    rest_ += text;
    if (rest_.size() < kMiB) return;
    if (std::exchange(may_have_file_, false)) file_.reset(std::tmpfile());
    if (!file_) return;
    if (std::fwrite(rest_.data(), 1, rest_.size(), file_.get()) != rest_.size()) fail_to_spool();
    rest_.clear();
}

void Spool::copy_to(OutputFile& output) {
    if (file_) {
        if (std::fseek(file_.get(), 0, SEEK_SET) != 0) fail_to_spool();
        Bytes block(64 * kKiB);
        while (std::feof(file_.get()) == 0) {
            const std::size_t count = std::fread(block.data(), 1, block.size(), file_.get());
            if (std::ferror(file_.get()) != 0) fail_to_spool();
            output.write(ByteView(block).first(count));
        }
    }
    output.write(rest_);
}

}  // namespace waka::regress
