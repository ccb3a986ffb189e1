#include "frontends/player/speaker.hpp"

#include "host/log.hpp"

namespace waka::player {
namespace {

// With half as many, PulseAudio itself runs dry on a busy machine.
constexpr Uint16 kBlockSamples = 512;

/// SDL's drivers that have no hardware wait whole milliseconds, and so would take those blocks 6% too fast.
Uint16 block_samples() {
    constexpr Uint16 kTenMilliseconds = 480;
    const char* name = SDL_GetCurrentAudioDriver();
    const std::string_view driver = name != nullptr ? name : "";
    return driver == "disk" || driver == "dummy" ? kTenMilliseconds : kBlockSamples;
}

// A sound server that restarts sends no event, so a lost device has to be asked for.
constexpr Uint64 kRetryMs = 2000;

/// From 2.30 SDL connects to the sound server only as its sound starts.
bool restart_sound() {
    if (const char* driver = SDL_GetCurrentAudioDriver()) {
        // While the server is away, another driver could take the hardware from it.
        SDL_SetHint("SDL_AUDIODRIVER", driver);  // it has a macro only from SDL 2.0.22
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

}  // namespace

Speaker::Speaker(cabinet::Notices& notices, int buffer_ms) : notices_(notices), buffer_ms_(buffer_ms) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && open()) return;
    log::warn("there is no sound device ({}), so the game is silent", SDL_GetError());
    notices_.show("No sound device", "sound");
}

bool Speaker::open() {
    SDL_AudioSpec wanted{
        .freq = 48'000, .format = AUDIO_F32SYS, .channels = 1, .samples = block_samples(), .userdata = this};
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
    retry_at_.reset();
    SDL_PauseAudioDevice(device_, 0);
    return true;
}

void Speaker::close() {
    if (device_ == 0) return;
    SDL_CloseAudioDevice(device_);
    const cabinet::SoundQueue& queue = path_->queue();
    log::debug("sound: ran dry {} times, pauses included, and overflowed {} times", queue.underruns(),
               queue.overruns());
    log::debug("sound: {} dropouts in play, and {:.0f} ms in reserve at the end", queue.dropouts(),
               queue.reserve() * 1000);
    device_ = 0;
    path_.reset();
}

void Speaker::handle(const SDL_Event& event) {
    const bool plugged = event.type == SDL_AUDIODEVICEADDED, unplugged = event.type == SDL_AUDIODEVICEREMOVED;
    if ((!plugged && !unplugged) || event.adevice.iscapture != 0) return;
    if (plugged && device_ == 0) reopen();
    if (!unplugged || device_ == 0) return;
    // sdl2-compat does not say which device went, and plays on into nothing. Only a new start tells.
    const bool is_unnamed = event.adevice.which == 0;
    if (!is_unnamed && event.adevice.which != device_) return;
    close();
    if (is_unnamed && restart_sound() && open()) return;
    retry_at_ = SDL_GetTicks64() + kRetryMs;
    notices_.show("The sound device has gone", "sound");
}

void Speaker::tick() {
    if (!retry_at_ || SDL_GetTicks64() < *retry_at_) return;
    if (restart_sound()) reopen();
    if (device_ != 0) return;
    log::debug("sound: no server yet, or no device ({})", SDL_GetError());
    retry_at_ = SDL_GetTicks64() + kRetryMs;
}

void Speaker::reopen() {
    if (open()) notices_.show("Sound is back", "sound");
}

void Speaker::set_buffer(int buffer_ms) {
    if (buffer_ms == buffer_ms_) return;
    buffer_ms_ = buffer_ms;
    if (device_ == 0) return;
    close();
    if (!open()) retry_at_ = SDL_GetTicks64() + kRetryMs;
}

}  // namespace waka::player
