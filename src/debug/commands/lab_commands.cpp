#include <fmt/format.h>
#include <fmt/ranges.h>

#include "debug/backward.hpp"
#include "debug/commands/handlers.hpp"
#include "debug/forward.hpp"
#include "ghosts/explain.hpp"

namespace waka::debug::handlers {
namespace {

Reply arrange(Engine& engine, Arguments& arguments, std::string_view verb) {
    std::vector<std::string_view> words{verb};
    while (!arguments.at_end()) words.push_back(arguments.word("a word"));
    engine.arrange(ghosts::parse_arrangement(words, arguments.place()), arguments.place());
    return {engine.machine().state().in_frame ? "That takes effect when this frame ends.\n" : ""};
}

void expect_play(Engine& engine, const Arguments& arguments) {
    if (engine.history().watcher().in_play()) return;
    throw UserError(arguments.place(), "no maze is in play, so there are no half-frames",
                    "Get there with `break when game.in_play` and `continue`.");
}

}  // namespace

Reply show_ghosts(Engine& engine, Arguments& arguments) {
    arguments.expect_end();
    return {ghosts::summary(engine.history().lab())};
}

Reply why(Engine& engine, Arguments& arguments) {
    const ghosts::Ghost ghost = ghosts::kGhosts[arguments.choice("a ghost", ghosts::kGhostNames)];
    arguments.expect_end();
    return {ghosts::why(engine.history().lab(), ghost)};
}

Reply half_frame(Engine& engine, Arguments& arguments) {
    const u64 count = arguments.count(1);
    arguments.expect_end();
    expect_play(engine, arguments);
    engine.start(run_half_frames(engine, count));
    return {};
}

Reply back_half_frame(Engine& engine, Arguments& arguments) {
    arguments.expect_end();
    expect_play(engine, arguments);
    engine.start(back_to_half_frame(engine));
    return {};
}

Reply place(Engine& engine, Arguments& arguments) { return arrange(engine, arguments, "place"); }
Reply still(Engine& engine, Arguments& arguments) { return arrange(engine, arguments, "still"); }
Reply free_actor(Engine& engine, Arguments& arguments) { return arrange(engine, arguments, "free"); }
Reply remove_ghost(Engine& engine, Arguments& arguments) { return arrange(engine, arguments, "remove"); }
Reply phase(Engine& engine, Arguments& arguments) { return arrange(engine, arguments, "phase"); }

Reply overlay(Engine& engine, Arguments& arguments) {
    ghosts::OverlayStyle style = engine.overlay_style();
    while (!arguments.at_end()) {
        const std::string_view word = arguments.word("a ghost or a layer");
        if (const auto ghost = ghosts::ghost_named(word); ghost || word == "all") {
            style.only = ghost;
        } else {
            style.choose_layers(word, arguments.place());
        }
    }
    engine.overlay_style() = style;
    std::vector<std::string_view> layers;
    for (const ghosts::LayerInfo& info : ghosts::kLayers) {
        if (style.shows(info.layer)) layers.push_back(info.name);
    }
    return {fmt::format("The overlay shows {}: {}\n", style.only ? name_of(*style.only) : "all ghosts",
                        fmt::join(layers, ","))};
}

}  // namespace waka::debug::handlers
