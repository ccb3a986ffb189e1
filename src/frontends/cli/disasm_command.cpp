#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/text.hpp"
#include "board/program.hpp"
#include "debug/analysis/usage_replay.hpp"
#include "debug/code/source_listing.hpp"
#include "debug/notes/notebook.hpp"
#include "expr/symbol_file.hpp"
#include "expr/typed_address.hpp"
#include "frontends/cli/command.hpp"
#include "frontends/cli/machine_options.hpp"
#include "host/folders.hpp"
#include "host/log.hpp"
#include "host/progress.hpp"
#include "host/text.hpp"
#include "roms/rom_set.hpp"
#include "z80/disassembler.hpp"

namespace waka::cli {
namespace {

struct DisasmArguments {
    MachineOptions machine;
    std::string from, to, notes;
    std::optional<u64> frames;
    bool source = false;
    std::vector<std::string> symbol_files;
    bool no_symbols = false;
    bool kit_off = false;
};

constexpr int kProgramHalfSize = 0x4000;
constexpr int kUpperProgramHalf = 0x8000;
constexpr int kLongestInstruction = 4;

/// The last address that holds anything but mirrors and empty sockets.
u16 last_program_address(const board::Kit& kit, bool kit_off) {
    return (kit.decodes_a15() && !kit_off ? kUpperProgramHalf + kit.high_rom_size : kProgramHalfSize) - 1;
}

u16 address_argument(std::string_view flag, const std::string& text, const expr::Symbols& symbols) {
    const std::optional<u64> number = parse_number(text);
    const expr::Symbol* symbol = number ? nullptr : symbols.find(text);
    const u64 address = symbol != nullptr ? static_cast<u64>(symbol->value) : number.value_or(UINT64_MAX);
    if (address > 0xffff) {
        const bool copied_from_listing = parse_digits(text, 16).value_or(UINT64_MAX) <= 0xffff;
        throw UserError(flag, fmt::format("{} is neither an address nor a symbol", quote(text)),
                        copied_from_listing ? fmt::format("For hex, write 0x{}.", text)
                                            : "Give a name from the listing, or a number up to 0xffff.");
    }
    if (const std::string hint = expr::hex_hint(text, symbols); !hint.empty())
        log::warn("{}: {}", flag, hint);
    return static_cast<u16>(address);
}

class ProgramLister {
public:
    ProgramLister(const board::RomImage& image, u8 bank, const expr::Symbols& symbols,
                  const debug::Notes& notes)
        : program_(image), bank_(bank), symbols_(symbols), notes_(notes) {}

    /// Lists the instructions that start from `first` to `last`, within one half of the program.
    void list(int first, int last) const {
        for (int address = first; address <= last;) {
            if (const std::string_view name = symbols_.name_at(address); !name.empty())
                fmt::print("{}:\n", name);
            const z80::Instruction instruction = instruction_at(address);
            print_line(address, instruction);
            address += instruction.length;
        }
    }

private:
    /// A kit's trap switches the bank before it answers.
    [[nodiscard]] u8 read(u16 address) const {
        board::KitState kit{.bank = bank_};
        return program_.read(address, kit);
    }

    /// Data before a label would swallow the first bytes of the code there; so would the end of the ROM.
    [[nodiscard]] bool starts_afresh(u16 address) const {
        if (address % kProgramHalfSize == 0) return true;
        const std::string_view name = symbols_.name_at(address);
        const expr::Symbol* symbol = name.empty() ? nullptr : symbols_.find(name);
        return symbol != nullptr && symbol->kind == expr::Symbol::Kind::Label;
    }

    [[nodiscard]] z80::Instruction instruction_at(u16 address) const {
        const auto read_byte = [this](u16 at) { return read(at); };
        const auto is_prefix = [this](u16 at) { return read(at) == 0xdd || read(at) == 0xfd; };
        z80::Instruction lone_byte{.text = fmt::format("db ${:02x}", read(address))};
        if (is_prefix(address) && is_prefix(address + 1)) return lone_byte;

        const z80::Instruction unnamed = z80::disassemble(address, read_byte);
        if (unnamed.length > kLongestInstruction) return lone_byte;
        for (int offset = 1; offset < unnamed.length; ++offset) {
            if (starts_afresh(address + offset)) return lone_byte;
        }
        const bool stores = unnamed.text.starts_with("ld (");
        return z80::disassemble(address, read_byte,
                                [&](u16 at) { return std::string(symbols_.name_at(at, stores)); });
    }

    void print_line(u16 address, const z80::Instruction& instruction) const {
        std::string bytes;
        for (int offset = 0; offset < instruction.length; ++offset)
            bytes += fmt::format("{:02x} ", read(address + offset));
        const expr::SourceLine* source = symbols_.line_at(address);
        std::string remark =
            source != nullptr && source->address == address ? place_of(source->file, source->line) : "";
        if (const auto comment = notes_.comments.find(address); comment != notes_.comments.end())
            remark += (remark.empty() ? "" : "  ") + printable(comment->second);
        if (remark.empty()) return fmt::print("{:04x}  {:13}{}\n", address, bytes, instruction.text);
        fmt::print("{:04x}  {:13}{:32} ; {}\n", address, bytes, instruction.text, remark);
    }

