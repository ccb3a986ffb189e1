#include <set>

#include "board/program.hpp"
#include "expr/symbol_file.hpp"
#include "z80/registers.hpp"

namespace waka::expr {
namespace {

constexpr unsigned char kPacmanSymbols[] = {
#include "embedded/pacman_symbols.inc"
};

/// A hack keeps the routines where they were, whatever its checksums, so its calls and jumps lead to
/// the named addresses. Another program meets one or two of them by chance. Some must be in the first chip:
/// homebrew may fill only that, and leave the original's chips idle in the other sockets.
bool calls_the_named_routines(const board::Bank& program, const Symbols& symbols) {
    constexpr u8 kCall = 0xcd, kJump = 0xc3;
    constexpr std::size_t kEnough = 10, kEnoughInFirstChip = 3;
    constexpr u16 kProgramSize = 0x4000, kChipSize = 0x1000;
    std::set<u16> reached;
    for (std::size_t at = 0; at + 2 < kProgramSize; ++at) {
        if (at == kChipSize && reached.size() < kEnoughInFirstChip) return false;
        if (program[at] != kCall && program[at] != kJump) continue;
        const u16 target = z80::word(program[at + 2], program[at + 1]);
        if (target < kProgramSize && !symbols.name_at(target).empty()) reached.insert(target);
    }
    return reached.size() >= kEnough;
}

Symbols known_names(const roms::RomSet& set, const board::Program& program) {
    if (set.family == roms::Family::BuiltIn) {
        return set.symbols.empty() ? Symbols() : parse_symbols(set.symbols, "builtin").symbols;
    }
    Symbols original = parse_symbols(text_of(kPacmanSymbols), "pacman.sym").symbols;
    const bool fits =
        set.family == roms::Family::PacMan || calls_the_named_routines(program.banks().front(), original);
    return fits ? original : Symbols();
}

}  // namespace

Symbols automatic_symbols(const roms::RomSet& set) {
    const board::Program program(set.image);
    Symbols symbols = known_names(set, program);
    symbols.set_rom_mirrored(!set.image.kit->decodes_a15());
    return symbols;
}

Symbols all_automatic_symbols() {
    Symbols symbols = automatic_symbols(roms::load({.roms = "builtin"}));
    symbols.merge(parse_symbols(text_of(kPacmanSymbols), "pacman.sym").symbols);
    return symbols;
}

}  // namespace waka::expr
