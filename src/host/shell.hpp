#pragma once

#include <string>

namespace waka {

/// One word of a command that the user may paste into a shell, on Windows the Command Prompt,
/// quoted if it needs to be.
std::string shell_word(const std::string& word);

/// Whether all of `text` fits a pattern with the shell's wildcards. They match `/` too.
bool matches_wildcards(const std::string& text, const std::string& pattern);

}  // namespace waka
