#pragma once

#include "automation/driver.hpp"

namespace waka::automation {

/// Writes the run so far, and beside it all that it needs and that is not on the disk: a state, and ROMs that
/// came from memory. Returns the command that opens the debugger at the present moment. Throws a UserError.
std::string save_recording(const Driver& driver, const Path& path);

}  // namespace waka::automation
