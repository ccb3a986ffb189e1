#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/cli/command.hpp"
#include "homebrew/new_project.hpp"
#include "homebrew/pack.hpp"
#include "host/log.hpp"
#include "host/shell.hpp"

namespace waka::cli {
namespace {

struct NewOptions {
    std::string folder, language = "c";
};

int write_project(const NewOptions& options) {
    const std::string language = lower_case(options.language);
    if (language != "c" && language != "asm" && language != "assembly")
        throw UserError("--language", quote(options.language) + " is not one that waka has a project for",
                        "Use `c` or `asm`.");
    if (options.folder.empty()) throw UserError("DIR", "is empty", "Name a folder.");
    homebrew::write_new_project(options.folder,
                                language == "c" ? homebrew::Language::C : homebrew::Language::Assembly);
    fmt::print("Wrote a project in {}. With SDCC and make installed:\n  cd {}\n  make play\n",
               language == "c" ? "C" : "assembly", shell_word(options.folder));
    return kExitSuccess;
}

Handler declare_new(Options& options) {
    const auto chosen = std::make_shared<NewOptions>();
    options.text("DIR", "DIR", chosen->folder, "Where the project goes", Presence::Required);
    options.text("--language", "c|asm", chosen->language, "C, the default, or assembly; SDCC builds both");
    options.footer("It has a program, its art, a Makefile, a test, and a launch file for VS Code.");
    return [chosen] { return write_project(*chosen); };
}

struct PackOptions {
    std::string program, art, output;
};

Handler declare_pack(Options& options) {
    const auto chosen = std::make_shared<PackOptions>();
    options.text("PROGRAM", "PROGRAM", chosen->program, "Intel HEX, or a flat image of up to 16 KB",
                 Presence::Required);
    options.text("--art", "DIR", chosen->art, "Holds palette.png, tiles.png, sprites.png and waves.png",
                 Presence::Required);
    options.text("-o,--output", "DIR", chosen->output, "Where the chips go, under MAME's names for `pacman`",
                 Presence::Required);
    return [chosen] {
        for (const std::string& warning :
             homebrew::pack(chosen->program, chosen->art, chosen->output).warnings)
            log::warn("{}", warning);
        return kExitSuccess;
    };
}

const Command kNewCommand(77, "new", "Start a game of your own, in C or assembly", declare_new);
const Command kPackCommand(78, "pack", "Make a ROM set from a program and pictures of its art", declare_pack);

}  // namespace
}  // namespace waka::cli
