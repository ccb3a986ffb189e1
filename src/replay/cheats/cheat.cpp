#include "replay/cheats/cheat.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "host/output_guard.hpp"
#include "host/text.hpp"
#include "replay/cheats/formats.hpp"
#include "replay/script.hpp"

namespace waka::replay {
namespace {

template <class Named>
const Named* find_named(std::span<const Named> all, std::string_view name) {
    const std::string wanted = lower_case(trim(name));
    const auto found =
        std::ranges::find_if(all, [&](const Named& each) { return lower_case(each.name) == wanted; });
    return found == all.end() ? nullptr : &*found;
}

template <class Named>
std::string choices_among(std::span<const Named> all, std::string_view typed) {
    constexpr std::size_t kMostListed = 50;
    std::vector<std::string_view> names;
    for (const Named& each : all) names.push_back(each.name);
    const std::string hint = did_you_mean(typed, names);
    names.resize(std::min(names.size(), kMostListed));
    return fmt::format("{}Choose from: {}{}.", hint, fmt::join(names, "; "),
                       names.size() < all.size() ? " and more" : "");
}

}  // namespace

const Cheat::Option* Cheat::chosen_in(const SetCheats& on) const {
    const auto found = std::ranges::find_if(
        options, [&](const Option& option) { return std::ranges::count(on.on, option.writes) > 0; });
    return found == options.end() ? nullptr : &*found;
}

SetCheats Cheat::choose(const Option* option, SetCheats on) const {
    for (const Option& each : options) std::erase(on.on, each.writes);
    if (option == nullptr) return on;
    on.on.push_back(option->writes);
    std::size_t writes = 0;
    for (const CheatWrites& each : on.on) writes += each.size();
    if (on.on.size() > kMaxCheatsOn || writes > kMaxCheatWrites)
        throw UserError(
            name,
            fmt::format("would pass the limit of {} cheats, or of {} writes", kMaxCheatsOn, kMaxCheatWrites),
            "Turn another off.");
    return on;
}

std::vector<Cheat> parse_cheats(ByteView contents, std::string_view name) {
    CheatList list(name);
    if (text_of(contents).starts_with("PK\3\4") || text_of(contents).starts_with("7z\xbc"))
        list.refuse("is an archive", "Take this game's file out of it, and give that.");
    const std::string text = clean_text(contents);
    const auto is_retroarch = [](std::string_view line) {
        const std::string_view key = trim(line.substr(0, line.find('=')));
        return line.find('=') != std::string_view::npos && (key == "cheats" || key.starts_with("cheat0_"));
    };
    if (trim(text).starts_with('<')) {
        read_mame_cheats(contents, name, list);
    } else if (std::ranges::any_of(split(text, '\n'), is_retroarch)) {
        read_retroarch_cheats(text, list);
    } else {
        read_fbneo_cheats(text, list);
    }
    return list.finish();
}

std::vector<Cheat> read_cheats(const Path& file) {
    OutputGuard::note_input(file);
    return parse_cheats(read_file(file, kMaxCheatFileSize), file.string());
}

void add_cheats(std::vector<Cheat>& all, std::vector<Cheat> more) {
    std::erase_if(all,
                  [&](const Cheat& old) { return std::ranges::count(more, old.name, &Cheat::name) > 0; });
    for (Cheat& cheat : more) all.push_back(std::move(cheat));
}

std::string describe_unsupported(std::span<const Cheat> cheats) {
    constexpr std::size_t kMostNamed = 12;
    std::vector<std::string> all;
    for (const Cheat& cheat : cheats) {
        if (!cheat.unsupported.empty())
            all.push_back(fmt::format("{} ({})", quote(cheat.name), cheat.unsupported));
    }
    if (all.empty()) return "";
    const std::string more =
        all.size() > kMostNamed ? fmt::format(" and {} more", all.size() - kMostNamed) : "";
    all.resize(std::min(all.size(), kMostNamed));
    return fmt::format("these cheats are not supported: {}{}", fmt::join(all, ", "), more);
}

SetCheats with_cheat(std::span<const Cheat> cheats, std::string_view wanted, SetCheats on,
                     std::string_view place) {
    // A name may hold a `=` too.
    const std::size_t equals =
        find_named(cheats, wanted) != nullptr ? wanted.size() : std::min(wanted.rfind('='), wanted.size());
    const std::string_view name = wanted.substr(0, equals),
                           setting = trim(wanted.substr(std::min(equals + 1, wanted.size())));
    const Cheat* cheat = find_named(cheats, name);
    if (cheat == nullptr)
        throw UserError(place, "there is no cheat called " + quote(name), choices_among(cheats, name));
    if (!cheat->unsupported.empty()) {
        throw UserError(place, fmt::format("{} is not supported: {}", quote(cheat->name), cheat->unsupported),
                        "Choose a cheat that only writes fixed values.");
    }
    if (lower_case(setting) == "off") return cheat->choose(nullptr, std::move(on));
    const std::span options(cheat->options);
    const Cheat::Option* option = setting.empty() ? &options.front() : find_named(options, setting);
    if (option == nullptr)
        throw UserError(place, fmt::format("{} has no option {}", quote(cheat->name), quote(setting)),
                        choices_among(options, setting));
    return cheat->choose(option, std::move(on));
}

}  // namespace waka::replay
