#include "lab/overlay_maker.hpp"

#include "lab/half_frames.hpp"

namespace waka::lab {

ghosts::Overlay OverlayMaker::make(replay::Timeline& timeline, const ghosts::Lab& lab,
                                   std::optional<board::Buttons> stick) {
    ghosts::Overlay overlay{.lab = lab, .style = style};
    if (!lab.watcher().in_play()) return overlay;
    if (style.shows(ghosts::Layer::Paths))
        overlay.paths =
            forecast_.paths(timeline.machine(), stick.value_or(timeline.state().buttons), most_work);
    if (style.shows(ghosts::Layer::Magnifier)) overlay.magnified = recent_half_frames(timeline).watch.last();
    return overlay;
}

}  // namespace waka::lab
