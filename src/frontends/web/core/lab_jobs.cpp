#include "frontends/web/core/lab_jobs.hpp"

#include <cstring>

#include "replay/recording.hpp"

namespace waka::web {
namespace {

/// Both ends run the same module, so plain values can pass as their bytes.
template <class Plain>
Json bytes_json(const Plain& value) {
    static_assert(std::is_trivially_copyable_v<Plain>);
    std::array<u8, sizeof(Plain)> bytes{};
    std::memcpy(bytes.data(), &value, sizeof(Plain));
    return bytes;
}

template <class Plain>
void read_bytes(const Json& json, Plain& value) {
    static_assert(std::is_trivially_copyable_v<Plain>);
    std::memcpy(static_cast<void*>(&value), json.get<std::array<u8, sizeof(Plain)>>().data(), sizeof(Plain));
}

replay::Launch launch_board(const Json& in) {
    const Json& board = in.at("board");
    return replay::launch({.roms = board.at("roms"), .set = board.at("set"), .state = in.value("state", "")},
                          replay::parse_script(board.at("heading").get<std::string>(), "The lab"));
}

Json make_lesson(const Json& in) {
    const replay::Launch launched = launch_board(in);
    const lab::Lesson lesson =
        lab::make_lesson(lab::topic_named(in.at("name").get<std::string>()), launched.machine, launched.set);
    Json steps = Json::array(), cuts = Json::array();
    for (const lab::Lesson::Step& step : lesson.steps) {
        steps.push_back({{"frame", step.frame},
                         {"text", step.text},
                         {"style", bytes_json(step.style)},
                         {"pauses", step.pauses},
                         {"magnified", step.magnified ? bytes_json(*step.magnified) : Json()}});
    }
    for (const lab::Lesson::Cut& cut : lesson.cuts) cuts.push_back({{"from", cut.from}, {"to", cut.to}});
    return {{"name", lesson.topic->name},
            {"recording", replay::format_script(lesson.recording)},
            {"steps", steps},
            {"cuts", cuts}};
}

std::optional<cabinet::MapShow> danger_under_way;

void begin_danger(const Json& in) {
    const auto [kind, ghost] = map_question(in);
    danger_under_way.emplace(launch_board(in).machine, kind, ghost);
}

Json next_danger_tile(const Json& /*in*/) {
    if (!danger_under_way || danger_under_way->progress() >= 1) return {};
    danger_under_way->tick();
    return {{"caught", danger_under_way->danger()->caught.back()}, {"share", danger_under_way->progress()}};
}

}  // namespace

Json board_json(cabinet::Cabinet& cabinet) {
    const cabinet::Game& game = cabinet.game();
    const replay::Timeline unplayed(cabinet.power_on(), {}, replay::Timeline::Snapshots::Off);
    return {{"roms", game.request().roms},
            {"set", game.request().set},
            {"heading", replay::format_script(replay::recording_of(unplayed, game.set()))}};
}

lab::Lesson lesson_from(const Json& made) {
    lab::Lesson lesson{
        .topic = &lab::topic_named(made.at("name").get<std::string>()),
        .recording = replay::parse_script(made.at("recording").get<std::string>(), "The lesson")};
    for (const Json& each : made.at("steps")) {
        lab::Lesson::Step step{
            .frame = each.at("frame"), .text = each.at("text"), .pauses = each.at("pauses")};
        read_bytes(each.at("style"), step.style);
        if (const Json& bytes = each.at("magnified"); !bytes.is_null()) {
            ghosts::HalfFrame half{};
            read_bytes(bytes, half);
            step.magnified = half;
        }
        lesson.steps.push_back(std::move(step));
    }
    for (const Json& cut : made.at("cuts")) lesson.cuts.push_back({cut.at("from"), cut.at("to")});
    return lesson;
}

std::pair<cabinet::MapShow::Kind, ghosts::Ghost> map_question(const Json& in) {
    return {cabinet::MapShow::kKinds.at(in.at("kind")).kind, ghosts::kGhosts.at(in.at("ghost"))};
}

void add_lab_jobs(Calls& calls) {
    calls["makeLesson"] = make_lesson;
    calls["nextDangerTile"] = next_danger_tile;
    add(calls, "beginDanger", begin_danger);
}

}  // namespace waka::web
