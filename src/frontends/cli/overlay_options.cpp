#include "frontends/cli/overlay_options.hpp"

#include "ghosts/sandbox/arrangement.hpp"

namespace waka::cli {

void OverlayOptions::declare(Options& options) {
    options.flag("--overlay", on_, "Draw what the ghosts are thinking on the screenshot and the video");
    options.text("--only", "blinky|pinky|inky|clyde", only_, "The overlay, for that ghost alone");
    options.text("--layers", "NAME,...", layers_,
                 "The overlay, with these of paths, targets, distances, tiles, zones, timers, legend and "
                 "magnifier; +NAME adds one to the usual");
}

ghosts::OverlayStyle OverlayOptions::style() const {
    ghosts::OverlayStyle style;
    if (!only_.empty()) style.only = ghosts::parse_ghost(only_, "--only");
    if (!layers_.empty()) style.choose_layers(layers_, "--layers");
    return style;
}

}  // namespace waka::cli
