#include "host/log.hpp"

#include <emscripten/console.h>

#include <string>

namespace waka::log {
namespace {

Level least_shown = Level::Info;

}  // namespace

void set_level(Level level) { least_shown = level; }

/// The page shows whatever matters to the user, so the console gets no errors.
void write(Level level, std::string_view message) {
    if (level >= least_shown) emscripten_console_log(std::string(message).c_str());
}

}  // namespace waka::log
