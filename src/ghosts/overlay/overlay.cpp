#include "ghosts/overlay/overlay.hpp"

#include "ghosts/overlay/layers.hpp"

namespace waka::ghosts {
namespace {

void draw_play(Canvas& canvas, const Overlay& overlay) {
    const Watcher& watcher = overlay.lab.watcher();
    const OverlayStyle& style = overlay.style;
    const auto for_each_ghost = [&](Layer layer, const auto& draw) {
        for (const Ghost ghost : kGhosts) {
            if (style.shows(layer) && overlay.shows(ghost) && !dying(watcher.ram())) draw(ghost);
        }
    };
    if (style.shows(Layer::Zones)) draw_no_turn_zones(canvas, watcher.ram());
    if (style.shows(Layer::Tiles)) draw_collision_tiles(canvas, overlay);
    for_each_ghost(Layer::Paths, [&](Ghost ghost) { draw_path(canvas, overlay, ghost); });
    if (style.shows(Layer::Legend)) draw_legend(canvas, overlay);
    for_each_ghost(Layer::Targets, [&](Ghost ghost) { draw_target(canvas, watcher, ghost); });
    for_each_ghost(Layer::Distances, [&](Ghost ghost) { draw_distances(canvas, overlay.lab, ghost); });
    if (style.shows(Layer::Timers)) draw_timers(canvas, watcher);
}

}  // namespace

void draw_enlarged(const board::Picture& picture, int scale, std::span<u32> out) {
    const Canvas untouched(picture, scale, out, false);
}

void draw_overlay(const board::Picture& picture, const Overlay& overlay, int scale, std::span<u32> out) {
    const RamDump& ram = overlay.lab.watcher().ram();
    const board::Picture& under = overlay.map      ? overlay.map->picture
                                  : overlay.danger ? overlay.danger->picture
                                                   : picture;
    Canvas canvas(under, scale, out, booted(ram) && picture_is_turned(ram));
    if (overlay.map) return draw_maze_map(canvas, *overlay.map, overlay.map_frame);
    if (overlay.danger) return draw_danger_map(canvas, *overlay.danger);
    if (overlay.guide) overlay.guide(canvas);
    if (!overlay.shows_lab) return;
    if (overlay.lab.watcher().in_play()) draw_play(canvas, overlay);
    draw_notices(canvas, overlay);
    if (overlay.magnified) draw_magnifier(canvas, *overlay.magnified, overlay.style.only);
    if (overlay.drag) draw_drag(canvas, *overlay.drag);
}

}  // namespace waka::ghosts
