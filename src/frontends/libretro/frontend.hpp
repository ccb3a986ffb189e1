#pragma once

#include <libretro.h>

#include <optional>

#include "frontends/libretro/session.hpp"

namespace waka::libretro {

/// RetroArch, or whichever program loaded the core, as seen through the callbacks that it gave.
struct Frontend {
    retro_environment_t environment = nullptr;
    retro_video_refresh_t video = nullptr;
    retro_audio_sample_batch_t audio = nullptr;
    retro_input_poll_t poll = nullptr;
    retro_input_state_t input = nullptr;

    bool ask(unsigned command, void* data) const {
        return environment != nullptr && environment(command, data);
    }

    /// On the screen, and in the log.
    void tell(retro_log_level level, const char* text) const noexcept;

    /// Where this core may keep files, if the front end has such a place.
    [[nodiscard]] std::optional<Path> save_folder() const;

    void declare_pads(const board::ControlPanel& panel) const;
    [[nodiscard]] std::array<Pad, kPads> read_pads() const;

    void declare_memory(std::span<u8> ram) const;
    void present(Session& session) const;
};

retro_game_geometry geometry_at(int scale, int turn);

}  // namespace waka::libretro
