#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "debug/commands/commands.hpp"
#include "debug/commands/handlers.hpp"
#include "debug/listing.hpp"

namespace waka::debug::handlers {
namespace {

/// Nothing if no comparison comes next.
RamSearch::Test comparison_of(Arguments& arguments) {
    using Compare = bool (*)(int, int);
    constexpr std::array<std::pair<std::string_view, Compare>, 6> kComparisons{{
        {"==", [](int a, int b) { return a == b; }},
        {"!=", [](int a, int b) { return a != b; }},
        {"<=", [](int a, int b) { return a <= b; }},
        {">=", [](int a, int b) { return a >= b; }},
        {"<", [](int a, int b) { return a < b; }},
        {">", [](int a, int b) { return a > b; }},
    }};
    for (const auto& comparison : kComparisons) {
        if (!arguments.take_sign(comparison.first)) continue;
        return
            [compare = comparison.second, value = static_cast<u8>(arguments.value("the byte", -0x80, 0xff))](
                int now, int /*before*/) { return compare(now, value); };
    }
    return {};
}

RamSearch::Test change_of(std::string_view word, Arguments& arguments) {
    if (word == "less") return std::less();
    if (word == "more") return std::greater();
    if (word == "changed") return std::not_equal_to();
    if (word == "same") return std::equal_to();
    return [step = static_cast<u8>(arguments.value("the change", -0xff, 0xff))](int now, int before) {
        return static_cast<u8>(now - before) == step;
    };
}

std::string list_candidates(Engine& engine) {
    std::string text;
    for (const u16 address : engine.ram_search().candidates()) {
        const std::string name = engine.symbols().describe(address);
        text += fmt::format("{:04x}  {:02x}, was {:02x}{}{}\n", address, engine.machine().peek(address),
                            engine.ram_search().before(address), name.empty() ? "" : "  ", name);
    }
    return text.empty() ? "No byte is left. `search undo` takes the last step back.\n" : text;
}

/// Bare, it is a byte.
MemoryTarget frozen_target(Arguments& arguments) {
    const std::optional<MemoryTarget> bracketed = memory_target(arguments);
    const MemoryTarget target = bracketed ? *bracketed : MemoryTarget{arguments.address(), 1};
    for (int i = 0; i < target.bytes; ++i) {
        if (board::region_of(target.address + i).on_write == board::Device::None)
            arguments.refuse(fmt::format("{:04x} is not RAM", static_cast<u16>(target.address + i)),
                             "ROM keeps what `set` or `asm` puts there.");
    }
    return target;
}

std::string list_cheats(Engine& engine) {
    std::string text;
    for (const replay::Cheat& each : engine.cheats()) {
        const replay::Cheat::Option* chosen = each.chosen_in(engine.alterations().cheats());
        std::vector<std::string_view> options;
        options.reserve(each.options.size());
        for (const replay::Cheat::Option& option : each.options) options.push_back(option.name);
        text += fmt::format("{:3}  {}", chosen != nullptr ? "on" : "off", each.name);
        if (options.size() > 1)
            text += fmt::format("{}{} ({})", chosen != nullptr ? "=" : "",
                                chosen != nullptr ? chosen->name : "", fmt::join(options, "; "));
        text += each.unsupported.empty() ? "\n" : fmt::format(" (not supported: {})\n", each.unsupported);
    }
    return text;
}

void expect_cheats(Engine& engine, const Arguments& arguments) {
    if (engine.cheats().empty())
        throw UserError(arguments.place(), "no cheats have been read", "Give `cheats FILE` first.");
}

}  // namespace

Reply search(Engine& engine, Arguments& arguments) {
    RamSearch& found = engine.ram_search();
    RamSearch::Test test = comparison_of(arguments);
    const std::string_view word =
        test
            ? ""
            : kSearchWords[arguments.choice("a comparison such as `== 3`, or a way to search", kSearchWords)];
    if (!test && word != "start" && !found.has_started())
        arguments.refuse("there is no search yet", "Begin with `search start`.");
    if (!test && word != "start" && word != "list" && word != "undo") test = change_of(word, arguments);
    arguments.expect_end();
    if (word == "list") return {list_candidates(engine)};
    if (word == "start") found.start(engine.machine().state());
    if (word == "undo" && !found.undo()) arguments.refuse("there is nothing to take back", "");
    if (test) found.narrow(engine.machine().state(), test);
    return {fmt::format("Candidates: {}\n", found.candidates().size())};
}

Reply freeze(Engine& engine, Arguments& arguments) {
    if (arguments.at_end()) {
        std::string text;
        for (const replay::Poke& poke : engine.alterations().frozen())
            text +=
                fmt::format("{} = {:02x}\n", named_address(poke.address, engine.symbols(), true), poke.data);
        return {text.empty() ? "Nothing is frozen.\n" : text};
    }
    const MemoryTarget target = frozen_target(arguments);
    std::vector<replay::Change> changes;
    for (u16 address = target.address; const u8 data : target.assigned(arguments))
        changes.emplace_back(replay::Freeze{{address++, data}});
    engine.edit(changes);
    return {};
}

Reply thaw(Engine& engine, Arguments& arguments) {
    const auto target = arguments.at_end() ? std::nullopt : std::optional(frozen_target(arguments));
    arguments.expect_end();
    std::vector<replay::Change> changes;
    for (const replay::Poke& poke : engine.alterations().frozen()) {
        if (!target || static_cast<u16>(poke.address - engine.machine().without_mirrors(target->address)) <
                           target->bytes)
            changes.emplace_back(replay::Thaw{poke.address});
    }
    if (target && changes.empty()) arguments.refuse("that is not frozen", "`freeze` alone lists what is.");
    if (!changes.empty()) engine.edit(changes);
    return {};
}

Reply cheats(Engine& engine, Arguments& arguments) {
    if (!arguments.at_end()) {
        const Path file = arguments.file();
        arguments.expect_end();
        replay::add_cheats(engine.cheats(), replay::read_cheats(file));
    }
    expect_cheats(engine, arguments);
    return {list_cheats(engine)};
}

Reply cheat(Engine& engine, Arguments& arguments) {
    expect_cheats(engine, arguments);
    std::string name(arguments.rest("a cheat's name"));
    if (name.starts_with('"')) std::erase(name, '"');
    const replay::SetCheats old = engine.alterations().cheats(),
                            wanted = replay::with_cheat(engine.cheats(), name, old, arguments.place());
    // One that is on already goes off first, so that it makes its single writes again.
    if (!old.on.empty() && std::ranges::is_permutation(old.on, wanted.on) &&
        !lower_case(name).ends_with("=off"))
        engine.edit(replay::SetCheats{{wanted.on.begin(), wanted.on.end() - 1}});
    engine.edit(wanted);
    return {engine.alterations().is_past_self_test() ? "" : "Cheats wait until the self-test is over.\n"};
}

}  // namespace waka::debug::handlers
