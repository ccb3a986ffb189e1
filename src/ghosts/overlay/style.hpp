#pragma once

#include <bitset>

#include "ghosts/facts.hpp"

namespace waka::ghosts {

enum class Layer : u8 { Paths, Targets, Distances, Tiles, Zones, Timers, Legend, Magnifier };

struct LayerInfo {
    Layer layer;
    std::string_view name, label, help;
};

// clang-format off
constexpr auto kLayers = std::to_array<LayerInfo>({
    {Layer::Paths,     "paths",     "Paths",           "Where each ghost will really go in the next 4 seconds, if the stick stays as it is."},
    {Layer::Targets,   "targets",   "Targets",         "The tile that each ghost steers for, and how it is worked out."},
    {Layer::Distances, "distances", "Distances",       "At a fork, the squared distance to the target from each open way."},
    {Layer::Tiles,     "tiles",     "Collision tiles", "The tiles that the collision check compares."},
    {Layer::Zones,     "zones",     "No-turn zones",   "Where ghosts make no choice, and so cannot turn up."},
    {Layer::Timers,    "timers",    "Timers",          "The phase, the fright, Elroy and the dots that free the ghosts."},
    {Layer::Legend,    "legend",    "Legend",          "Which colour is which ghost, and what the marks mean."},
    {Layer::Magnifier, "magnifier", "Magnifier",       "The last collision checks: tiles, pixels and what a bounding box would say."},
});
// clang-format on

/// What the overlay shows.
class OverlayStyle {
public:
    /// All but the distances and the magnifier.
    OverlayStyle();
    OverlayStyle(std::optional<Ghost> alone, std::initializer_list<Layer> layers);

    /// Takes names with commas between. One after `+` or `-` changes the present layers; bare ones replace
    /// them. Throws a UserError that blames `place`.
    void choose_layers(std::string_view names, std::string_view place);

    [[nodiscard]] bool shows(Layer layer) const { return layers_[static_cast<int>(layer)]; }
    [[nodiscard]] bool shows(Ghost ghost) const { return !only || only == ghost; }
    void set(Layer layer, bool on) { layers_[static_cast<int>(layer)] = on; }

    /// From all ghosts through each alone, and round again. `by` is 1 or -1.
    void step_ghost(int by);

    bool operator==(const OverlayStyle&) const = default;

    std::optional<Ghost> only;

private:
    std::bitset<kLayers.size()> layers_;
};

}  // namespace waka::ghosts
