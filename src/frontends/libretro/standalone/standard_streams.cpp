// Debian's libbz2.a is compiled for programs, so it can reach only streams that are defined in the same file
// as itself. The linker's --wrap points it at these copies.
#include <cstdio>

extern "C" {
extern std::FILE* __real_stdin;
extern std::FILE* __real_stdout;
extern std::FILE* __real_stderr;
std::FILE* __wrap_stdin = __real_stdin;
std::FILE* __wrap_stdout = __real_stdout;
std::FILE* __wrap_stderr = __real_stderr;
}
