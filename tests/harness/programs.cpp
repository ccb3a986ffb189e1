#include "harness/programs.hpp"

#include <algorithm>
#include <random>

namespace waka::test {
namespace {

void fill_randomly(std::span<u8> bytes, std::mt19937& random) {
    for (u8& byte : bytes) byte = static_cast<u8>(random());
}

u16 random_device_address(std::mt19937& random) {
    switch (random() % 8) {
        case 0: return 0x4ff0 + random() % 16;
        case 1: return 0x5060 + random() % 16;
        case 2: return 0x5040 + random() % 32;
        case 3: return random() % 8 == 0 ? 0x5001 + random() % 3 : 0x4c00 + random() % 256;
        default: return 0x4000 + random() % 0x800;
    }
}

}  // namespace

board::RomImage random_art(u32 seed) {
    std::mt19937 random(seed);
    board::RomImage image;
    for (const std::span<u8> chip :
         std::initializer_list<std::span<u8>>{image.graphics, image.palette, image.lookup, image.waves}) {
        fill_randomly(chip, random);
    }
    return image;
}

board::RomImage with_code(const Bytes& code, u32 seed) {
    board::RomImage image = random_art(seed);
    std::ranges::copy(code, image.program.begin());
    return image;
}

board::RomImage random_image(u32 seed, const board::Kit* kit) {
    std::mt19937 random(~seed);
    board::RomImage image = random_art(seed);
    image.kit = kit;
    image.program.resize(kit->program_size);
    fill_randomly(image.program, random);
    const std::size_t usual_art = image.graphics.size();
    image.graphics.resize(kit->graphics_size);
    fill_randomly(std::span(image.graphics).subspan(usual_art), random);
    return image;
}

board::RomImage busy_image(u32 seed) {
    std::mt19937 random(seed);
    const auto byte = [&] { return static_cast<u8>(random()); };
    Bytes code;
    const auto emit = [&](std::initializer_list<u8> bytes) { code.insert(code.end(), bytes); };
    emit({0x31, 0xc0, 0x4f, 0xed, 0x56, 0x3e, 0x01});              // ld sp,4fc0; im 1; ld a,1
    emit({0x32, 0x00, 0x50, 0x32, 0x01, 0x50, 0xfb, 0x18, 0x70});  // interrupt and sound on; ei; jr 0080
    code.resize(0x38);
    emit({0xf5, 0xaf, 0x32, 0x00, 0x50, 0x3c, 0x32, 0x00, 0x50});  // push af; clear the interrupt
    emit({0x3a, 0x00, 0x4d, 0x3c, 0x32, 0x00, 0x4d});              // count frames at 4d00
    emit({0xe6, static_cast<u8>(seed % 2 * 0x20), 0x20, 0x03});    // and 20 or 00; jr nz,+3
    emit({0x32, 0xc0, 0x50, 0xf1, 0xfb, 0xc9});                    // feed the watchdog; pop af; ei; ret
    code.resize(0x80);
    for (int piece = 0; piece < 100; ++piece) {
        const u16 target = random_device_address(random);
        emit({0x3a, static_cast<u8>(random() % 3 * 0x40), 0x50, 0x81, 0xce, byte(),
              0x4f});  // mix an input into c
        emit({0x32, z80::low_byte(target), z80::high_byte(target)});
        emit({0x06, static_cast<u8>(1 + random() % 200), 0x10, 0xfe});  // wait
        if (random() % 20 == 0) emit({0x76});                           // halt
    }
    emit({0xc3, 0x80, 0x00});
    return with_code(code, seed);
}

board::Machine machine_for(const board::RomImage& image, board::Timing timing, board::Outputs outputs) {
    board::Machine machine(std::make_shared<const board::Roms>(image), timing);
    machine.set_outputs(outputs);
    return machine;
}

}  // namespace waka::test
