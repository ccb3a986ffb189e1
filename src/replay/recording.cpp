#include "replay/recording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/crc32.hpp"
#include "base/text.hpp"
#include "host/folders.hpp"
#include "host/free_names.hpp"
#include "host/output_guard.hpp"
#include "replay/state_file.hpp"
#include "roms/readers/dump.hpp"

namespace waka::replay {
namespace {

bool waits_for_next_frame(const Change& change) {
    return std::holds_alternative<SetCheats>(change) || std::holds_alternative<Thaw>(change) ||
           std::holds_alternative<StartLevel>(change);
}

bool starts_at_power_on(const Timeline& timeline) {
    const board::State& origin = timeline.origin();
    return origin == board::Machine(timeline.machine().shared_roms(), origin.timing, origin.dsw).state();
}

}  // namespace

Script recording_of(const Timeline& timeline, const roms::RomSet& set) {
    const board::State& origin = timeline.origin();
    const u64 end = timeline.state().frame;
    Script script{.set = set.name,
                  .timing = origin.timing,
                  .dsw = origin.dsw,
                  .program_crc = set.program_crc,
                  .frames = end - origin.frame};
    for (const roms::Patch& patch : set.patches)
        script.patches.push_back({roms::printable_name(Path(patch.name).filename().string()), patch.bytes});
    for (const Edit& edit : timeline.edits()) {
        if (edit.moment.frame >= end) break;
        if (edit.moment.in_frame && waits_for_next_frame(edit.change)) {
            script.inputs.push_back({edit.moment.frame + 1, edit.change});
            continue;
        }
        if (edit.moment.in_frame || std::holds_alternative<SetRegisters>(edit.change)) {
            throw UserError(fmt::format("frame {}", edit.moment.frame),
                            "a recording cannot hold the debugger's change to a register, or in mid-frame",
                            "Go back to before the change, or save and load a state to record from here.");
        }
        script.inputs.push_back({edit.moment.frame, edit.change});
    }
    // An edit at one frame's end comes before the inputs at the next one's start.
    const auto& inputs = timeline.inputs();
    const auto first_input = script.inputs.insert(script.inputs.end(), inputs.begin(),
                                                  std::ranges::lower_bound(inputs, end, {}, &Input::frame));
    std::ranges::inplace_merge(script.inputs, first_input, {}, &Input::frame);
    return script;
}

void write_recording(const Path& path, const Timeline& timeline, const roms::RomSet& set) {
    Recording::of(timeline, set).write(path);
}

Path write_state_beside(const Path& recording, const Bytes& state) {
    // The recording names it on a line, which is read without the spaces at its ends.
    const std::string stem = roms::printable_name(recording.stem().string());
    Path beside = recording.parent_path() / fmt::format("{}-{:08x}.state", trim(stem),
                                                        crc32_of(ByteView(state).first(state.size() - 4)));
    std::error_code error;
    if (std::filesystem::file_size(beside, error) != state.size() || read_file(beside, state.size()) != state)
        write_file(beside, state, FileKind::State);
    return beside;
}

std::string keep_old_script(const Path& path) {
    const Path kept = free_name_beside(path, ".input");
    write_file(kept, read_file(path, kMaxScriptSize), FileKind::Script);
    OutputGuard::release(path);
    return fmt::format("{} will be recorded over. The old one is {}", short_name_of(path),
                       short_name_of(kept));
}

Recording Recording::of(const Timeline& timeline, const roms::RomSet& set) {
    const board::State& origin = timeline.origin();
    return {recording_of(timeline, set),
            starts_at_power_on(timeline) ? Bytes() : encode_state(origin, set, timeline.origin_lead_in())};
}

void Recording::write(const Path& path) {
    OutputGuard::check(path, FileKind::Script);
    if (!state.empty()) script.state = write_state_beside(path, state).filename();
    write_file(path, format_script(script), FileKind::Script);
}

}  // namespace waka::replay
