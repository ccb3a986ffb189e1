#include <algorithm>

#include "debug/commands/values.hpp"
#include "debug/editing/writes.hpp"
#include "debug/listing.hpp"
#include "frontends/web/core/calls.hpp"

namespace waka::web {

// What the panes for watches, the RAM search, art and cheats show. They change things by commands.
namespace {

Json watch_values(const Json& /*in*/) {
    const expr::Context context(session().machine(), &session().view().watcher);
    Json all = Json::array();
    for (const std::string& text : session().engine().watches)
        all.push_back(
            {{"text", text}, {"value", debug::value_of_watch(text, session().symbols(), context).value}});
    return all;
}

Json search_candidates(const Json& in) {
    const debug::RamSearch& search = session().engine().ram_search();
    const std::span<const u16> all = search.candidates();
    Json rows = Json::array();
    for (const u16 address : all.first(std::min<std::size_t>(all.size(), in.at("most")))) {
        rows.push_back(
            {{"address", address},
             {"name", debug::named_address(address, session().symbols())},
             {"now", session().machine().peek(address)},
             {"before", search.before(address)},
             {"frozen", std::ranges::count(session().view().frozen, address, &board::Poke::address) > 0}});
    }
    return {{"count", search.has_started() ? Json(all.size()) : Json()}, {"rows", rows}};
}

/// A digit for each pixel's pen: one picture after another, each by rows.
Json art_pens(const Json& in) {
    const debug::ArtKind& kind = in.at("kind") == "tile" ? debug::kTileArt : debug::kSpriteArt;
    const board::Graphics& graphics = session().machine().roms().graphics;
    std::string pens;
    for (int at = 0; at < kind.count * kind.size * kind.size; ++at)
        pens += static_cast<char>('0' + kind.pen(graphics, at / (kind.size * kind.size), at % kind.size,
                                                 at / kind.size % kind.size));
    Json colours = Json::array();
    for (const u8 index : graphics.colours.indices(debug::clearest_colour(graphics))) {
        const board::Rgb rgb = graphics.colours.palette()[index];
        colours.push_back({rgb.red, rgb.green, rgb.blue});
    }
    return {{"size", kind.size}, {"count", kind.count}, {"pens", pens}, {"colours", colours}};
}

Json cheat_list(const Json& /*in*/) {
    cabinet::Cabinet& cabinet = page().cabinet();
    Json all = Json::array();
    for (const replay::Cheat& cheat : cabinet.cheats()) {
        Json options = Json::array();
        for (const replay::Cheat::Option& option : cheat.options) options.push_back(option.name);
        all.push_back({{"name", cheat.name},
                       {"options", options},
                       {"unsupported", cheat.unsupported},
                       {"chosen", cabinet.cheat_option(all.size())}});
    }
    return all;
}

}  // namespace

void add_workshop_calls(Calls& calls) {
    calls["watches"] = watch_values;
    calls["candidates"] = search_candidates;
    calls["art"] = art_pens;
    calls["cheats"] = cheat_list;
    calls["openHack"] = [](const Json& in) {
        return page().cabinet().open_file(in.at("path").get<std::string>());
    };
    add(calls, "setCheat",
        [](const Json& in) { page().cabinet().set_cheat_option(in.at("cheat"), in.at("option")); });
}

}  // namespace waka::web
