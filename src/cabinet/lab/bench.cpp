#include "cabinet/lab/bench.hpp"

#include <fmt/format.h>

#include <tuple>

namespace waka::cabinet {

void LabBench::turn_overlay(bool on) {
    on_ = on;
    if (!on) dragging.reset();
}

const ghosts::Overlay* LabBench::overlay(Game& game, board::Buttons stick) {
    if (map) {
        overlay_ = {.lab = game.lab()};
        map->add_to(overlay_);
        return &overlay_;
    }
    if (!on_) return nullptr;
    overlay_ = maker_.make(game.timeline(), game.lab(), stick);
    if (const ghosts::HalfFrame* half = magnified(game)) overlay_.magnified = *half;
    if (dragging) overlay_.drag = dragging->drag();
    return &overlay_;
}

const board::Picture* LabBench::posed_picture(const Game& game) const {
    return posed_ && posed_->first == game.state() ? &posed_->second : nullptr;
}

void LabBench::note_arrangement(Game& game) {
    posed_ = {game.state(), ghosts::posed_picture(game.timeline().machine())};
    magnified_.reset();
}

std::optional<Caption> LabBench::caption(const Game& game) const {
    if (map) return Caption{.title = map->title(), .text = map->text()};
    if (!lesson_) return std::nullopt;
    const lab::Lesson& lesson = lesson_->lesson();
    const char* news = !game.scripted()                         ? "you have taken over"
                       : lesson_->has_ended(game.state().frame) ? "the end"
                                                                : "";
    return Caption{
        std::string(lesson.topic->title), std::string(lesson.topic->introduction), lesson_->step().text,
        fmt::format("{} of {}{}{}", lesson_->index() + 1, lesson.steps.size(), *news != 0 ? ": " : "", news)};
}

bool LabBench::holds_game() {
    if (map) map->tick();
    return map || dragging;
}

void LabBench::begin_lesson(lab::Lesson lesson) {
    close_all();
    before_lesson_ = {std::exchange(on_, true), style()};
    lesson_.emplace(std::move(lesson));
    step_shown_.reset();
}

void LabBench::follow_lesson(const Game& game) {
    if (!lesson_ || !game.scripted()) return;
    lesson_->arrive_at(game.state().frame);
    if (std::exchange(step_shown_, lesson_->index()) == lesson_->index()) return;
    style() = lesson_->step().style;
    if (const auto half = lesson_->magnified(game.state().frame)) magnify(game, *half);
}

bool LabBench::close() {
    if (map) {
        map.reset();
        return true;
    }
    if (!lesson_) return false;
    lesson_.reset();
    std::tie(on_, style()) = before_lesson_;
    return true;
}

void LabBench::close_all() {
    while (close()) continue;
    dragging.reset();
    magnified_.reset();
}

const ghosts::HalfFrame* LabBench::magnified(const Game& game) const {
    return magnified_ && magnified_->first == game.state().frame ? &magnified_->second : nullptr;
}

}  // namespace waka::cabinet
