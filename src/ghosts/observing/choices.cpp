#include "ghosts/observing/choices.hpp"

#include <utility>

#include "ghosts/steering.hpp"

namespace waka::ghosts {
namespace {

constexpr auto kWatched = std::to_array<u16>({
    address::kNextDirection,
    address::kNextDirection + 1,
    address::kNextDirection + 2,
    address::kNextDirection + 3,
    address::kPacmanWantedDirection,  // the demo steers him by the ghosts' routine
    address::kLastTarget,
    address::kLastTarget + 1,
    address::kRandomIndex + 1,
});

/// For a hack that takes its random numbers from elsewhere.
bool was_due_a_random_choice(const RamDump& ram, Ghost ghost) {
    const Tile left = neighbour(look_ahead(ram, ghost), opposite(direction(ram, ghost)));
    constexpr int kMostPixelsInFrame = 2;
    const bool has_just_left =
        squared_distance(screen_pixel(pixels(ram, ghost)), screen_pixel(centre_pixels(left))) <=
        kMostPixelsInFrame * kMostPixelsInFrame;
    return in_play(ram) && mode(ram, ghost) == Mode::Frightened && has_just_left &&
           chooses_on_leaving(ram, left, true);
}

}  // namespace

void watch_choices(board::Machine& machine) { machine.watch_writes(kWatched); }

ChoiceReader::Choices ChoiceReader::read(const board::Machine& machine, const RamDump& ram) {
    Choices choices;
    bool begun_earlier = true;
    for (const auto [place, data] : machine.watched_writes()) {
        if (place == address::kLastTarget) {
            target_.v = data;
        } else if (place == address::kLastTarget + 1) {
            target_.h = data;
            begun_ = target_ == Pair{} ? Begun::Clearing : Begun::Targeted;
            begun_earlier = false;
        } else if (place == address::kRandomIndex + 1) {
            if (begun_ != Begun::Clearing) begun_ = Begun::Random;
        } else if (const Begun begun = std::exchange(begun_, Begun::Nothing);
                   place != address::kPacmanWantedDirection) {
            const Ghost ghost = kGhosts[place - address::kNextDirection];
            std::optional<Choice>& choice = choices[index_of(ghost)];
            if (begun == Begun::Targeted) {
                choice = {tile_of(target_), begun_earlier};
            } else if (begun == Begun::Random || (!choice && was_due_a_random_choice(ram, ghost))) {
                choice = {std::nullopt, false};
            }
        }
    }
    return choices;
}

}  // namespace waka::ghosts
