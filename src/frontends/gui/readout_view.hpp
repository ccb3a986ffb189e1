#pragma once

#include "cabinet/cabinet.hpp"
#include "frontends/gui/paint.hpp"

namespace waka::gui {

/// Draws the stick, the times, the pattern's verdict and a recording's bar, in a strip below the picture.
class ReadoutView {
public:
    /// 0 if there is nothing to show.
    static float height_for(const cabinet::Readout& readout, const Fonts& fonts);

    /// Gives the place, from 0 to 1, to which the pointer is dragging the bar.
    std::optional<double> draw(const cabinet::Readout& readout, Box box, const Fonts& fonts,
                               bool takes_pointer);

private:
    std::optional<double> draw_bar(const cabinet::Readout::Position& position, Box box, const Fonts& fonts,
                                   bool takes_pointer);

    bool dragging_ = false;
};

}  // namespace waka::gui
