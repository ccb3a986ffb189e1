#include "regress/project.hpp"

#include <random>

namespace waka::regress {

Bytes counter_program(const Bytes& more) {
    Bytes code{
        0x31, 0xc0, 0x4f,  // ld sp,$4fc0
        0xed, 0x56,        // im 1
        0x3e, 0x01,        // ld a,1
        0x32, 0x00, 0x50,  // ld ($5000),a
        0xfb,              // ei
        0x76,              // halt
        0x18, 0xfd,        // jr to the halt
    };
    code.resize(0x38);
    const Bytes handler{
        0x32, 0xc0, 0x50,  // ld ($50c0),a
        0x21, 0x00, 0x4c,  // ld hl,$4c00
        0x34,              // inc (hl)
        0x3a, 0x00, 0x50,  // ld a,($5000)
        0x32, 0x01, 0x4c,  // ld ($4c01),a
    };
    const Bytes ending{
        0xaf, 0x32, 0x00, 0x50,  // xor a; ld ($5000),a
        0x3c, 0x32, 0x00, 0x50,  // inc a; ld ($5000),a
        0xfb, 0xc9,              // ei; ret
    };
    for (const Bytes* part : {&handler, &more, &ending}) code.insert(code.end(), part->begin(), part->end());
    return code;
}

void Project::write_set(const Path& name, Bytes program) const {
    program.resize(0x4000);
    std::size_t offset = 0;
    for (const char* chip : {"pacman.6e", "pacman.6f", "pacman.6h", "pacman.6j"}) {
        folder.write(name / chip, ByteView(program).subspan(offset, 0x1000));
        offset += 0x1000;
    }
    std::mt19937 random(1);
    const auto write_noise = [&](const char* chip, std::size_t size, u8 mask) {
        Bytes noise(size);
        for (u8& byte : noise) byte = random() & mask;
        folder.write(name / chip, noise);
    };
    write_noise("pacman.5e", 0x1000, 0xff);
    write_noise("pacman.5f", 0x1000, 0xff);
    write_noise("82s123.7f", 0x20, 0xff);
    write_noise("82s126.4a", 0x100, 0x0f);
    write_noise("82s126.1m", 0x100, 0x0f);
}

void Project::write_test(const Path& name, std::string_view rest) const {
    const Path roms = (folder / "rom").lexically_relative((folder / name).parent_path());
    folder.write(name, "roms = '" + roms.string() + "'\nframes = 20\n" + std::string(rest) + '\n');
}

test::Outcome Project::shell(const std::string& command) const {
    return test::run_program({"sh", "-c", R"(cd "$0" && PATH="$1:$PATH" && )" + command,
                              folder.path().string(), test::binary_path("waka").parent_path().string()});
}

test::Outcome Project::expect(const std::string& expectation, const std::string& flags) const {
    write_test("t.toml", "[[expect]]\n" + expectation);
    return shell("waka test t.toml " + flags);
}

}  // namespace waka::regress
