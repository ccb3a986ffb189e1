#include "ghosts/choice_check.hpp"

#include <fmt/format.h>

namespace waka::ghosts {
namespace {

bool predicts(const Turn& turn, const LoggedChoice& logged) {
    if (turn.tile != logged.tile || turn.incoming != logged.incoming || turn.target != logged.target)
        return false;
    return logged.taken == (turn.target ? turn.predicted() : first_open_way(turn.ways, *logged.first_try));
}

}  // namespace

void ChoiceCheck::compare(const Watcher& watcher, Ghost ghost, const std::optional<LoggedChoice>& logged) {
    const std::optional<Turn> turn = turn_in(watcher, ghost);
    if (!turn && !logged) return;
    if (turn && logged && predicts(*turn, *logged)) {
        ++predicted;
    } else if (watcher.before() && rule_may_have_changed(watcher, ghost)) {
        ++excused;
    } else {
        const char* fault = !turn ? "not seen" : !logged ? "never made" : "wrongly predicted";
        faults.push_back(fmt::format("frame {}: {}'s choice was {}", watcher.frame(), name_of(ghost), fault));
    }
}

}  // namespace waka::ghosts
