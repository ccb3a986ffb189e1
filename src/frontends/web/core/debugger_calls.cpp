#include <fmt/format.h>

#include <algorithm>

#include "debug/commands/breakpoint_report.hpp"
#include "debug/commands/code_listing.hpp"
#include "debug/commands/commands.hpp"
#include "debug/listing.hpp"
#include "expr/registers.hpp"
#include "frontends/web/core/calls.hpp"

namespace waka::web {
namespace {

using debug::Breakpoint;
using debug::CodeListing;

CodeListing listing;

Json code_row_json(const CodeListing::Row& row) {
    constexpr std::array kKinds{"label", "source", "instruction", "comment"};
    Json json{{"kind", kKinds[static_cast<u8>(row.kind)]},
              {"address", row.address},
              {"text", row.instruction.text}};
    if (row.kind != CodeListing::Row::Kind::Instruction) return json;
    std::string bytes;
    for (int i = 0; i < row.instruction.length; ++i)
        bytes += fmt::format("{:02x}", session().machine().peek(row.address + i));
    json["bytes"] = bytes;
    json["breaks"] = session().breakpoint_at(row.address, Breakpoint::Kind::Code) != nullptr;
    return json;
}

Json code_rows(const Json& in) {
    const int count = in.at("count");
    listing.follow_pc(session(), count);
    if (const std::optional<u16> address = std::exchange(session().code_to_show, std::nullopt))
        listing.bring_into_view(session(), *address, count);
    listing.scroll(session(), in.at("scroll"));
    Json rows = Json::array();
    for (const CodeListing::Row& row : listing.rows(session(), count)) rows.push_back(code_row_json(row));
    return rows;
}

Json registers(const Json& /*in*/) {
    Json all = Json::object();
    for (const expr::Register& each : expr::all_registers()) {
        const u16 value = each.get(session().state().cpu);
        all[std::string(each.name)] = {{"value", value},
                                       {"changed", value != each.get(session().view().before.cpu)}};
    }
    return {{"registers", all}, {"flags", debug::flag_letters(session().state().cpu.f)}};
}

Json memory_bytes(const Json& in) {
    const board::Machine& now = session().machine();
    board::Machine before(now.shared_roms(), now.state().timing);
    before.restore(session().view().before);
    Json bytes = Json::array();
    const int first = in.at("address"), count = in.at("count");
    for (int i = 0; i < count; ++i) {
        const auto address = static_cast<u16>(first + i);
        bytes.push_back({{"value", now.peek(address)},
                         {"changed", now.peek(address) != before.peek(address)},
                         {"name", debug::named_address(address, session().symbols())}});
    }
    return bytes;
}

Json backtrace(const Json& /*in*/) {
    Json all = Json::array();
    const auto add_call = [&](u16 address, bool interrupted) {
        all.insert(all.begin(), Json{{"address", address},
                                     {"name", session().symbols().describe(address)},
                                     {"interrupted", interrupted}});
    };
    for (const debug::Call& call : session().view().calls)
        add_call(call.from, call.kind == debug::Call::Kind::Interrupt);
    add_call(session().state().cpu.pc, false);
    return all;
}

Json breakpoints(const Json& /*in*/) {
    Json all = Json::array();
    for (const Breakpoint& each : session().engine().breakpoints().all()) {
        all.push_back({{"number", each.number},
                       {"text", debug::describe_breakpoint(each, session().symbols())},
                       {"enabled", each.enabled},
                       {"hits", each.hits}});
    }
    return all;
}

/// The lines from number `since` on, as far as they are still kept.
Json transcript(const Json& in) {
    constexpr std::array kKinds{"command", "answer", "error"};
    const auto& kept = session().transcript();
    const u64 said = session().lines_said(), since = std::min(in.at("since").get<u64>(), said);
    Json lines = Json::array();
    for (std::size_t i = kept.size() - std::min<u64>(said - since, kept.size()); i < kept.size(); ++i)
        lines.push_back({{"kind", kKinds[static_cast<u8>(kept[i].kind)]}, {"text", kept[i].text}});
    return {{"lines", lines}, {"said", said}, {"most", debug::kMostTranscriptLines}};
}

Json debugger_status(const Json& /*in*/) {
    const debug::Engine& engine = session().engine();
    const auto [first, end] = engine.frames_reached();
    return {{"revision", session().view().revision},
            {"said", session().lines_said()},
            {"busy", engine.busy()},
            {"playing", engine.playing()},
            {"reason", session().stop_reason()},
            {"delay", debug::delay_at_pc(session().machine())},
            {"hasLines", !session().symbols().lines().empty()},
            {"pc", session().state().cpu.pc},
            {"frame", engine.machine().state().shown_frame()},
            {"cycle", session().state().clock},
            {"firstFrame", first},
            {"lastFrame", std::max(end, first + 1) - 1}};
}

Json complete_line(const Json& in) {
    const std::string line = in.at("line");
    const debug::Completions found = debug::complete(session().engine(), line);
    return {{"before", line.substr(0, found.start)}, {"words", found.words}};
}

}  // namespace

void add_debugger_calls(Calls& calls) {
    add_source_calls(calls);
    calls["debuggerStatus"] = debugger_status;
    calls["code"] = code_rows;
    calls["registers"] = registers;
    calls["memory"] = memory_bytes;
    calls["backtrace"] = backtrace;
    calls["breakpoints"] = breakpoints;
    calls["transcript"] = transcript;
    calls["complete"] = complete_line;
    calls["addressOf"] = [](const Json& in) {
        const std::optional<u16> address = session().address_of(in.at("text").get<std::string>());
        return address ? Json(*address) : Json();
    };
    calls["repeats"] = [](const Json& in) {
        const debug::Command* command = debug::command_of(in.at("line").get<std::string>());
        return command != nullptr && command->effect == debug::Command::Effect::Steps;
    };
    add(calls, "setDebugging", [](const Json& in) { page().set_debugging(in.at("on")); });
    add(calls, "command", [](const Json& in) { session().request(in.at("line")); });
    add(calls, "interrupt", [](const Json&) { session().request_pause(); });
    add(calls, "setFast", [](const Json& in) { session().fast = in.at("on"); });
    add(calls, "seek", [](const Json& in) { session().request_seek(in.at("frame")); });
    add(calls, "showCode", [](const Json& in) { session().code_to_show = in.at("address").get<u16>(); });
    add(calls, "toggleBreakpoint", [](const Json& in) { session().toggle_breakpoint(in.at("address")); });
}

}  // namespace waka::web
