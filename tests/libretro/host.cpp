#include "libretro/host.hpp"

#include <algorithm>
#include <utility>

#include "base/crc32.hpp"

namespace waka::test {
namespace {

Host* current_host = nullptr;

}  // namespace

Host::Host() : library_(dlopen(binary_path("waka_libretro.so").c_str(), RTLD_NOW)) {
    if (library_ == nullptr) throw std::runtime_error(dlerror());
    current_host = this;
    CORE(retro_set_environment)
    ([](unsigned command, void* data) { return current_host->answer(command, data); });
    CORE(retro_init)();
    CORE(retro_set_video_refresh)
    ([](const void* data, unsigned /*width*/, unsigned height, size_t pitch) {
        const auto* pixels = static_cast<const u32*>(data);
        current_host->picture.assign(pixels, pixels + height * pitch / sizeof(u32));
    });
    CORE(retro_set_audio_sample_batch)
    ([](const i16* data, size_t frames) {
        const size_t taken = std::min<size_t>(frames, 1024);  // as older RetroArchs do
        current_host->sound.insert(current_host->sound.end(), data, data + 2 * taken);
        return taken;
    });
    CORE(retro_set_input_poll)([] {});
    CORE(retro_set_input_state)
    ([](unsigned port, unsigned device, unsigned /*index*/, unsigned id) {
        return current_host->input(port, device, id);
    });
}

Host::~Host() {
    CORE(retro_unload_game)();
    CORE(retro_deinit)();
    dlclose(library_);
    current_host = nullptr;
}

void* Host::symbol(const char* name) { return dlsym(current_host->library_, name); }

bool Host::answer(unsigned command, void* data) {
    switch (command) {
        case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
            return *static_cast<retro_pixel_format*>(data) == RETRO_PIXEL_FORMAT_XRGB8888;
        case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME: needs_no_content = *static_cast<bool*>(data); return true;
        case RETRO_ENVIRONMENT_SET_GEOMETRY: geometry = *static_cast<retro_game_geometry*>(data); return true;
        case RETRO_ENVIRONMENT_SET_MESSAGE:
            messages.emplace_back(static_cast<retro_message*>(data)->msg);
            return true;
        case RETRO_ENVIRONMENT_SET_MEMORY_MAPS: {
            const auto* map = static_cast<retro_memory_map*>(data);
            memory.assign(map->descriptors, map->descriptors + map->num_descriptors);
            return true;
        }
        case RETRO_ENVIRONMENT_SET_VARIABLES:
            for (const auto* option = static_cast<retro_variable*>(data); option->key != nullptr; ++option)
                declared_options[option->key] = option->value;
            return true;
        case RETRO_ENVIRONMENT_GET_VARIABLE: {
            auto* option = static_cast<retro_variable*>(data);
            option->value = options_.contains(option->key) ? options_[option->key].c_str() : nullptr;
            return true;
        }
        case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
            *static_cast<bool*>(data) = std::exchange(options_changed_, false);
            return true;
        case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_DISPLAY: {
            const auto* display = static_cast<retro_core_option_display*>(data);
            shown_options[display->key] = display->visible;
            return true;
        }
        case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
            *static_cast<const char**>(data) = save_folder.empty() ? nullptr : save_folder.c_str();
            return true;
        default: return false;
    }
}

i16 Host::input(unsigned port, unsigned device, unsigned id) const {
    if (port != held_port_) return 0;
    return device == RETRO_DEVICE_ANALOG ? analogue.at(id) : static_cast<i16>(std::ranges::count(held_, id));
}

bool Host::load(const Path& content) {
    const retro_game_info game{.path = content.c_str()};
    return CORE(retro_load_game)(content.empty() ? nullptr : &game);
}

void Host::set_option(const std::string& key, const std::string& value) {
    options_[key] = value;
    options_changed_ = true;
}

void Host::run(int frames, const std::vector<unsigned>& buttons, unsigned port) {
    held_ = buttons;
    held_port_ = port;
    for (int i = 0; i < frames; ++i) {
        sound.clear();
        CORE(retro_run)();
    }
}

/// The presses of tests/builtin/start.input, and on to frame 700.
void Host::start_game() {
    run(400);
    run(5, {RETRO_DEVICE_ID_JOYPAD_SELECT});
    run(45);
    run(5, {RETRO_DEVICE_ID_JOYPAD_START});
    run(245);
}

Bytes Host::save() {
    Bytes state(CORE(retro_serialize_size)());
    if (!CORE(retro_serialize)(state.data(), state.size()))
        throw std::runtime_error("the core saved no state");
    return state;
}

bool Host::restore(ByteView state) { return CORE(retro_unserialize)(state.data(), state.size()); }

u8& Host::ram(u16 address) { return static_cast<u8*>(memory.at(0).ptr)[address - memory.at(0).start]; }

u32 Host::picture_checksum() const {
    Bytes rgb(3 * picture.size());
    for (std::size_t i = 0; i < rgb.size(); ++i) rgb[i] = static_cast<u8>(picture[i / 3] >> (16 - i % 3 * 8));
    return crc32_of(rgb);
}

}  // namespace waka::test
