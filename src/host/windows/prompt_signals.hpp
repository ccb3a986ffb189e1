#pragma once

namespace waka::os {

/// While a prompt is open, Ctrl-C does not end the program. An InterruptGuard still sees it.
void set_prompt_open(bool is_open);

}  // namespace waka::os
