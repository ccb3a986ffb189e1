#include <fmt/format.h>

#include <algorithm>

#include "debug/editing/writes.hpp"
#include "frontends/dap/debuggee.hpp"

namespace waka::dap::requests {
namespace {

constexpr i64 kEndOfMemory = 0x10000;
constexpr i64 kMostInstructions = 10'000;
constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Groups of `from` bits as groups of `to`, the high ones first. `pads` keeps those that are left over.
Bytes regroup(ByteView groups, int from, int to, bool pads) {
    Bytes result;
    u32 bits = 0;
    int count = 0;
    for (const u8 group : groups) {
        bits = bits << from | group;
        for (count += from; count >= to; count -= to)
            result.push_back(bits >> (count - to) & ((1 << to) - 1));
    }
    if (pads && count > 0) result.push_back(bits << (to - count) & ((1 << to) - 1));
    return result;
}

Json describe_instruction(Debuggee& debuggee, u16 address, const z80::Instruction& instruction) {
    debug::Engine& engine = debuggee.engine;
    std::string bytes;
    for (int i = 0; i < instruction.length; ++i)
        bytes += fmt::format("{}{:02x}", i == 0 ? "" : " ", engine.machine().peek(address + i));
    Json json{{"address", memory_reference(address)},
              {"instructionBytes", bytes},
              {"instruction", instruction.text}};
    if (const std::string_view name = engine.symbols().name_at(address); !name.empty()) json["symbol"] = name;
    const expr::SourceLine* line = engine.symbols().line_at(address);
    if (line == nullptr || line->address != address) return json;
    if (Json source = debuggee.editor.source_out(engine, line->file); !source.is_null())
        json.update({{"location", std::move(source)}, {"line", debuggee.editor.line_out(line->line)}});
    return json;
}

}  // namespace

Json read_memory(Debuggee& debuggee, const Arguments& arguments) {
    const i64 first = arguments.address("memoryReference"), count = arguments.number("count", 0, INT32_MAX);
    Bytes bytes;
    for (i64 at = first; at >= 0 && at < std::min(first + count, kEndOfMemory); ++at)
        bytes.push_back(debuggee.engine.machine().peek(static_cast<u16>(at)));
    std::string data;
    for (const u8 digit : regroup(bytes, 8, 6, true)) data += kBase64[digit];
    data.resize((data.size() + 3) / 4 * 4, '=');
    return {{"address", fmt::format("0x{:04x}", std::max<i64>(first, 0))},
            {"data", data},
            {"unreadableBytes", first < 0 ? std::min(count, -first) : count - std::ssize(bytes)}};
}

Json write_memory(Debuggee& debuggee, const Arguments& arguments) {
    const i64 first = arguments.address("memoryReference");
    const std::string data = arguments.text("data");
    Bytes digits;
    for (const char c : data.substr(0, data.find_last_not_of('=') + 1)) {
        if (kBase64.find(c) == std::string_view::npos)
            throw UserError(arguments.place(), "`data` is wrong", "It should be in base64.");
        digits.push_back(static_cast<u8>(kBase64.find(c)));
    }
    const Bytes bytes = regroup(digits, 6, 8, false);
    if (first < 0 || first + std::ssize(bytes) > kEndOfMemory)
        throw UserError(arguments.place(), "this is outside memory", "Addresses go from 0 to 0xffff.");
    debug::Engine& engine = debuggee.engine;
    if (!bytes.empty())
        engine.edit(debug::memory_writes(engine.history().timeline(), static_cast<u16>(first), bytes,
                                         arguments.place()));
    debuggee.editor.invalidate();
    return {{"bytesWritten", bytes.size()}};
}

/// The editor wants exactly as many as it asks for, also beyond the ends of memory.
Json disassemble(Debuggee& debuggee, const Arguments& arguments) {
    debug::Engine& engine = debuggee.engine;
    const i64 count = arguments.number("instructionCount", 0, kMostInstructions);
    i64 skipped = arguments.number("instructionOffset", -kEndOfMemory, kEndOfMemory, 0);
    i64 address = arguments.address("memoryReference");
    const debug::CodeMap& map = *engine.code_map();
    // Going back, the starts are kept, since reading forward again need not meet them.
    std::vector<i64> starts;
    for (; skipped < 0; ++skipped) {
        starts.push_back(address);
        address =
            address > 0 && address < kEndOfMemory
                ? debug::listed_before(engine.machine(), static_cast<u16>(address), engine.symbols(), map)
                : address - 1;
    }
    Json listed = Json::array();
    while (std::ssize(listed) < count) {
        const bool is_inside = address >= 0 && address < kEndOfMemory;
        const z80::Instruction instruction =
            is_inside ? debug::listed_at(engine.machine(), static_cast<u16>(address), engine.symbols(), map)
                      : z80::Instruction();
        if (skipped-- <= 0) {
            listed.push_back(
                is_inside ? describe_instruction(debuggee, static_cast<u16>(address), instruction)
                          : Json{{"address", "-1"}, {"instruction", ""}, {"presentationHint", "invalid"}});
        }
        address = starts.empty() ? address + instruction.length : starts.back();
        if (!starts.empty()) starts.pop_back();
    }
    return {{"instructions", listed}};
}

}  // namespace waka::dap::requests
