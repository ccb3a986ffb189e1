#include <algorithm>

#include "ghosts/explain.hpp"
#include "ghosts/ghost_line.hpp"
#include "ghosts/overlay/overlay.hpp"

using namespace waka;

/// Each 256 bytes of input are one frame's 4d00-4dff in a game that is in play; they make its maze too.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    constexpr std::size_t kPage = 256, kMostFrames = 4;
    static std::array<u32, board::Picture::kWidth * board::Picture::kHeight> pixels;
    ghosts::Lab lab;
    for (std::size_t frame = 0; frame < std::min(size / kPage, kMostFrames); ++frame) {
        board::RamDump ram;
        for (std::size_t i = 0; i < ram.size(); ++i) ram[i] = data[frame * kPage + i % kPage];
        ram[board::dump_offset(ghosts::address::kHeadingH)] = 'H';
        ram[board::dump_offset(ghosts::address::kHeadingI)] = 'I';
        ram[board::dump_offset(ghosts::address::kGameState)] = 3;
        ram[board::dump_offset(ghosts::address::kPlayState)] = 3;
        lab.observe(frame, ram);
    }
    ghosts::ghost_line(lab.watcher());
    ghosts::summary(lab);
    for (const ghosts::Ghost ghost : ghosts::kGhosts) ghosts::why(lab, ghost);
    ghosts::Overlay overlay{lab};
    overlay.style.set(ghosts::Layer::Distances, true);
    ghosts::draw_overlay(board::Picture{}, overlay, 1, pixels);
    return 0;
}
