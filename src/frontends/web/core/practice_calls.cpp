#include <fmt/format.h>

#include "cabinet/library/folder_listing.hpp"
#include "cabinet/practice/level_names.hpp"
#include "frontends/web/core/calls.hpp"
#include "replay/recording.hpp"

namespace waka::web {
namespace {

/// Not `recordings`, whose files become downloads.
constexpr std::string_view kKeptRecordings = "kept-recordings";

Json practice_choices(const Json& /*in*/) {
    cabinet::Cabinet& cabinet = page().cabinet();
    cabinet::Game& game = cabinet.game();
    Json levels = Json::array(), difficulties = Json::array();
    if (cabinet.coach().takes_start_level(game)) {
        for (int level = 1; level <= replay::kLastLevel; ++level) {
            const std::string name = cabinet::level_name(game.set().family, level);
            levels.push_back(fmt::format("{}{}{}", level, name.empty() ? "" : ": ", name));
        }
    }
    if (const roms::Dip* dip = cabinet::difficulty_switch(game.set())) {
        for (const roms::DipChoice& choice : dip->choices)
            difficulties.push_back(
                {{"label", choice.label}, {"isChosen", &choice == &dip->chosen(game.dsw())}});
    }
    return {{"levels", levels}, {"difficulties", difficulties}};
}

Json start_practice(const Json& in) {
    cabinet::Cabinet& cabinet = page().cabinet();
    cabinet::PracticeSetup setup{in.at("level"), in.at("players")};
    if (const roms::Dip* dip = cabinet::difficulty_switch(cabinet.game().set()))
        setup.dsw = dip->with(cabinet.game().dsw(),
                              dip->choices[in.at("difficulty").get<std::size_t>() % dip->choices.size()]);
    page().cancel();
    return cabinet.start_practice(setup);
}

Json play_against(const Json& in) {
    page().cancel();
    page().redraw();
    if (!in.contains("path")) return page().cabinet().play_against_this_run();
    return page().cabinet().play_against(in.at("path").get<std::string>());
}

Json level_times(const Json& /*in*/) {
    Json all = Json::array();
    for (const auto& [level, latest, best] : page().cabinet().coach().table(page().cabinet().game()))
        all.push_back({{"level", level}, {"latest", latest}, {"best", best}});
    return all;
}

Json kept_recordings(const Json& /*in*/) {
    cabinet::Cabinet& cabinet = page().cabinet();
    Json all = Json::array();
    for (const auto& [path, description] :
         cabinet::list_recordings(*cabinet.storage().data / kKeptRecordings, cabinet.game().set()))
        all.push_back(
            {{"path", path.string()}, {"name", path.stem().string()}, {"description", description}});
    return all;
}

void keep_recording(const Json& /*in*/) {
    cabinet::Game& game = page().cabinet().game();
    replay::write_recording(page().cabinet().storage().new_file(kKeptRecordings, game.set(), ".input"),
                            game.timeline(), game.set());
}

/// With the state that it starts from, if it has one.
void remove_recording(const Json& in) {
    const Path path = in.at("path").get<std::string>();
    for (const Path& file : cabinet::list_folder(path.parent_path()).files) {
        if (file == path || file.filename().string().starts_with(path.stem().string() + '-'))
            std::filesystem::remove(file);
    }
}

}  // namespace

Json readout_json(const cabinet::Readout& readout) {
    const auto& recording = readout.recording;
    return {{"stick", readout.stick ? Json(replay::format_buttons(*readout.stick)) : Json()},
            {"times", readout.times},
            {"pattern", readout.pattern},
            {"share", recording ? Json(recording->share) : Json()},
            {"position", recording ? recording->text : ""}};
}

void add_practice_calls(Calls& calls) {
    calls["practiceChoices"] = practice_choices;
    calls["startPractice"] = start_practice;
    calls["playAgainst"] = play_against;
    calls["levelTimes"] = level_times;
    calls["recordings"] = kept_recordings;
    add(calls, "keepRecording", keep_recording);
    add(calls, "removeRecording", remove_recording);
    add(calls, "endPractice", [](const Json&) { page().cabinet().end_practice(); });
    add(calls, "seekRecording", [](const Json& in) {
        page().cancel();
        page().cabinet().seek(in.at("share"));
    });
    add(calls, "setShowStick", [](const Json& in) { page().cabinet().settings().show_stick = in.at("on"); });
    add(calls, "setShowTimes", [](const Json& in) { page().cabinet().settings().show_times = in.at("on"); });
}

}  // namespace waka::web
