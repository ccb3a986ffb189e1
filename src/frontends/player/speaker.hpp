#pragma once

#include <SDL.h>

#include <memory>
#include <optional>

#include "cabinet/notices.hpp"
#include "cabinet/sound/sound_path.hpp"

namespace waka::player {

/// The sound device, which may be missing, go away and come back. The game does not depend on it.
class Speaker {
public:
    Speaker(cabinet::Notices& notices, int buffer_ms);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() { close(); }

    void handle(const SDL_Event& event);
    void tick();
    void set_buffer(int buffer_ms);

    /// Absent while there is no device.
    [[nodiscard]] cabinet::SoundPath* path() const { return path_.get(); }

private:
    bool open();
    void reopen();
    void close();

    cabinet::Notices& notices_;
    int buffer_ms_;
    SDL_AudioDeviceID device_ = 0;
    std::optional<Uint64> retry_at_;
    std::unique_ptr<cabinet::SoundPath> path_;
};

}  // namespace waka::player
