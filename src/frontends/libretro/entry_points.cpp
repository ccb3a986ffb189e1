// The functions that libretro.h declares. They have no context argument, so the game is a global.
#include <algorithm>
#include <optional>

#include "frontends/libretro/options.hpp"

namespace {

using namespace waka;

libretro::Frontend frontend;
std::optional<libretro::Session> session;
unsigned frames_run = 0;

/// No exception may cross into C. False, with a message for the player, if `action` threw.
bool guarded(const auto& action) noexcept {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        frontend.tell(RETRO_LOG_ERROR, error.what());
        return false;
    }
}

/// RetroArch writes a file that was picked inside an archive as `archive#file`. A set needs all of it.
std::string content_path(const retro_game_info* game) {
    if (game == nullptr || game->path == nullptr) return "";
    const std::string path = game->path;
    std::error_code error;
    const std::string archive = path.substr(0, path.rfind('#'));
    const bool inside =
        !std::filesystem::exists(path, error) && std::filesystem::is_regular_file(archive, error);
    return inside ? archive : path;
}

roms::RomSet load_content(const retro_game_info* game) {
    roms::Request request{.roms = content_path(game), .folders = roms::default_folders()};
    try {
        return roms::load(request);
    } catch (const roms::BareProgram&) {
        request.set = libretro::set_for_bare_program(frontend);
        return roms::load(request);
    }
}

void start_game(const retro_game_info* game) {
    roms::RomSet set = load_content(game);
    retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    if (!frontend.ask(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format))
        throw UserError("waka", "this front end cannot show 32-bit pictures", "Use RetroArch.");
    for (const std::string& note : set.notes) frontend.tell(RETRO_LOG_INFO, note.c_str());
    for (const std::string& warning : set.warnings) frontend.tell(RETRO_LOG_WARN, warning.c_str());
    libretro::show_options_of(frontend, set);
    frontend.declare_pads(*set.image.panel);
    const libretro::Choices choices = libretro::read_options(frontend, set);
    session.emplace(std::move(set), choices);
    frontend.declare_memory(session->ram());
    if (const std::optional<Path> folder = frontend.save_folder(); folder && choices.high_scores)
        guarded([&] { session->keep_high_score_in(*folder); });
}

void end_game() {
    if (session) guarded([] { session->save_high_score(); });
    session.reset();
}

void follow_options() {
    const libretro::Choices before = session->choices();
    const libretro::Choices now = libretro::read_options(frontend, session->set());
    session->choose(now);
    if (now.scale() != before.scale()) {
        retro_game_geometry geometry = libretro::geometry_at(now.scale(), session->turn());
        frontend.ask(RETRO_ENVIRONMENT_SET_GEOMETRY, &geometry);
    }
}

std::span<u8> memory_with_id(unsigned id) {
    return session && id == RETRO_MEMORY_SYSTEM_RAM ? session->ram() : std::span<u8>();
}

}  // namespace

unsigned retro_api_version() { return RETRO_API_VERSION; }
unsigned retro_get_region() { return RETRO_REGION_NTSC; }

void retro_set_environment(retro_environment_t environment) {
    frontend.environment = environment;
    bool needs_no_content = true;
    frontend.ask(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &needs_no_content);
    guarded([] { libretro::declare_options(frontend); });
}

void retro_set_video_refresh(retro_video_refresh_t video) { frontend.video = video; }
void retro_set_audio_sample(retro_audio_sample_t /*one_at_a_time*/) {}
void retro_set_audio_sample_batch(retro_audio_sample_batch_t audio) { frontend.audio = audio; }
void retro_set_input_poll(retro_input_poll_t poll) { frontend.poll = poll; }
void retro_set_input_state(retro_input_state_t input) { frontend.input = input; }
void retro_set_controller_port_device(unsigned /*port*/, unsigned /*device*/) {}

void retro_init() {}
void retro_deinit() { end_game(); }

void retro_get_system_info(retro_system_info* info) {
    // The path is needed to find a clone's parent set beside it.
    *info = {.library_name = "waka",
             .library_version = WAKA_VERSION,
             .valid_extensions = "zip|7z|bin|rom|hex|ihx",
             .need_fullpath = true,
             .block_extract = true};
}

void retro_get_system_av_info(retro_system_av_info* info) {
    *info = {session ? libretro::geometry_at(session->choices().scale(), session->turn())
                     : libretro::geometry_at(1, 0),
             {board::kFramesPerSecond, board::kSampleRate}};
}

bool retro_load_game(const retro_game_info* game) {
    end_game();
    return guarded([game] { start_game(game); });
}

bool retro_load_game_special(unsigned /*type*/, const retro_game_info* /*info*/, size_t /*count*/) {
    return false;
}

void retro_unload_game() { end_game(); }

void retro_reset() {
    if (!session) return;
    guarded([] {
        follow_options();
        session->power_cycle();
    });
}

void retro_run() {
    if (!session) return;
    guarded([] {
        if (libretro::options_changed(frontend)) follow_options();
        session->run_frame(frontend.read_pads());
        frontend.present(*session);
        // The front end may be killed, or the cabinet switched off.
        constexpr unsigned kFramesBetweenSaves = 300;
        if (++frames_run % kFramesBetweenSaves == 0) session->save_high_score();
    });
}

size_t retro_serialize_size() {
    size_t size = 0;
    if (session) guarded([&] { size = session->save().size(); });
    return size;
}

bool retro_serialize(void* data, size_t size) {
    Bytes state;
    if (!session || !guarded([&] { state = session->save(); }) || size < state.size()) return false;
    auto* const out = static_cast<u8*>(data);
    std::fill(std::ranges::copy(state, out).out, out + size, 0);
    return true;
}

bool retro_unserialize(const void* data, size_t size) {
    return session && guarded([=] { session->load({static_cast<const u8*>(data), size}); });
}

void* retro_get_memory_data(unsigned id) { return memory_with_id(id).data(); }
size_t retro_get_memory_size(unsigned id) { return memory_with_id(id).size(); }

void retro_cheat_reset() {}

void retro_cheat_set(unsigned /*index*/, bool enabled, const char* /*code*/) {
    if (enabled)
        frontend.tell(RETRO_LOG_WARN, "waka has no cheat codes. Set the cheat's handler to RetroArch.");
}
