#include <algorithm>
#include <bit>

#include "cabinet/monitor.hpp"
#include "frontends/web/core/calls.hpp"
#include "roms/dips.hpp"

namespace waka::web {
namespace {

constexpr board::Buttons kFirstPlayerButtons =
    board::button::second_player(1) - board::button::first_player(1);

int turn_of(const cabinet::Game& game) { return static_cast<int>(game.set().image.monitor); }

using cabinet::Action;

Action action_named(const Json& name) {
    const auto found =
        std::ranges::find(cabinet::kActions, name.get<std::string>(), &cabinet::ActionInfo::name);
    if (found == cabinet::kActions.end()) throw std::invalid_argument("There is no action " + name.dump());
    return found->action;
}

Json notices_json(cabinet::Cabinet& cabinet) {
    Json all = Json::array();
    for (const cabinet::Notice& notice : cabinet.notices().all()) {
        // The page has its own hints, which suit a phone too.
        if (notice.topic == "replay" && notice.text.starts_with(info_of(Action::Coin1).label)) continue;
        all.push_back({{"text", notice.text}, {"isProblem", notice.is_problem}});
    }
    return all;
}

Json refresh(const Json& in) {
    page().refresh(in.at("now"));
    cabinet::Cabinet& cabinet = page().cabinet();
    cabinet::Game& game = cabinet.game();
    const Page::Sound& sound = page().sound();
    const std::optional<double> progress = page().progress();
    return {{"frame", game.state().shown_frame()},
            {"line", cabinet.status()},
            {"paused", cabinet.is_on(Action::Pause)},
            {"rewinding", cabinet.is_on(Action::Rewind)},
            {"overlay", cabinet.is_on(Action::Ghosts)},
            {"rackTest", cabinet.is_on(Action::RackTest)},
            {"service", cabinet.is_on(Action::Service)},
            {"muted", cabinet.is_on(Action::Mute)},
            {"betweenGames", game.progress() == cabinet::Game::Progress::BetweenGames},
            {"replaying", game.replaying()},
            {"debugging", page().debugger() != nullptr},
            {"canGoOn", cabinet.can_go_on()},
            {"canUndoLoad", cabinet.can_undo_load()},
            {"speed", cabinet.speed()},
            {"volume", cabinet.settings().volume},
            {"scanlines", cabinet.settings().scanlines},
            {"glow", cabinet.settings().glow},
            {"loudspeaker", cabinet.settings().loudspeaker},
            {"showStick", cabinet.settings().show_stick},
            {"showTimes", cabinet.settings().show_times},
            {"practising", game.is_practice()},
            {"readout", readout_json(page().debugger() != nullptr ? cabinet::Readout{} : cabinet.readout())},
            {"highScore", game.high_score()},
            {"dsw", game.dsw()},
            {"turn", turn_of(game)},
            {"actionButtons", std::popcount(game.set().image.panel->fitted() & kFirstPlayerButtons)},
            {"progress", progress ? Json(*progress) : Json()},
            {"pictureRevision", page().picture_revision()},
            {"gameRevision", page().game_revision()},
            {"notices", notices_json(cabinet)},
            {"sound",
             {{"address", address_of(sound.samples.data())},
              {"count", sound.samples.size()},
              {"spliced", sound.is_spliced},
              {"gain", cabinet.gain()}}}};
}

Json draw(const Json& in) {
    const Json picture = pixels_json(page().draw(in.at("scale")));
    const bool is_plain = page().drew_plain_picture();
    const cabinet::Settings& settings = page().cabinet().settings();
    return {{"picture", picture},
            {"glow", is_plain && settings.glow > 0 ? pixels_json(page().glow()) : Json()},
            {"hasScanlines", is_plain && settings.scanlines > 0}};
}

Json scanlines(const Json& in) {
    static Screen shades;
    const int pitch = in.at("pitch");
    shades.show(cabinet::scanline_shades(pitch, page().cabinet().settings().scanlines),
                board::Picture::kWidth * pitch);
    return pixels_json(shades);
}

Json fit(const Json& in) {
    const cabinet::Viewport viewport = cabinet::fit_viewport({in.at("width"), in.at("height")},
                                                             {.rotation = turn_of(page().cabinet().game())});
    return {{"width", viewport.area.width},
            {"height", viewport.area.height},
            {"prescale", viewport.prescale.height}};
}

bool acts_in_debugger(Action action) {
    return info_of(action).button != 0 || action == Action::Ghosts || action == Action::Mute;
}

Json press(const Json& in) {
    const auto control = cabinet::parse_control(in.at("control").get<std::string>());
    if (!control) return {};
    cabinet::Cabinet& cabinet = page().cabinet();
    const bool is_debugging = page().debugger() != nullptr;
    const auto action = cabinet.settings().bindings.action_for(*control);
    if (!in.at("down")) {
        cabinet.release(*control);
    } else if (!in.value("repeat", false)) {
        if (action && (!is_debugging || acts_in_debugger(*action))) cabinet.press(*control);
    } else if (!is_debugging) {
        cabinet.repeat(*control);
    }
    return action ? Json(info_of(*action).name) : Json();
}

Json slots(const Json& /*in*/) {
    static std::array<Screen, cabinet::kSlotCount> pictures;
    Json all = Json::array();
    for (const cabinet::SlotSummary& slot : page().cabinet().slots()) {
        Screen& screen = pictures.at(slot.number - 1);
        if (slot.picture) screen.draw(*slot.picture, nullptr, 1);
        all.push_back({{"number", slot.number},
                       {"description", slot.description},
                       {"detail", slot.detail},
                       {"current", slot.number == page().cabinet().slot()},
                       {"picture", slot.picture ? pixels_json(screen) : Json()}});
    }
    return all;
}

Json switches(const Json& /*in*/) {
    const cabinet::Game& game = page().cabinet().game();
    Json all = Json::array();
    for (const roms::Dip& dip : roms::dips_of(game.set())) {
        Json choices = Json::array();
        for (const roms::DipChoice& choice : dip.choices) {
            choices.push_back({{"label", choice.label},
                               {"dsw", dip.with(game.dsw(), choice)},
                               {"isDefault", &choice == &dip.chosen(game.set().default_dsw)}});
        }
        all.push_back({{"label", dip.label}, {"choices", choices}});
    }
    return {{"switches", all}, {"defaultDsw", game.set().default_dsw}};
}

}  // namespace

void add_play_calls(Calls& calls) {
    calls["refresh"] = refresh;
    calls["draw"] = draw;
    calls["scanlines"] = scanlines;
    calls["fit"] = fit;
    calls["press"] = press;
    calls["slots"] = slots;
    calls["switches"] = switches;
    add(calls, "hide", [](const Json&) { page().hide(); });
    add(calls, "goOn", [](const Json&) { page().go_on(); });
    add(calls, "cancel", [](const Json&) { page().cancel(); });
    add(calls, "perform", [](const Json& in) { page().cabinet().perform(action_named(in.at("action"))); });
    add(calls, "hold",
        [](const Json& in) { page().inputs().hold(action_named(in.at("action")), in.at("down")); });
    add(calls, "moveStick",
        [](const Json& in) { page().inputs().move_stick(in.at("player"), in.at("x"), in.at("y")); });
    add(calls, "releaseAll", [](const Json&) { page().inputs().release_all(); });
    add(calls, "startGame", [](const Json&) { page().inputs().start_game(); });
    add(calls, "setSpeed", [](const Json& in) { page().cabinet().set_speed(in.at("percent")); });
    add(calls, "setVolume", [](const Json& in) { page().cabinet().settings().volume = in.at("percent"); });
    add(calls, "setScanlines", [](const Json& in) {
        page().cabinet().settings().scanlines = in.at("percent");
        page().redraw();
    });
    add(calls, "setGlow", [](const Json& in) {
        page().cabinet().settings().glow = in.at("percent");
        page().redraw();
    });
    add(calls, "setLoudspeaker",
        [](const Json& in) { page().cabinet().settings().loudspeaker = in.at("on"); });
    add(calls, "setSwitches", [](const Json& in) { page().cabinet().set_switches(in.at("dsw")); });
    add(calls, "saveSlot", [](const Json& in) { page().cabinet().save_slot(in.at("slot")); });
    add(calls, "loadSlot", [](const Json& in) { page().cabinet().load_slot(in.at("slot")); });
    add(calls, "resetHighScore", [](const Json&) { page().cabinet().reset_high_score(); });
    add(calls, "saveSettings", [](const Json&) { page().cabinet().save_settings(); });
    add(calls, "notify", [](const Json& in) {
        cabinet::Notices& notices = page().cabinet().notices();
        in.at("isProblem") ? notices.problem(in.at("text")) : notices.show(in.at("text"));
    });
}

}  // namespace waka::web
