#include "player/play.hpp"

#include "player/player.hpp"

namespace waka::player {

void play(replay::Launch launched, cabinet::PlayOptions options) {
    cabinet::Cabinet cabinet(std::move(launched), std::move(options));
    Player player(cabinet);
    player.run();
}

}  // namespace waka::player
