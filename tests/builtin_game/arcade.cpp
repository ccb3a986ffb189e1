#include "builtin_game/arcade.hpp"

#include <array>
#include <stdexcept>

#include "base/text.hpp"
#include "builtin/builtin.hpp"
#include "roms/rom_set.hpp"

namespace waka::test {
namespace {

std::shared_ptr<const board::Roms> builtin_roms() {
    static const auto roms = [] {
        roms::Request request;
        request.roms = "builtin";
        return std::make_shared<const board::Roms>(roms::load(request).image);
    }();
    return roms;
}

constexpr std::array kStepWords{0xff00, 0x0001, 0x0100, 0x00ff};

int tile_word(int x, int y) { return (59 - x) << 8 | (y + 30); }
int centre_word(int x, int y) { return (236 - 8 * x) << 8 | (8 * y - 12); }

}  // namespace

u16 address_of(std::string_view name) {
    for (const std::string_view line : split(builtin::images().front().symbols, '\n')) {
        const auto words = split_words(line);
        if (words.size() >= 3 && words[0] == std::string(name) + ":") {
            return static_cast<u16>(parse_hex(words[2]).value());
        }
    }
    throw std::out_of_range("no symbol " + std::string(name));
}

Arcade::Arcade(board::Timing timing, u8 dsw) : machine(builtin_roms(), timing, dsw) {}

Arcade Arcade::ready(board::Timing timing, u8 dsw) {
    Arcade arcade(timing, dsw);
    arcade.run(10);
    arcade.press(board::button::kCredit);
    arcade.press(board::button::kStart1);
    arcade.run_until(0x4e04, 3);
    return arcade;
}

void Arcade::poke_word(int address, int value) {
    poke(address, value);
    poke(address + 1, value >> 8);
}

int Arcade::score(int address) const {
    int total = 0;
    for (int i = 2; i >= 0; --i)
        total = 100 * total + 10 * (byte(address + i) >> 4) + (byte(address + i) & 15);
    return total;
}

int Arcade::cell(int x, int y) {
    if (y < 2) return 0x43c2 + 32 * y + 27 - x;
    if (y >= 34) return 0x4002 + 32 * (y - 34) + 27 - x;
    return 0x4040 + 32 * (27 - x) + y - 2;
}

std::string Arcade::text() const {
    std::string text;
    for (int y = 0; y < 36; ++y) {
        for (int x = 0; x < 28; ++x) {
            const int code = byte(cell(x, y));
            text += static_cast<char>(code < 10 ? '0' + code : code >= 'A' && code <= 'Z' ? code : ' ');
        }
        text += '\n';
    }
    return text;
}

int Arcade::dots_on_screen() const {
    int dots = 0;
    for (int address = 0x4040; address < 0x43c0; ++address) {
        if (byte(address) == kDot || byte(address) == kEnergizer) ++dots;
    }
    return dots;
}

bool Arcade::booted() const {
    return byte(0x4e00) >= 1 && byte(0x4e00) <= 3 && byte(0x43d4) == 0x48 && byte(0x43d3) == 0x49;
}

void Arcade::run(int frames, board::Buttons held) {
    machine.set_buttons(held);
    for (int i = 0; i < frames; ++i) {
        if (machine.run_frame()) throw std::runtime_error("the watchdog reset the board");
    }
}

void Arcade::press(board::Buttons buttons) {
    run(5, buttons);
    run(5);
}

int Arcade::run_until(const std::function<bool()>& condition, board::Buttons held, int limit) {
    int frames = 0;
    for (; !condition(); ++frames) {
        if (frames == limit) throw std::runtime_error("what the test waits for did not happen");
        run(1, held);
    }
    return frames;
}

int Arcade::run_until(int address, int value, board::Buttons held) {
    return run_until([&] { return byte(address) == value; }, held);
}

void Arcade::put_pacman(int x, int y) {
    poke_word(0x4d08, centre_word(x, y));
    poke_word(0x4d39, tile_word(x, y));
}

void Arcade::put_ghost(int ghost, int x, int y, int direction) {
    poke_word(0x4d00 + 2 * ghost, centre_word(x, y));
    for (const int tile : {0x4d0a, 0x4d31}) poke_word(tile + 2 * ghost, tile_word(x, y));
    for (const int vector : {0x4d14, 0x4d1e}) poke_word(vector + 2 * ghost, kStepWords.at(direction));
    for (const int way : {0x4d28, 0x4d2c}) poke(way + ghost, direction);
    poke(0x4da0 + ghost, 1);
}

void Arcade::eat(int code) {
    // He faces left, a pixel short of a tile in the bottom corridor, where no ghost comes soon.
    const int eaten = byte(0x4e0e);
    put_pacman(14, 32);
    poke(0x4d09, byte(0x4d09) + 3);
    poke(0x4d30, 2);
    poke_word(0x4d1c, kStepWords[2]);
    poke(cell(13, 32), code);
    run_until(0x4e0e, eaten + 1);
    hide_pacman();
}

void Arcade::skip_levels(int count) {
    for (int i = 0; i < count; ++i) {
        run(1, board::button::kRackTest);
        run_until(0x4e04, 3);
    }
}

}  // namespace waka::test
