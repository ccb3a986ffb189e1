#include "regress/named_files.hpp"

#include "base/error.hpp"
#include "host/output_guard.hpp"
#include "regress/test_file.hpp"

namespace waka::regress {
namespace {

void note_files_of(const TestFile& test) {
    for (const std::string& file : {test.roms, test.input, test.state})
        OutputGuard::note_input(test.resolve(file));
    for (const auto* files : {&test.symbols, &test.patches, &test.cheats}) {
        for (const std::string& file : *files) OutputGuard::note_input(test.resolve(file));
    }
    for (const Expectation& expectation : test.expectations) {
        if (expectation.kind == "picture" || expectation.kind == "trace" || expectation.kind == "sound")
            OutputGuard::note_golden(test.resolve(expectation.value));
    }
}

}  // namespace

void note_named_files(std::span<const Path> tests) {
    for (const Path& file : tests) {
        try {
            // Reading a pipe would use it up.
            if (std::error_code error; std::filesystem::is_regular_file(file, error))
                note_files_of(read_test_file(file));
        } catch (const UserError&) {
            continue;  // its run will report it
        }
    }
}

}  // namespace waka::regress
