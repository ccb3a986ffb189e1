#pragma once

#include <dlfcn.h>
#include <libretro.h>

#include <array>
#include <map>

#include "harness/harness.hpp"

/// Calls the loaded core's function, with the type that libretro.h gives it.
#define CORE(function) reinterpret_cast<decltype(&(function))>(::waka::test::Host::symbol(#function))

namespace waka::test {

/// Loads waka_libretro.so and serves it as RetroArch would. There can be one at a time.
class Host {
public:
    Host();
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    static void* symbol(const char* name);

    /// An empty path is no content.
    bool load(const Path& content = {});
    void set_option(const std::string& key, const std::string& value);

    /// `buttons` are RETRO_DEVICE_ID_JOYPAD_ numbers, held on `port`.
    void run(int frames, const std::vector<unsigned>& buttons = {}, unsigned port = 0);
    void start_game();

    Bytes save();
    bool restore(ByteView state);
    u8& ram(u16 address);

    /// The CRC-32 of the picture as RGB bytes, as in a trace line.
    [[nodiscard]] u32 picture_checksum() const;

    std::map<std::string, std::string> declared_options;
    std::map<std::string, bool> shown_options;
    std::string save_folder;
    std::vector<std::string> messages;
    std::vector<retro_memory_descriptor> memory;
    bool needs_no_content = false;
    retro_game_geometry geometry{};
    std::array<i16, 2> analogue{};

    std::vector<u32> picture;
    std::vector<i16> sound;  // of the last frame

private:
    bool answer(unsigned command, void* data);
    [[nodiscard]] i16 input(unsigned port, unsigned device, unsigned id) const;

    void* library_;
    std::map<std::string, std::string> options_;
    bool options_changed_ = false;
    std::vector<unsigned> held_;
    unsigned held_port_ = 0;
};

}  // namespace waka::test
