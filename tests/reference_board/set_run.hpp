#pragma once

#include <map>
#include <string>

#include "host/files.hpp"
#include "reference_board/model/board.hpp"

namespace waka::reference {

/// The reference board running a folder such as those of tests/board/sets: chips under their usual names
/// in `roms`, and a script of buttons in `moves.input`.
class SetRun {
public:
    /// Throws a UserError.
    explicit SetRun(const Path& folder);

    Frame run_frame();

private:
    Board board_;
    std::map<u64, u16> buttons_;  // by the frame in which they change
    u64 frame_ = 0;
};

/// As `waka run --trace-frames` writes it, with the newline.
std::string trace_line(u64 number, const Frame& frame);

}  // namespace waka::reference
