#include "ghosts/overlay/overlay.hpp"

#include "ghosts/overlay/layers.hpp"

namespace waka::ghosts {

void draw_enlarged(const board::Picture& picture, int scale, std::span<u32> out) {
    const Canvas untouched(picture, scale, out, false);
}

void draw_overlay(const board::Picture& picture, const Lab& lab, int scale, std::span<u32> out) {
    const Watcher& watcher = lab.watcher();
    const RamDump& ram = watcher.ram();
    Canvas canvas(picture, scale, out, booted(ram) && picture_is_turned(ram));
    if (watcher.in_play()) {
        draw_no_turn_zones(canvas, ram);
        draw_collision_tiles(canvas, watcher);
        if (!dying(ram)) {
            for (const Ghost ghost : kGhosts) draw_path(canvas, lab, ghost);
            for (const Ghost ghost : kGhosts) {
                if (lab.predicts(ghost)) draw_target(canvas, watcher, ghost);
            }
        }
        draw_timers(canvas, watcher);
    }
    draw_notices(canvas, lab);
}

}  // namespace waka::ghosts
