#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "frontends/web/core/calls.hpp"
#include "frontends/web/core/library.hpp"
#include "replay/recording.hpp"

namespace waka::web {
namespace {

constexpr std::string_view kBuiltinId = "builtin";

cabinet::Game& current_game() { return page().cabinet().game(); }

std::string current_id() {
    const std::string& roms = current_game().request().roms;
    return roms.empty() ? std::string(kBuiltinId) : Path(roms).filename().string();
}

Json games(const Json& /*in*/) {
    static const std::string builtin_title = roms::load({}).title;
    Json all = Json::array({{{"id", kBuiltinId}, {"name", kBuiltinId}, {"title", builtin_title}}});
    for (const library::Entry& entry : library::entries())
        all.push_back({{"id", entry.id}, {"name", entry.name}, {"title", entry.title}});
    const roms::RomSet& set = current_game().set();
    // A stored hack lies under its set's name, so only the library knows what it was called.
    Json title = set.title;
    for (const Json& game : all) {
        if (game.at("id") == current_id() && set.patches.empty()) title = game.at("title");
    }
    return {{"all", all}, {"current", {{"id", current_id()}, {"name", set.name}, {"title", title}}}};
}

bool load_game(const std::string& id) {
    if (id == kBuiltinId) return page().cabinet().load_game(id, "");
    for (const library::Entry& entry : library::entries()) {
        if (entry.id != id) continue;
        const roms::Request request = library::request_for(entry);
        return page().cabinet().load_game(request.roms, request.set);
    }
    return false;
}

/// Each is made once, since that takes running the game.
Json portrait(const Json& in) {
    static std::map<std::string, Screen> portraits;
    const std::string id = in.at("id");
    if (!portraits.contains(id)) {
        roms::Request request;
        for (const library::Entry& entry : library::entries()) {
            if (entry.id == id) request = library::request_for(entry);
        }
        const auto picture = cabinet::portrait_of(request);
        if (!picture) return {};
        portraits[id].draw(*picture, nullptr, 1);
    }
    return pixels_json(portraits[id]);
}

/// The game that a state or a recording was made on. Nothing if the user has yet to add it.
std::optional<std::string> id_of_game(const std::string& name, std::optional<u32> program_crc) {
    const auto is_wanted = [&](const std::string& other, u32 other_crc) {
        return program_crc ? program_crc == other_crc : name.empty() || name == other;
    };
    if (is_wanted(current_game().set().name, current_game().set().program_crc)) return current_id();
    for (const library::Entry& entry : library::entries()) {
        if (is_wanted(entry.name, entry.program_crc)) return entry.id;
    }
    const roms::RomSet builtin = roms::load({.program_crc = program_crc});
    return is_wanted(builtin.name, builtin.program_crc) ? std::optional(std::string(kBuiltinId))
                                                        : std::nullopt;
}

/// Loads it, unless it is the one in play. `needs` names it if the user has yet to add it.
Json choose_game(const std::string& name, std::optional<u32> program_crc) {
    const std::optional<std::string> id = id_of_game(name, program_crc);
    if (!id) {
        const std::string program = program_crc ? fmt::format(" (program {:08x})", *program_crc) : "";
        return {{"opened", false}, {"needs", name + program}};
    }
    page().set_debugging(false);
    page().cancel();
    return {{"opened", *id == current_id() || load_game(*id)}, {"needs", nullptr}};
}

Json open_file(const Json& in) {
    const Path path = in.at("path").get<std::string>();
    replay::Script made_on;
    if (lower_case(path.extension().string()) == ".state") {
        const replay::SavedState saved = replay::read_state(path);
        made_on = {.set = saved.set, .program_crc = saved.program_crc};
    } else {
        made_on = replay::read_script(path);
    }
    Json chosen = choose_game(made_on.set, made_on.program_crc);
    if (!chosen.at("opened")) return chosen;
    const bool opened = page().cabinet().open_file(path);
    if (opened) page().skip_to(in.value("from", u64{0}));
    return {{"opened", opened}, {"needs", nullptr}};
}

/// The first of the frames that make up the run's last `seconds`.
u64 start_of_last(double seconds) {
    const replay::Timeline& timeline = current_game().timeline();
    const u64 now = timeline.state().frame;
    return now - std::min(static_cast<u64>(seconds * board::kFramesPerSecond), now - timeline.origin().frame);
}

/// A link holds only what the player did. A state has the game's memory in it, and a patch its code.
Json recording_for_link(const Json& in) {
    const auto recording = replay::Recording::of(current_game().timeline(), current_game().set());
    const auto edits_rom = [](const replay::Input& input) {
        return std::holds_alternative<replay::WriteRom>(input.change);
    };
    if (!recording.state.empty() || !recording.script.patches.empty() ||
        std::ranges::any_of(recording.script.inputs, edits_rom)) {
        throw UserError(
            "This run",
            "began from a saved state or has patches or edits to the ROM, which a link may not hold",
            "Download its recording instead.");
    }
    return {{"text", replay::format_script(recording.script)}, {"from", start_of_last(in.at("seconds"))}};
}

/// Writes what a worker needs to play the run's last seconds again, and gives the arguments for that.
Json write_clip(const Json& in) {
    const Path folder = in.at("folder").get<std::string>(), input = folder / "clip.input",
               state = folder / "clip.state";
    cabinet::Game& game = current_game();
    const u64 from = start_of_last(in.at("seconds"));
    if (from == game.state().frame) throw std::runtime_error("There is nothing to save yet.");
    make_folders(folder);
    replay::write_recording(input, game.timeline(), game.set());
    replay::Timeline earlier = game.timeline();
    earlier.seek(replay::Moment::before_frame(from - std::min<u64>(from, ghosts::kLabMemory)));
    replay::write_state(state, earlier, game.set());
    return {{"roms", game.request().roms},
            {"set", game.request().set},
            {"input", input.string()},
            {"state", state.string()},
            {"end", game.state().frame},
            {"seconds", in.at("seconds")},
            {"overlay", page().cabinet().is_on(cabinet::Action::Ghosts)}};
}

}  // namespace

void add_file_calls(Calls& calls) {
    calls["games"] = games;
    calls["portrait"] = portrait;
    calls["loadGame"] = [](const Json& in) { return load_game(in.at("id")); };
    calls["chooseGame"] = [](const Json& in) {
        const Json& program = in.at("program");
        return choose_game(in.at("set"),
                           program.is_null() ? std::nullopt : std::optional(program.get<u32>()));
    };
    calls["program"] = [](const Json&) {
        return Json{{"set", current_game().set().name}, {"program", current_game().set().program_crc}};
    };
    calls["openFile"] = open_file;
    calls["recordingForLink"] = recording_for_link;
    calls["writeClip"] = write_clip;
    add(calls, "removeGame", [](const Json& in) {
        const std::string id = in.at("id");
        if (id == current_id()) load_game(std::string(kBuiltinId));
        std::filesystem::remove_all(library::folder() / id);
    });
    add(calls, "writeState", [](const Json& in) {
        replay::write_state(in.at("path").get<std::string>(), current_game().timeline(),
                            current_game().set());
    });
}

}  // namespace waka::web
