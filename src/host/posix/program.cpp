#include "host/program.hpp"

#include "host/log.hpp"

namespace waka {

struct Program::Console {};

Program::Program(int argc, char** argv) : arguments_(argv + 1, argv + argc) {}

Program::~Program() = default;

void Program::report(std::string_view error) const { log::error("{}", error); }

bool stdout_reader_is_gone() { return false; }

void close_own_console() {}

}  // namespace waka
