#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace waka {

/// Only for `main`. While it exists, stdin and stdout carry bytes unchanged, and a terminal takes them for
/// UTF-8.
class Program {
public:
    Program(int argc, char** argv);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// In UTF-8, and without the program's name.
    [[nodiscard]] const std::vector<std::string>& arguments() const { return arguments_; }

    /// Logs the error that ends the program. After a double click on Windows, it shows in a box too.
    void report(std::string_view error) const;

private:
    struct Console;
    std::unique_ptr<Console> console_;
    std::vector<std::string> arguments_;
};

/// Whether a write to stdout has failed because it is a pipe that has closed, on a system with no SIGPIPE.
bool stdout_reader_is_gone();

/// For a command that opens a window: closes the console that Windows opens for a double click.
void close_own_console();

}  // namespace waka
