// Loads the RetroArch core on Windows, plays a set, and writes the core's state to stdout.
// Usage: core-host CORE CONTENT FRAMES
#include <fcntl.h>
#include <io.h>
#include <libretro.h>
#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#define CORE(function) \
    reinterpret_cast<decltype(&(function))>(reinterpret_cast<void*>(GetProcAddress(core, #function)))

int wmain(int argc, wchar_t** argv) {
    const HMODULE core = argc == 4 ? LoadLibraryW(argv[1]) : nullptr;
    if (core == nullptr) return 1;
    CORE(retro_set_environment)
    ([](unsigned asked, void*) { return asked == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT; });
    CORE(retro_set_video_refresh)([](const void*, unsigned, unsigned, std::size_t) {});
    CORE(retro_set_audio_sample_batch)([](const int16_t*, std::size_t count) { return count; });
    CORE(retro_set_input_poll)([] {});
    CORE(retro_set_input_state)([](unsigned, unsigned, unsigned, unsigned) { return int16_t{0}; });
    CORE(retro_init)();

    const std::string content = std::filesystem::path(argv[2]).string();  // UTF-8, as from RetroArch
    const retro_game_info game{content.c_str(), nullptr, 0, nullptr};
    if (!CORE(retro_load_game)(&game)) return 2;
    for (int left = std::stoi(argv[3]); left > 0; --left) CORE(retro_run)();

    std::vector<char> state(CORE(retro_serialize_size)());
    if (!CORE(retro_serialize)(state.data(), state.size())) return 3;
    _setmode(_fileno(stdout), _O_BINARY);
    std::fwrite(state.data(), 1, state.size(), stdout);
    CORE(retro_unload_game)();
    CORE(retro_deinit)();
    return FreeLibrary(core) != 0 ? 0 : 4;
}
