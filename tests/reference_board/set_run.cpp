#include "reference_board/set_run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/crc32.hpp"
#include "base/error.hpp"
#include "replay/script.hpp"

namespace waka::reference {
namespace {

Chips read_chips(const Path& folder) {
    Chips chips;
    const auto load = [&](std::span<u8> space, std::initializer_list<const char*> names) {
        const std::size_t size = space.size() / names.size();
        for (const char* name : names) {
            const Bytes bytes = read_file(folder / name, size);
            if (bytes.size() != size) {
                throw UserError((folder / name).string(), fmt::format("is shorter than {} bytes", size),
                                "Give the whole chip.");
            }
            std::ranges::copy(bytes, space.begin());
            space = space.subspan(size);
        }
    };
    load(chips.program, {"pacman.6e", "pacman.6f", "pacman.6h", "pacman.6j"});
    load(chips.graphics, {"pacman.5e", "pacman.5f"});
    load(chips.palette, {"82s123.7f"});
    load(chips.lookup, {"82s126.4a"});
    load(chips.waves, {"82s126.1m"});
    return chips;
}

}  // namespace

SetRun::SetRun(const Path& folder) : board_(read_chips(folder / "roms")) {
    const Path path = folder / "moves.input";
    const auto refuse = [&] {
        throw UserError(path.string(), "asks for more than buttons",
                        "The reference board runs from power-on, with board timing and the default DIP "
                        "switches. Remove the other lines.");
    };
    const replay::Script script = replay::read_script(path);
    if (script.dsw || !script.state.empty() || script.timing == board::Timing::Mame) refuse();
    for (const replay::Input& input : script.inputs) {
        if (!std::holds_alternative<replay::Hold>(input.change)) refuse();
        buttons_[input.frame] = std::get<replay::Hold>(input.change).buttons;
    }
}

Frame SetRun::run_frame() {
    if (const auto change = buttons_.find(frame_++); change != buttons_.end()) {
        board_.set_buttons(change->second);
    }
    return board_.run_frame();
}

std::string trace_line(u64 number, const Frame& frame) {
    return fmt::format("{} {:08x} {:08x}\n", number, crc32_of(frame.ram), crc32_of(frame.picture));
}

}  // namespace waka::reference
