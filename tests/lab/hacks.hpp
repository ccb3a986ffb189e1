#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "base/text.hpp"
#include "expr/symbol_file.hpp"
#include "ghosts/scene.hpp"
#include "harness/harness.hpp"
#include "replay/launch.hpp"
#include "replay/opening.hpp"

namespace waka::lab {

using namespace ghosts;
using testing::HasSubstr;

/// Tidepool, changed in a few bytes. Its image never changes, so places in a routine can be counted.
class Hack {
public:
    /// Writes hex bytes at a symbol plus an offset.
    Hack& write(const char* symbol, int offset, std::string_view hex) {
        return write(address_of(symbol) + offset, hex);
    }

    /// Jumps from there to new code, which jumps on to `back` plus its offset.
    Hack& divert(const char* symbol, int offset, std::string_view hex, const char* back,
                 int back_offset = 0) {
        constexpr int kUnusedRom = 0x3f00;
        const auto jump_to = [](int to) { return fmt::format(" c3 {:02x} {:02x}", to & 0xff, to >> 8); };
        write(kUnusedRom, std::string(hex) + jump_to(address_of(back) + back_offset));
        return write(symbol, offset, jump_to(kUnusedRom));
    }

    [[nodiscard]] u16 address_of(const char* symbol) const {
        return static_cast<u16>(symbols_.find(symbol)->value);
    }
    [[nodiscard]] const roms::RomSet& set() const { return set_; }
    [[nodiscard]] const expr::Symbols& symbols() const { return symbols_; }

    [[nodiscard]] board::Machine power_on(board::Timing timing = board::Timing::Board) const {
        return {std::make_shared<const board::Roms>(set_.image), timing};
    }

    /// In the first frame of a game.
    [[nodiscard]] replay::Timeline in_game(int level = 1) const {
        replay::Timeline timeline(power_on());
        EXPECT_TRUE(start_game(timeline, level));
        return timeline;
    }

private:
    Hack& write(int address, std::string_view hex) {
        for (const std::string_view byte : split_words(hex))
            set_.image.program.at(address++) = *parse_hex(byte);
        return *this;
    }

    roms::RomSet set_ = roms::load({});
    expr::Symbols symbols_ = expr::automatic_symbols(set_);
};

constexpr int kPinkyChases = 0x0d, kPinkyHasTarget = 0x1b;  // offsets in aim_pinky

/// Pinky adds four times each byte of Pac-Man's vector by itself.
inline Hack overflow_fixed() {
    return Hack().divert("aim_pinky", kPinkyChases, "2a 39 4d  ed 5b 1c 4d  7b 87 87 85 5f  7a 87 87 84 57",
                         "aim_pinky", kPinkyHasTarget);
}

/// As Ms. Pac-Man's does, Blinky picks one of two corners by the R register.
inline Hack random_corners() {
    return Hack().divert("aim_blinky", 0x13, "11 1d 22  ed 5f  e6 02  28 02  16 39", "aim_blinky", 0x1d);
}

/// The pixel check runs without an energizer too.
inline Hack pixel_check_always() {
    Hack hack;
    const auto& program = hack.set().image.program;
    const u16 start = hack.address_of("check_collisions");
    const Bytes energizer{0xa6, 0x4d};
    const auto found = std::ranges::search(std::span(program).subspan(start, 40), energizer);
    EXPECT_FALSE(found.empty());
    return hack.write("check_collisions", static_cast<int>(found.data() - &program[start]),
                      "00 4e");  // game_state
}

inline Watcher watcher_of(const replay::Timeline& timeline) {
    Watcher watcher;
    watcher.observe(timeline.state(), timeline.aims());
    return watcher;
}

/// Lines as in a script, without their frames, with `;` between.
inline void arrange(replay::Timeline& timeline, std::string_view lines) {
    for (const std::string_view line : split(lines, ';'))
        timeline.arrange(parse_arrangement(split_words(line), "test"), "test");
}

inline void run(replay::Timeline& timeline, int frames) {
    for (; frames > 0; --frames) timeline.run_frame();
}

}  // namespace waka::lab
