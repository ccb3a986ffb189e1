#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "debug/commands/handlers.hpp"
#include "debug/editing/writes.hpp"
#include "debug/listing.hpp"
#include "expr/registers.hpp"
#include "expr/typed_address.hpp"
#include "roms/export.hpp"
#include "roms/patches/editing.hpp"
#include "roms/patches/making.hpp"
#include "z80/assembler.hpp"

namespace waka::debug::handlers {
namespace {

/// Writes, and warns once if the program is going to mind.
Reply write_memory(Engine& engine, const Arguments& arguments, u16 address, ByteView bytes) {
    if (address + bytes.size() > 0x10000)
        arguments.refuse("this would pass ffff", "Start at a lower address.");
    const auto fails_self_test = [&] {
        return !board::is_on_shared_bus(address) &&
               !roms::banks_failing_self_test(engine.set(), engine.alterations().image()).empty();
    };
    const bool failed_before = fails_self_test();
    engine.edit(memory_writes(engine.history().timeline(), address, bytes, arguments.place()));
    Reply reply;
    if (!failed_before && fails_self_test())
        reply.warnings.emplace_back(
            "the ROM's sums are wrong now, so a self-test that is still to come may fail. `export` mends "
            "them");
    for (const u8 data : bytes) {
        const u16 at = address++;
        if (board::is_on_shared_bus(at) || engine.machine().peek(at) == data) continue;
        reply.warnings.push_back(
            fmt::format("the edit at {:04x} is hidden by a cheat, until that is turned off", at));
        break;
    }
    return reply;
}

/// Respells what assemblers take and expressions do not: `$` for the instruction's own address, `'A'`,
/// `%1010`, and bare hex.
std::string as_expression(std::string_view operand, u16 address, const expr::Symbols& symbols) {
    if (const auto bits = operand.starts_with('%') ? parse_digits(operand.substr(1), 2) : std::nullopt)
        return std::to_string(*bits);
    std::string text =
        expr::is_bare_hex(trim(operand.substr(0, operand.find_first_of("+-"))), symbols) ? "0x" : "";
    for (std::size_t at = 0; at < operand.size(); ++at) {
        if (operand[at] == '\'' && at + 2 < operand.size() && operand[at + 2] == '\'') {
            text += std::to_string(static_cast<u8>(operand[at + 1]));
            at += 2;
        } else {
            const bool is_alone = operand[at] == '$' && !parse_digits(operand.substr(at + 1, 1), 16);
            text += is_alone ? fmt::format("{:#x}", address) : std::string(1, operand[at]);
        }
    }
    return text;
}

i64 value_of_operand(std::string_view operand, u16 address, const Engine& engine, Arguments& arguments) {
    const std::string_view place = arguments.place();
    // A symbol may be called as a word of the expressions is.
    if (const auto symbol = engine.symbols().by_name().find(operand);
        symbol != engine.symbols().by_name().end())
        return symbol->second.value;
    if (operand.size() == std::string_view("2966").size())
        arguments.warn(expr::hex_hint(operand, engine.symbols()));
    const auto expression =
        expr::Expression::parse(as_expression(operand, address, engine.symbols()), engine.symbols(), place);
    if (!expression.is_constant())
        throw UserError(place, quote(operand) + " is no constant",
                        "Use numbers and symbols, and round brackets for memory.");
    return expression.evaluate(engine.context()).value_or(0);
}

/// Hex bytes, `??` for any byte, or text in quotes.
std::vector<std::optional<u8>> pattern_of(Arguments& arguments) {
    constexpr std::size_t kLongestPattern = 256;
    std::vector<std::optional<u8>> pattern;
    if (arguments.take_sign("\"")) {
        const std::string_view text = arguments.rest("text");
        if (text.size() < 2 || !text.ends_with('"'))
            arguments.refuse("this should be some text and a closing quote", "");
        pattern.assign(text.begin(), text.end() - 1);
    }
    while (pattern.empty() || !arguments.at_end()) {
        std::string_view word = arguments.word("a byte");
        if (word == "??") {
            pattern.emplace_back();
            continue;
        }
        const std::optional<u64> byte = parse_hex(word);
        const std::optional<Bytes> bytes =
            byte && *byte <= 0xff && (word.size() <= 2 || !parse_digits(word, 16))
                ? Bytes{static_cast<u8>(*byte)}
                : parse_hex_bytes(word);
        if (!bytes)
            arguments.refuse("this is not bytes in hex",
                             "Write them as in `find 3a 14 ??`, or put text in quotes.");
        pattern.insert(pattern.end(), bytes->begin(), bytes->end());
    }
    if (pattern.size() > kLongestPattern)
        arguments.refuse("this is over 256 bytes long", "Look for its start.");
    return pattern;
}

const ArtKind& art_kind(Arguments& arguments) {
    constexpr std::array kNames{kTileArt.name, kSpriteArt.name};
    return arguments.choice("a kind of art", kNames) == 0 ? kTileArt : kSpriteArt;
}

}  // namespace

std::optional<MemoryTarget> memory_target(Arguments& arguments) {
    const int bytes = arguments.take_sign("[")                                 ? 1
                      : arguments.take_sign("w[") || arguments.take_sign("W[") ? 2
                                                                               : 0;
    if (bytes == 0) return std::nullopt;
    const u16 address = arguments.address();
    if (!arguments.take_sign("]")) arguments.refuse("`]` should follow this", "");
    return MemoryTarget{address, bytes};
}

Bytes MemoryTarget::assigned(Arguments& arguments) const {
    const u16 value = assigned_value(arguments, bytes == 1 ? 0xff : 0xffff);
    return bytes == 1 ? Bytes{z80::low_byte(value)} : Bytes{z80::low_byte(value), z80::high_byte(value)};
}

Reply set(Engine& engine, Arguments& arguments) {
    const std::optional<MemoryTarget> target = memory_target(arguments);
    if (target) return write_memory(engine, arguments, target->address, target->assigned(arguments));
    const std::string name = arguments.at_end() ? "" : lower_case(Arguments(arguments).word("", "="));
    const bool is_register = std::ranges::count(expr::all_registers(), name, &expr::Register::name) > 0;
    return is_register || name.empty() || !engine.symbols().program() ? set_register(engine, arguments)
                                                                      : set_variable(engine, arguments);
}

Reply assemble(Engine& engine, Arguments& arguments) {
    const bool goes_on = arguments.take_word(".");
    if (goes_on && !engine.assembled_until)
        arguments.refuse("nothing has been assembled yet", "Give the first instruction an address.");
    const u16 address = goes_on ? *engine.assembled_until : arguments.address();
    const std::string_view text = arguments.rest("an instruction");
    const auto evaluate = [&](std::string_view operand) {
        return value_of_operand(operand, address, engine, arguments);
    };
    const Bytes bytes = z80::assemble(text.substr(0, text.find(" #")), address, evaluate, arguments.place());
    Reply reply = write_memory(engine, arguments, address, bytes);
    engine.assembled_until = address + bytes.size();
    for (u32 at = address; at < address + bytes.size();) {
        const z80::Instruction instruction = instruction_at(engine.machine(), at, engine.symbols());
        reply.text += fmt::format("   {}\n", instruction_line(engine.machine(), at, instruction));
        at += instruction.length;
    }
    return reply;
}

Reply fill(Engine& engine, Arguments& arguments) {
    const auto [first, last] = arguments.range();
    const auto value = static_cast<u8>(arguments.value("the byte", -0x80, 0xff));
    arguments.expect_end();
    return write_memory(engine, arguments, first, Bytes(last - first + 1, value));
}

Reply load(Engine& engine, Arguments& arguments) {
    const Path file = arguments.file();
    const u16 address = arguments.address();
    arguments.expect_end();
    const Bytes bytes = read_file(file, 0x10000);
    if (bytes.empty())
        throw UserError(file.string(), "is empty", "Give a file of bytes, such as `dump` writes.");
    Reply reply = write_memory(engine, arguments, address, bytes);
    reply.text = fmt::format("Loaded {:04x}-{:04x}.\n", address, address + bytes.size() - 1);
    return reply;
}

Reply dump(Engine& engine, Arguments& arguments) {
    const Path file = arguments.file();
    const auto [first, last] = arguments.range();
    arguments.expect_end();
    Bytes bytes;
    for (u32 address = first; address <= last; ++address) bytes.push_back(engine.machine().peek(address));
    write_file(file, bytes);
    return {fmt::format("Wrote {}.\n", file.string())};
}

Reply find(Engine& engine, Arguments& arguments) {
    const board::Machine& machine = engine.machine();
    const bool has_range = arguments.take_word("in");
    const auto [first, last] = has_range ? arguments.range() : std::pair<u16, u16>(0, 0xffff);
    const std::vector<std::optional<u8>> pattern = pattern_of(arguments);
    const auto is_memory = [&](u16 address) {
        const board::Region& region = board::region_of(address);
        return machine.without_mirrors(address) == address &&
               (region.on_read == board::Device::Rom ||
                (region.on_read == region.on_write && region.on_read != board::Device::None));
    };
    std::string text;
    for (u32 start = first; start + pattern.size() - 1 <= last; ++start) {
        u16 at = start;
        const auto matches = [&](std::optional<u8> byte) {
            const u16 address = at++;
            return (has_range || is_memory(address)) && (!byte || *byte == machine.peek(address));
        };
        if (std::ranges::all_of(pattern, matches)) text += named_address(start, engine.symbols()) + '\n';
    }
    return {text.empty() ? "That is nowhere.\n" : text};
}

Reply art(Engine& engine, Arguments& arguments) {
    const ArtKind& kind = art_kind(arguments);
    const auto number = static_cast<int>(arguments.value("its number", 0, kind.count - 1));
    arguments.expect_end();
    std::string text;
    for (int y = 0; y < kind.size; ++y, text += '\n') {
        for (int x = 0; x < kind.size; ++x)
            text += ".123"[kind.pen(engine.machine().roms().graphics, number, x, y)];
    }
    return {text};
}

Reply paint(Engine& engine, Arguments& arguments) {
    const ArtKind& kind = art_kind(arguments);
    const auto number = static_cast<int>(arguments.value("its number", 0, kind.count - 1));
    const auto x = static_cast<int>(arguments.value("X", 0, kind.size - 1));
    if (!arguments.take_sign(",")) arguments.refuse("`,` should follow this", "");
    const auto y = static_cast<int>(arguments.value("Y", 0, kind.size - 1));
    const auto pen = static_cast<u8>(arguments.value("the pen", 0, 3));
    arguments.expect_end();
    engine.edit(kind.paint(engine.history().timeline(), number, x, y, pen));
    return {};
}

Reply export_set(Engine& engine, Arguments& arguments) {
    const Path folder = arguments.file();
    const auto format = arguments.at_end() ? std::nullopt
                                           : std::optional(static_cast<roms::PatchFormat>(arguments.choice(
                                                 "a kind of patch", roms::kPatchFormatNames)));
    arguments.expect_end();
    const roms::RomSet set = engine.edited_set();
    Reply reply;
    for (const u16 bank : roms::banks_failing_self_test(engine.set(), engine.alterations().image()))
        reply.text +=
            fmt::format("The sums of {:04x}-{:04x} are mended, in its last two bytes.\n", bank, bank + 0xfff);
    const auto warn_of_kept = [&](const Path& kept) {
        reply.warnings.push_back(
            fmt::format("{} was different, and is kept as {}", kept.stem().string(), kept.string()));
    };
    if (format) {
        const roms::RomSet& loaded = engine.set();
        const std::vector<roms::Patch> patches = roms::make_patches(loaded.without_patches(), set, *format);
        for (const roms::Patch& patch : patches) {
            const Path file = folder / patch.name;
            if (std::error_code error; !std::filesystem::is_regular_file(file, error)) continue;
            // One that was applied is part of the new one.
            const Bytes old = read_file(file, roms::kMaxPatchSize);
            if (old != patch.bytes && std::ranges::count(loaded.patches, old, &roms::Patch::bytes) == 0)
                warn_of_kept(roms::keep_copy(file, old));
        }
        for (const Path& file : roms::write_patches(patches, folder))
            reply.text += fmt::format("Wrote {}.\n", file.string());
        return reply;
    }
    const roms::Exported exported = roms::export_set(set, folder);
    std::ranges::for_each(exported.kept, warn_of_kept);
    reply.text += fmt::format("Wrote {} files to {}.\n", exported.chips, folder.string());
    return reply;
}

}  // namespace waka::debug::handlers
