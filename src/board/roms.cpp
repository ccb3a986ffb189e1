#include "board/roms.hpp"

#include "board/fast/predecode.hpp"

namespace waka::board {

Roms::Roms(const RomImage& chips)
    : image(chips),
      program(chips),
      graphics(Graphics::of(chips)),
      waves(chips.waves),
      predecoded(program.kit_follows_bus() ? std::vector<z80::Predecoded>() : predecode(program)),
      access_map(program) {
    if (chips.kit->unscramble_graphics == nullptr) return;
    const std::vector<GraphicsChips> art = chips.kit->unscramble_graphics(chips.graphics);
    if (art.size() == 1) return;
    for (const GraphicsChips& each : art) graphics_by_bank.push_back(Graphics::of(chips, each));
}

}  // namespace waka::board
