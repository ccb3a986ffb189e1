#include "search/player.hpp"

#include <algorithm>

#include "board/video/sprites.hpp"
#include "search/stick.hpp"

namespace waka::search {
namespace {

constexpr u64 kFilmFrames = 160, kFilmHold = 20;
constexpr std::size_t kMostLag = 2;
constexpr int kLeastAgreement = 16;  // frames
constexpr int kFarTiles = 24;

using Film = std::vector<board::State>;
using Coordinate = u8 Pixel::*;

Pixel centre_of(const board::State& state, int number) {
    const board::Sprite sprite = board::Sprite::read(state, number);
    return {static_cast<u8>(kShownColumns * 8 - 9 - sprite.first_line(number)),
            static_cast<u8>(sprite.first_pixel() + 8)};
}

/// The stick goes round from `way`, so that he takes some turn whatever the walls are.
Film film_from(Runner& runner, const board::State& now, int way, int turn) {
    std::vector<Move> moves;
    for (u64 at = 0; at < kFilmFrames; at += kFilmHold, way = (way + turn) % kWays)
        moves.push_back({now.frame + at, pushed(now.buttons, way)});
    runner.restore(now);
    Film film;
    while (film.size() < kFilmFrames && runner.follow(moves, runner.state().frame + 1) == Verdict::Open)
        film.push_back(runner.state());
    return film;
}

std::optional<int> first_sprite_to_differ(std::span<const Film> films) {
    for (std::size_t frame = 0; frame < films[0].size(); ++frame) {
        for (const Film& film : films) {
            for (int number = 0; frame < film.size() && number < board::Sprite::kCount; ++number) {
                if (centre_of(film[frame], number) != centre_of(films[0][frame], number)) return number;
            }
        }
    }
    return std::nullopt;
}

/// A sprite's coordinate, beside the state from which it may have been copied.
struct Sample {
    const board::State *before, *after;
    u8 shown, step;
};

std::vector<Sample> samples_of(std::span<const Film> films, int sprite, Coordinate axis, std::size_t lag) {
    std::vector<Sample> samples;
    for (const Film& film : films) {
        for (std::size_t frame = 1; frame + kMostLag < film.size(); ++frame) {
            const u8 shown = centre_of(film[frame + lag], sprite).*axis;
            const u8 earlier = centre_of(film[frame + lag - 1], sprite).*axis;
            samples.push_back({&film[frame - 1], &film[frame], shown, static_cast<u8>(shown - earlier)});
        }
    }
    return samples;
}

/// The frames in which both moved alike, less those in which only the byte did, or differently.
int agreement(std::span<const Sample> samples, const Player::Axis& axis) {
    int sum = 0;
    for (const Sample& sample : samples) {
        const auto step = static_cast<u8>(axis.read(*sample.after) - axis.read(*sample.before));
        if (step != 0) sum += step == sample.step ? 1 : -1;
    }
    return sum;
}

u8 usual_offset(std::span<const Sample> samples, const Player::Axis& axis) {
    std::array<int, 256> votes{};
    for (const Sample& sample : samples) ++votes[static_cast<u8>(sample.shown - axis.read(*sample.after))];
    return static_cast<u8>(std::ranges::max_element(votes) - votes.begin());
}

std::vector<std::size_t> restless_bytes(std::span<const Film> films) {
    std::vector<std::size_t> addresses;
    for (std::size_t address = 0; address < sizeof(board::State::ram); ++address) {
        const auto changes = [address](const Film& film) {
            return !film.empty() && (film.front().ram[address] != film.back().ram[address] ||
                                     film.front().ram[address] != film[film.size() / 3].ram[address]);
        };
        if (std::ranges::any_of(films, changes)) addresses.push_back(address);
    }
    return addresses;
}

std::optional<Player::Axis> axis_of(std::span<const Film> films, int sprite, Coordinate coordinate) {
    const std::vector<std::size_t> addresses = restless_bytes(films);
    std::optional<Player::Axis> best;
    int to_beat = kLeastAgreement;
    // A byte that leads is the source. One that does not may be a copy that changes hands with the sprite.
    for (std::size_t lag = kMostLag + 1; lag-- > 0;) {
        const std::vector<Sample> samples = samples_of(films, sprite, coordinate, lag);
        const auto moves = static_cast<int>(samples.size() - std::ranges::count(samples, 0, &Sample::step));
        for (const std::size_t address : addresses) {
            for (const int sign : {1, -1}) {
                Player::Axis axis{address, sign};
                const int score = agreement(samples, axis);
                if (score <= to_beat || score < moves / 2) continue;
                axis.offset = usual_offset(samples, axis);
                best = axis;
                to_beat = score;
            }
        }
        if (best && lag == 1) break;
    }
    return best;
}

}  // namespace

std::optional<Player> locate_player(Runner& runner, const board::State& now) {
    std::vector<Film> films;
    for (int way = 0; way < kWays; ++way) {
        for (const int turn : {1, 3}) films.push_back(film_from(runner, now, way, turn));
    }
    const std::optional<int> sprite = first_sprite_to_differ(films);
    if (!sprite) return std::nullopt;
    const auto x = axis_of(films, *sprite, &Pixel::x), y = axis_of(films, *sprite, &Pixel::y);
    return x && y ? std::optional(Player{*x, *y}) : std::nullopt;
}

int spread_of_sprites(const board::State& state, Cell from) {
    int sum = 0;
    for (int number = 0; number < board::Sprite::kCount; ++number) {
        const Cell cell = Cell::under(centre_of(state, number));
        const int distance = std::abs(cell.x - from.x) + std::abs(cell.y - from.y);
        sum += cell.is_shown() ? std::min(distance, kFarTiles) : kFarTiles;
    }
    return sum;
}

}  // namespace waka::search
