#include "automation/saving.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/output_guard.hpp"
#include "regress/fixture.hpp"
#include "roms/export.hpp"
#include "roms/identify/assembly.hpp"

namespace waka::automation {
namespace {

/// How the command line finds the set. The recording brings its own patches.
replay::LaunchOptions roms_on_disk(const Program& program, const Path& recording) {
    if (!program.origin.roms.empty()) return program.origin;
    const roms::RomSet& set = program.set.unpatched ? *program.set.unpatched : program.set;
    if (set.family == roms::Family::BuiltIn && set.image == roms::builtin_set(set.program_crc).image)
        return {.roms = std::string(roms::kBuiltinName)};
    const Path folder = recording.parent_path() / fmt::format("{}-roms", recording.stem().string());
    roms::export_set(set, folder);
    return {.roms = folder.string(), .set = std::string(set.known_set->name)};
}

}  // namespace

std::string save_recording(const Driver& driver, const Path& path) {
    if (!path.has_filename())
        throw UserError(path.empty() ? "the recording" : path.string(), "has no file name",
                        "Give one, such as run.input.");
    check_kind(path, FileKind::Script);
    const Program& program = driver.program();
    replay::Recording recording = driver.recorder().recording(driver.machine(), program.set);
    recording.write(path);

    replay::LaunchOptions options = roms_on_disk(program, path);
    options.input = path;
    std::vector<Path> symbol_files;
    for (const Program::SymbolFile& file : program.symbol_files) {
        if (may_read(file.path)) symbol_files.push_back(file.path);
    }
    const bool has_frames = recording.script.frames > 0;
    return regress::debug_command(options, program.set, symbol_files,
                                  has_frames ? std::optional(driver.state().shown_frame()) : std::nullopt);
}

}  // namespace waka::automation
