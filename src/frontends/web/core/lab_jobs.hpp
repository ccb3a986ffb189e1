#pragma once

#include "frontends/web/core/calls.hpp"

/// The lab's long work, for a worker, and what the page gives it and gets back.
namespace waka::web {

/// Names the cabinet's program, timing and switches.
Json board_json(cabinet::Cabinet& cabinet);

/// Of what the job `makeLesson` gave.
lab::Lesson lesson_from(const Json& made);

/// Both are indexes: `kind` in MapShow::kKinds, and `ghost` in kGhosts.
std::pair<cabinet::MapShow::Kind, ghosts::Ghost> map_question(const Json& in);

}  // namespace waka::web
