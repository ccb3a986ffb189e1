#include "automation/saving.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/crc32.hpp"
#include "host/output_guard.hpp"
#include "regress/fixture.hpp"
#include "roms/export.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/probe.hpp"

namespace waka::automation {
namespace {

/// How the command line finds the set. The recording brings its own patches.
replay::LaunchOptions roms_on_disk(const Program& program, const Path& recording) {
    if (!program.origin.roms.empty()) return program.origin;
    const roms::RomSet& set = program.set.without_patches();
    for (const roms::RomSet& own : {roms::builtin_set(set.program_crc), roms::probe_set()}) {
        if (set.name == own.name && set.image == own.image) return {.roms = own.name};
    }
    // Named by its contents, it replaces nothing that the user or an older recording needs.
    u32 checksum = 0;
    for (const roms::FoundChip& found : set.chips) checksum = crc32_of(found.contents, checksum);
    const Path folder = recording.parent_path() / fmt::format("{}-{:08x}", set.known_set->name, checksum);
    roms::export_set(set, folder);
    return {.roms = folder.string(), .set = std::string(set.known_set->name)};
}

/// Whether the present is the end of the script's last frame, with nothing changed since.
bool ends_at_present(const replay::Script& script, const board::State& now) {
    const auto is_later = [&](const replay::Input& input) {
        return input.frame >= now.frame && !std::holds_alternative<replay::Hold>(input.change);
    };
    return !now.in_frame && script.frames > 0 && std::ranges::none_of(script.inputs, is_later);
}

}  // namespace

std::string save_recording(const Driver& driver, const Path& path) {
    if (!path.has_filename()) {
        throw UserError(path.empty() ? "the recording" : path.string(), "has no file name",
                        "Give one, such as run.input.");
    }
    check_kind(path, FileKind::Script);
    const Program& program = driver.program();
    replay::Recording recording = driver.recorder().recording(driver.machine(), program.set);
    recording.write(path);

    replay::LaunchOptions options = roms_on_disk(program, path);
    options.input = path;
    std::optional<u64> frame;
    if (ends_at_present(recording.script, driver.state())) {
        frame = driver.state().shown_frame();
    } else if (driver.state() != driver.recorder().start().state) {
        options.state = replay::write_state_beside(path, driver.save_state());
    }
    std::vector<Path> symbol_files;
    for (const Program::SymbolFile& file : program.symbol_files) {
        if (may_read(file.path)) symbol_files.push_back(file.path);
    }
    return regress::debug_command(options, program.set, symbol_files, frame);
}

}  // namespace waka::automation
