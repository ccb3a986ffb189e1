#include "ghosts/overlay/style.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace waka::ghosts {

OverlayStyle::OverlayStyle()
    : OverlayStyle(std::nullopt,
                   {Layer::Paths, Layer::Targets, Layer::Tiles, Layer::Zones, Layer::Timers, Layer::Legend}) {
}

OverlayStyle::OverlayStyle(std::optional<Ghost> alone, std::initializer_list<Layer> layers) : only(alone) {
    for (const Layer layer : layers) set(layer, true);
}

void OverlayStyle::choose_layers(std::string_view names, std::string_view place) {
    std::array<std::string_view, kLayers.size()> known;
    std::ranges::transform(kLayers, known.begin(), &LayerInfo::name);
    bool replaced = false;
    for (std::string_view name : split(names, ',')) {
        name = trim(name);
        const bool is_off = name.starts_with('-');
        if (is_off || name.starts_with('+')) {
            name.remove_prefix(1);
        } else if (!std::exchange(replaced, true)) {
            layers_.reset();
        }
        const auto found = std::ranges::find(known, lower_case(name));
        if (found == known.end()) {
            throw UserError(
                place, fmt::format("{} is not a layer", quote(name)),
                fmt::format("{}The layers are: {}.", did_you_mean(name, known), fmt::join(known, ",")));
        }
        layers_[found - known.begin()] = !is_off;
    }
}

void OverlayStyle::step_ghost(int by) {
    constexpr int kChoices = kGhosts.size() + 1;
    const int next = ((only ? index_of(*only) + 1 : 0) + by + kChoices) % kChoices;
    only = next == 0 ? std::nullopt : std::optional(kGhosts[next - 1]);
}

}  // namespace waka::ghosts