    board::Program program_;
    u8 bank_;
    const expr::Symbols& symbols_;
    const debug::Notes& notes_;
};

/// Notes in `usage` what ran, and returns the machine as it was at power-on.
board::Machine study_run(const DisasmArguments& arguments, const replay::Launch& launch,
                         debug::Usage& usage) {
    const u64 frames = arguments.frames.value_or(launch.script.frames.value_or(0));
    if (frames == 0 && !launch.script.inputs.empty())
        throw UserError("--input", "does not say how long it is", "Add --frames N.");
    if (frames == 0) log::info("A run, by --frames or --input, would show more of what is code.");
    replay::Timeline timeline = launch.timeline(replay::Timeline::Snapshots::Off);
    const replay::Moment end = replay::Moment::before_frame(timeline.state().frame + frames);
    for (Progress progress; timeline.now() < end;) {
        debug::note_frame(timeline, usage, end);
        if (progress.due()) progress.show(fmt::format("frame {} of {}", timeline.state().frame, end.frame));
    }
    // A script or a cheat may have changed the ROMs, which is not what is to be listed.
    return timeline.power_on();
}

int list_program(const DisasmArguments& arguments) {
    const replay::Launch launch = arguments.machine.launch();
    const roms::RomSet& set = launch.set;
    if (arguments.frames && !arguments.source)
        throw UserError("--frames", "is for a run that shows what is code", "Add --source.");
    const board::Kit& kit = *set.image.kit;
    if (arguments.kit_off && !kit.bypass_bank) {
        throw UserError("--kit-off", fmt::format("{} has no Ms. Pac-Man daughter board", set.name),
                        "Leave the flag out.");
    }
    const std::vector<Path> files(arguments.symbol_files.begin(), arguments.symbol_files.end());
    if (!arguments.notes.empty())
        read_text_file(arguments.notes, debug::kMaxNotesSize);  // here it must exist
    const debug::Notebook notebook(arguments.notes.empty() ? debug::default_notes_file(set, data_folder())
                                                           : Path(arguments.notes));
    expr::Symbols symbols = expr::symbols_for(set, files);
    notebook.notes().add_labels_to(symbols);

    const int first = arguments.from.empty() ? 0 : address_argument("--from", arguments.from, symbols);
    const int end_of_program = last_program_address(kit, arguments.kit_off);
    const int last = !arguments.to.empty()    ? address_argument("--to", arguments.to, symbols)
                     : first > end_of_program ? first | (kProgramHalfSize - 1)
                                              : end_of_program;
    if ((first & kProgramHalfSize) != 0) {
        throw UserError("--from", fmt::format("{:04x} is RAM or a device, not the program", first),
                        "Give an address below 0x4000, or from 0x8000 to 0xbfff. `waka debug` can list RAM.");
    }
    if (last < first) {
        throw UserError("--to", fmt::format("{:04x} comes before {:04x}", last, first),
                        "Give the lower address to --from.");
    }

    const expr::Symbols none;
    const expr::Symbols& names = arguments.no_symbols ? none : symbols;
    const u8 bank = arguments.kit_off ? *kit.bypass_bank : 0;
    if (arguments.source) {
        debug::Usage usage;
        board::Machine machine = study_run(arguments, launch, usage);
        machine.restore({.kit = {bank}});
        fmt::print("{}", debug::source_listing({machine, debug::CodeMap(machine, usage), names,
                                                notebook.notes().comments, static_cast<u16>(first),
                                                static_cast<u16>(last)}));
        return kExitSuccess;
    }
    const ProgramLister lister(set.image, bank, names, notebook.notes());
    for (const int half : {0, kUpperProgramHalf}) {
        lister.list(std::max(first, half), std::min(last, half + kProgramHalfSize - 1));
    }
    return kExitSuccess;
}

Handler declare_disasm(Options& options) {
    const auto arguments = std::make_shared<DisasmArguments>();
    arguments->machine.declare(options);
    options.flag("--source", arguments->source,
                 "Write source that pasmo assembles to the same bytes, with code told from data");
    options.number("--frames", "N", arguments->frames, 1, replay::kMaxFrames,
                   "With --source: run this long first, to see what is code; a recording knows its own");
    options.text("--notes", "FILE", arguments->notes,
                 "Take labels and comments from these notes, and not from the usual ones");
    options.text("--from", "ADDR", arguments->from, "Start at this address or symbol, such as 0x1000");
    options.text("--to", "ADDR", arguments->to, "End with the instruction that holds this address");
    options.list("--symbols", "FILE", arguments->symbol_files,
                 "Take labels from a symbol file; may be repeated");
    options.flag("--no-symbols", arguments->no_symbols, "Show every address as a number");
    options.flag("--kit-off", arguments->kit_off,
                 "Ms. Pac-Man: list what the CPU sees while decoding is off");
    options.footer(
        "The program is listed as the CPU sees it, decrypted and patched by any kit. Without --source, data "
        "is listed as code.");
    return [arguments] { return list_program(*arguments); };
}

const Command kDisasmCommand(80, "disasm", "List the program", declare_disasm);

}  // namespace
}  // namespace waka::cli
