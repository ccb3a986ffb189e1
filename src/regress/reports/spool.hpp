#pragma once

#include <cstdio>

#include "host/files.hpp"

namespace waka::regress {

/// Text that waits for its place in a report. Past a megabyte it waits in a temporary file with no name,
/// if the system grants one.
class Spool {
public:
    void add(std::string_view text);
    void copy_to(OutputFile& output);

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::unique_ptr<std::FILE, Close> file_;
    std::string rest_;  // what follows the file's text
    bool may_have_file_ = true;
};

}  // namespace waka::regress
