#include "board/roms.hpp"

namespace waka::board {
namespace {

/// Leaves out the traps that would change the map, since reading those has a side effect.
void predecode(const Program& program, bool kit_decodes, z80::Predecoded& code) {
    const std::span map = program.map(kit_decodes);
    for (const int start : {0x0000, 0x8000}) {
        const int end = start + 0x4000;
        for (int first = start, at = start; at <= end; at += Program::kTrapLength) {
            if (at < end && !(program.has_traps() && Program::flips(at, kit_decodes))) continue;
            if (at > first) code.add(first, map.subspan(Program::offset_of(first), at - first));
            first = at + Program::kTrapLength;
        }
    }
}

}  // namespace

Roms::Roms(const RomImage& image)
    : program(image), graphics(image), waves(image.waves), code_(program.has_traps() ? 2 : 1) {
    for (std::size_t map = 0; map < code_.size(); ++map) predecode(program, map == 1, code_[map]);
}

}  // namespace waka::board
