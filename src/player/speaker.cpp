#include "player/speaker.hpp"

#include "support/log.hpp"

namespace waka::player {
namespace {

// With half as many, PulseAudio itself runs dry on a busy machine.
constexpr Uint16 kBlockSamples = 512;

// A device that fails again as soon as it opens would otherwise be reopened on every frame.
constexpr Uint64 kShortestDeviceLifeMs = 1000;

}  // namespace

Speaker::Speaker(cabinet::Notices& notices, int buffer_ms) : notices_(notices), buffer_ms_(buffer_ms) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && open()) return;
    log::warn("there is no sound device ({}), so the game is silent", SDL_GetError());
    notices_.show("No sound device", "sound");
}

bool Speaker::open() {
    SDL_AudioSpec wanted{
        .freq = 48'000, .format = AUDIO_F32SYS, .channels = 1, .samples = kBlockSamples, .userdata = this};
    wanted.callback = [](void* self, Uint8* stream, int bytes) {
        static_cast<Speaker*>(self)->path_->queue().pull(
            {reinterpret_cast<float*>(stream), bytes / sizeof(float)});
    };
    // Taking the device's own rate keeps SDL's resampler, which is not band-limited, out of the path.
    SDL_AudioSpec given{};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (device_ == 0) return false;
    log::debug("sound: {} at {} Hz", SDL_GetCurrentAudioDriver(), given.freq);
    path_ = std::make_unique<cabinet::SoundPath>(given.freq, buffer_ms_);
    opened_at_ = SDL_GetTicks64();
    SDL_PauseAudioDevice(device_, 0);
    return true;
}

void Speaker::close() {
    if (device_ == 0) return;
    SDL_CloseAudioDevice(device_);
    log::debug("sound: ran dry {} times, pauses included, and overflowed {} times",
               path_->queue().underruns(), path_->queue().overruns());
    device_ = 0;
    path_.reset();
}

void Speaker::handle(const SDL_Event& event) {
    if (event.type == SDL_AUDIODEVICEREMOVED && event.adevice.iscapture == 0 &&
        event.adevice.which == device_) {
        const bool worth_reopening = SDL_GetTicks64() - opened_at_ >= kShortestDeviceLifeMs;
        close();
        if (!worth_reopening || !open()) notices_.show("The sound device has gone", "sound");
    } else if (event.type == SDL_AUDIODEVICEADDED && event.adevice.iscapture == 0 && device_ == 0 && open()) {
        notices_.show("Sound is back", "sound");
    }
}

void Speaker::set_buffer(int buffer_ms) {
    if (buffer_ms == buffer_ms_) return;
    buffer_ms_ = buffer_ms;
    close();
    open();
}

}  // namespace waka::player
