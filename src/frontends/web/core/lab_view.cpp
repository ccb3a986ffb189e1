#include "frontends/web/core/lab_view.hpp"

namespace waka::web {

bool LabView::needs_drawing(cabinet::Cabinet& cabinet, bool moved) {
    using cabinet::Action;
    cabinet::LabBench& bench = cabinet.bench();
    const ghosts::HalfFrame* half = bench.magnified(cabinet.game());
    const Look look{.style = bench.style(),
                    .stick = {cabinet.is_on(Action::Up), cabinet.is_on(Action::Down),
                              cabinet.is_on(Action::Left), cabinet.is_on(Action::Right)},
                    .half = half != nullptr ? half->half : 0,
                    .map_stage = bench.map ? bench.map->stage() : -1};
    const bool looks_new = std::exchange(shown_, look) != look;
    const bool has_paths = bench.overlay_is_on() && !bench.map;
    if (has_paths && (moved || looks_new)) note_change();
    if (draws_left_ == 0) return looks_new;
    --draws_left_;
    return true;
}

}  // namespace waka::web
