#include "ghosts/ghost_line.hpp"

#include <fmt/compile.h>

#include <iterator>

// The line holds only numbers and our own words, so it needs no escaping. It is formatted directly
// because building a JSON tree would take many times as long as emulating the frame.
namespace waka::ghosts {
namespace {

std::string json_of(Tile tile) { return fmt::format(FMT_COMPILE(R"({{"x":{},"y":{}}})"), tile.x, tile.y); }
std::string json_of(int number) { return std::to_string(number); }

std::string json_of(HouseCounter counter) {
    return fmt::format(R"({{"dots":{},"limit":{}}})", counter.dots, counter.limit);
}

template <class T>
std::string json_of(const std::optional<T>& value) {
    return value ? json_of(*value) : "null";
}

std::string json_of(const std::vector<Tile>& tiles) {
    std::string list = "[";
    for (const Tile tile : tiles) {
        if (list.size() > 1) list += ',';
        list += json_of(tile);
    }
    return list + ']';
}

void append_ghost(std::string& line, const Watcher& watcher, Ghost ghost) {
    const RamDump& ram = watcher.ram();
    fmt::format_to(
        std::back_inserter(line),
        R"(,"{}":{{"mode":"{}","tile":{},"direction":"{}","look_ahead":{},"next_direction":"{}",)"
        R"("target":{},"path":{},"reversal_pending":{},"house":{},"tile_hit":{},"pixel_hit":{},)"
        R"("pass_through":{})",
        name_of(ghost), name_of(mode(ram, ghost)), json_of(tile(ram, ghost)), name_of(direction(ram, ghost)),
        json_of(look_ahead(ram, ghost)), name_of(next_direction(ram, ghost)), json_of(watcher.target(ghost)),
        json_of(watcher.path(ghost)), reversal_pending(ram, ghost), json_of(house_counter(ram, ghost)),
        tile_check_hits(ram, ghost), pixel_check_hits(ram, ghost), watcher.passed_through(ghost));
    if (watcher.aims()) line.append(R"(,"aimed":)").append(json_of(watcher.aimed(ghost)));
    line += '}';
}

}  // namespace

std::string ghost_line(const Watcher& watcher) {
    if (!watcher.in_play()) return fmt::format("{{\"frame\":{}}}\n", watcher.frame());
    const RamDump& ram = watcher.ram();
    const Phase now = phase(ram);
    std::string line = fmt::format(
        R"({{"frame":{},"level":{},"phase":"{}","phase_frames_left":{},"fright_frames_left":{},)"
        R"("pass_through":{},"game":{{"score":{},"lives":{},"dots_eaten":{},"dying":{},"elroy":{},)"
        R"("no_dot_frames_left":{}}},"pacman":{{"tile":{},"direction":"{}"}})",
        watcher.frame(), level(ram), name_of(now.mode), json_of(now.frames_left), fright_frames_left(ram),
        watcher.pass_through(), score(ram), lives(ram), dots_eaten(ram), dying(ram), elroy(ram),
        no_dot_frames_left(ram), json_of(pacman_tile(ram)), name_of(pacman_direction(ram)));
    for (const Ghost ghost : kGhosts) append_ghost(line, watcher, ghost);
    return line + "}\n";
}

}  // namespace waka::ghosts
