// A waka of the future, whose built-in game has changed, must still open what was saved from today's.
#include <gtest/gtest.h>

#include <deque>

#include "base/little_endian.hpp"
#include "builtin/builtin.hpp"
#include "frontends/libretro/session.hpp"
#include "harness/harness.hpp"
#include "waka/waka.hpp"

namespace waka {

constexpr u16 kChangedByte = 0x3ff0;
constexpr u8 kNewValue = 0x5a;

std::span<const builtin::Image> builtin::images() {
    static std::deque<std::string> texts;
    static const std::vector<Image> all = [] {
        std::vector<Image> made(2);
        for (Image& image : made) {
            for (const auto& entry :
                 std::filesystem::directory_iterator(test::source_path("src/builtin/image"))) {
                const std::string& name = texts.emplace_back(entry.path().filename().string());
                std::string& bytes = texts.emplace_back(test::contents_of(entry.path()));
                if (&image == &made.front() && name == "pacman.6j") bytes[kChangedByte % 0x1000] = kNewValue;
                image.files.push_back({name, bytes_of(bytes)});
            }
        }
        return made;
    }();
    return all;
}

namespace {

TEST(ReleasedImages, TheLibrarySwitchesToTheImageOfAState) {
    Emulator game("builtin");
    const Bytes new_state = game.save_state();
    const ByteView ram = game.ram();
    ASSERT_EQ(game.peek(kChangedByte), kNewValue);

    const std::string core_state =
        test::contents_of(test::source_path("tests/libretro/samples/version-1.state"));
    const ByteView saved = bytes_of(core_state);
    const ByteView old_state =
        saved.subspan(20, from_little_endian(saved.subspan(12, 4)));  // the state file in it
    game.load_state(old_state);
    EXPECT_NE(game.peek(kChangedByte), kNewValue);
    EXPECT_EQ(game.ram().data(), ram.data());
    EXPECT_EQ(game.run(20), 0);
    EXPECT_FALSE(game.picture().empty());

    game.load_state(new_state);
    EXPECT_EQ(game.peek(kChangedByte), kNewValue);
}

TEST(ReleasedImages, TheCoreSwitchesToTheImageOfAState) {
    libretro::Session session(roms::load({}), {});
    const u8* const ram = session.ram().data();
    session.load(bytes_of(test::contents_of(test::source_path("tests/libretro/samples/version-1.state"))));
    EXPECT_EQ(session.set().program_crc, 0x7db61a6c);
    EXPECT_EQ(session.ram().data(), ram);
}

}  // namespace
}  // namespace waka
