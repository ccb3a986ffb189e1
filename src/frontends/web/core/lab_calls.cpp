#include "frontends/web/core/lab_jobs.hpp"
#include "ghosts/explain.hpp"

namespace waka::web {
namespace {

/// For a call that may change what the lab shows.
cabinet::Cabinet& changing_cabinet() {
    page().lab_view().note_change();
    return page().cabinet();
}

cabinet::Cabinet& cabinet_for_new_run() {
    page().cancel();
    page().inputs().release_all();  // a swipe stays held
    return changing_cabinet();
}

ghosts::RamDump present_ram() { return page().cabinet().game().state().dump_ram(); }
ghosts::Actor actor_in(const Json& in) { return ghosts::kActors.at(in.at("actor")); }
cabinet::PicturePoint point_in(const Json& in) { return {in.at("x"), in.at("y")}; }

Json words_json(std::span<const std::string_view> words) {
    Json all = Json::array();
    for (const std::string_view word : words) all.push_back(word);
    return all;
}

Json lab_lists(const Json& /*in*/) {
    Json lessons = Json::array(), layers = Json::array(), maps = Json::array(), actors = Json::array();
    for (const lab::Topic& topic : lab::all_topics())
        lessons.push_back({{"name", topic.name}, {"label", topic.title}, {"help", topic.introduction}});
    for (const ghosts::LayerInfo& info : ghosts::kLayers)
        layers.push_back({{"label", info.label}, {"help", info.help}});
    for (const cabinet::MapShow::KindInfo& info : cabinet::MapShow::kKinds)
        maps.push_back({{"label", info.label}, {"help", info.help}});
    for (const ghosts::Actor actor : ghosts::kActors) {
        actors.push_back({{"name", name_of(actor)},
                          {"title", cabinet::title_of(actor)},
                          {"presences", words_json(cabinet::presence_labels(actor))}});
    }
    return {{"lessons", lessons},
            {"layers", layers},
            {"maps", maps},
            {"actors", actors},
            {"ghosts", words_json(ghosts::kGhostTitles)},
            {"phases", words_json(cabinet::kPhaseLabels)}};
}

Json caption_json(cabinet::Cabinet& cabinet) {
    const std::optional<cabinet::Caption> caption = cabinet.caption();
    if (!caption) return {};
    const lab::Playback* lesson = cabinet.bench().map ? nullptr : cabinet.bench().lesson();
    const cabinet::Game& game = cabinet.game();
    return {{"title", caption->title},
            {"introduction", caption->introduction},
            {"text", caption->text},
            {"progress", caption->progress},
            {"lesson", lesson != nullptr ? Json(lesson->lesson().topic->name) : Json()},
            {"isOver", lesson != nullptr && (!game.scripted() || lesson->has_ended(game.state().frame))}};
}

Json lab_status(const Json& /*in*/) {
    cabinet::Cabinet& cabinet = page().cabinet();
    const ghosts::OverlayStyle& style = cabinet.bench().style();
    const ghosts::RamDump ram = present_ram();
    const ghosts::HalfFrame* half = cabinet.bench().magnified(cabinet.game());
    Json actors = Json::array(), layers = Json::array();
    for (const ghosts::Actor actor : ghosts::kActors) {
        const ghosts::Pose pose = pose_of(ram, actor);
        const cabinet::Presence presence = cabinet::presence_of(ram, actor);
        const bool is_there = ghosts::in_play(ram) && presence != cabinet::Presence::Removed;
        actors.push_back({{"tile", is_there ? Json::array({pose.tile.x, pose.tile.y}) : Json()},
                          {"way", name_of(pose.way)},
                          {"presence", ghosts::in_play(ram) ? static_cast<int>(presence) : 0}});
    }
    for (const ghosts::LayerInfo& info : ghosts::kLayers) layers.push_back(style.shows(info.layer));
    return {{"inPlay", ghosts::in_play(ram)},
            {"phase", ghosts::in_play(ram) ? Json(cabinet::phase_choice(ram)) : Json()},
            {"actors", actors},
            {"layers", layers},
            {"only", style.only ? Json(index_of(*style.only)) : Json()},
            {"caption", caption_json(cabinet)},
            {"halfFrame", half != nullptr ? describe(*half) : ""}};
}

Json lab_words(const Json& in) {
    const ghosts::Lab& lab = page().cabinet().game().lab();
    return {{"summary", summary(lab)}, {"why", why(lab, ghosts::kGhosts.at(in.at("ghost")))}};
}

ghosts::OverlayStyle& shown_style() {
    cabinet::LabBench& bench = changing_cabinet().bench();
    bench.turn_overlay(true);
    return bench.style();
}

void show_only(const Json& in) {
    const Json& ghost = in.at("ghost");
    shown_style().only = ghost.is_null() ? std::nullopt : std::optional(ghosts::kGhosts.at(ghost));
}

void place_actor(const Json& in) {
    const ghosts::RamDump ram = present_ram();
    const ghosts::Actor actor = actor_in(in);
    const ghosts::Pose wanted{ghosts::parse_tile(in.at("tile").get<std::string>(), "Sandbox"),
                              pose_of(ram, actor).way};
    changing_cabinet().arrange(ghosts::Place{actor, cabinet::first_open(ghosts::Maze(ram), actor, wanted)});
}

void nudge_actor(const Json& in) {
    const ghosts::Direction way = ghosts::parse_direction(in.at("way").get<std::string>(), "Sandbox");
    changing_cabinet().arrange(cabinet::nudge(present_ram(), actor_in(in), way));
}

Json grab_actor(const Json& in) {
    cabinet::Cabinet& cabinet = changing_cabinet();
    if (!in.at("togglesStill")) return cabinet.grab(point_in(in));
    if (const auto actor = cabinet.actor_under(point_in(in))) cabinet.toggle_still(*actor);
    return false;
}

Json present_scene(const Json& /*in*/) {
    const cabinet::Scene scene = cabinet::scene_of(present_ram());
    Json lines = Json::array();
    for (const ghosts::Arrangement& each : scene.arrangements) lines.push_back(format_arrangement(each));
    return {{"level", scene.level}, {"lines", lines}};
}

Json open_scene(const Json& in) {
    const cabinet::Scene scene =
        cabinet::parse_scene(in.at("level"), in.at("lines").get<std::vector<std::string>>(), "This link");
    return cabinet_for_new_run().open_scene(scene);
}

void open_lesson(const Json& in) {
    lab::Lesson lesson = lesson_from(in.at("lesson"));
    // The game may have changed while the worker was at it.
    if (lesson.recording.program_crc != page().cabinet().game().set().program_crc) return;
    cabinet_for_new_run().open_lesson(std::move(lesson));
}

void go_on_with_lesson(const Json& /*in*/) {
    cabinet::Cabinet& cabinet = changing_cabinet();
    if (lab::Playback* lesson = cabinet.bench().lesson()) lesson->end_pause();
    if (cabinet.is_on(cabinet::Action::Pause)) cabinet.perform(cabinet::Action::Pause);
}

/// For a danger map, it writes the state that a worker needs to fill it in.
Json show_map(const Json& in) {
    cabinet::Cabinet& cabinet = changing_cabinet();
    const auto [kind, ghost] = map_question(in);
    std::optional<cabinet::MapShow>& map = cabinet.bench().map;
    if (!cabinet.show_map(kind, ghost) || !map) return "refused";
    if (!in.at("animates") || map->danger() != nullptr) map->stop();
    if (map->danger() == nullptr) return "shown";
    const Path state = in.at("state").get<std::string>();
    make_folders(state.parent_path());
    replay::write_state(state, cabinet.game().timeline(), cabinet.game().set());
    return "unfinished";
}

Json add_danger_tile(const Json& in) {
    std::optional<cabinet::MapShow>& map = page().cabinet().bench().map;
    if (map) map->add_tile(in.at("caught"));
    return map.has_value();
}

}  // namespace

void add_lab_calls(Calls& calls) {
    calls["labLists"] = lab_lists;
    calls["labStatus"] = lab_status;
    calls["labWords"] = lab_words;
    calls["labBoard"] = [](const Json&) { return board_json(page().cabinet()); };
    calls["isOverActor"] = [](const Json& in) {
        return page().cabinet().actor_under(point_in(in)).has_value();
    };
    calls["grab"] = grab_actor;
    calls["scene"] = present_scene;
    calls["openScene"] = open_scene;
    calls["showMap"] = show_map;
    calls["addDangerTile"] = add_danger_tile;
    add(calls, "setOverlay", [](const Json& in) { changing_cabinet().bench().turn_overlay(in.at("on")); });
    add(calls, "showLayer",
        [](const Json& in) { shown_style().set(ghosts::kLayers.at(in.at("layer")).layer, in.at("on")); });
    add(calls, "showOnly", show_only);
    add(calls, "drag", [](const Json& in) { changing_cabinet().drag(point_in(in)); });
    add(calls, "drop", [](const Json&) { changing_cabinet().drop(); });
    add(calls, "cancelDrag", [](const Json&) { changing_cabinet().bench().dragging.reset(); });
    add(calls, "place", place_actor);
    add(calls, "nudge", nudge_actor);
    add(calls, "turn", [](const Json& in) {
        changing_cabinet().arrange(cabinet::quarter_turn(present_ram(), actor_in(in)));
    });
    add(calls, "setPresence", [](const Json& in) {
        changing_cabinet().set_presence(actor_in(in), in.at("presence").get<cabinet::Presence>());
    });
    add(calls, "setPhase",
        [](const Json& in) { changing_cabinet().arrange(cabinet::choose_phase(in.at("phase"))); });
    add(calls, "openLesson", open_lesson);
    add(calls, "goOnWithLesson", go_on_with_lesson);
    add(calls, "closeCaption", [](const Json&) { changing_cabinet().close_caption(); });
    add(calls, "closeMap", [](const Json&) { changing_cabinet().bench().map.reset(); });
}

}  // namespace waka::web
