#include "replay/state_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/crc32.hpp"
#include "base/little_endian.hpp"
#include "base/text.hpp"
#include "board/video/beam.hpp"
#include "replay/script.hpp"

namespace waka::replay {
namespace {

constexpr std::string_view kMagic = "WAKASTAT";
constexpr std::size_t kSetNameSize = 32;
constexpr std::size_t kWordSize = 4;
constexpr u64 kAny = ~u64{0};

constexpr u64 kMostKitRam = 8 * kKiB;

/// A value of which the first versions hold only the low part.
template <class Part>
void visit_part(auto& value, auto field) {
    auto part = static_cast<Part>(value);
    field(part, kAny);
    if (part != static_cast<Part>(value)) value = part;
}

void visit_registers(auto& cpu, auto field) {
    const auto fields = [&](u64 most, auto&... values) { (field(values, most), ...); };
    fields(kAny, cpu.a, cpu.f, cpu.b, cpu.c, cpu.d, cpu.e, cpu.h, cpu.l, cpu.ixh, cpu.ixl, cpu.iyh, cpu.iyl);
    fields(kAny, cpu.sp, cpu.pc, cpu.wz, cpu.af_alt, cpu.bc_alt, cpu.de_alt, cpu.hl_alt, cpu.i, cpu.r);
    fields(2, cpu.im);
    fields(1, cpu.iff1, cpu.iff2, cpu.halted);
    fields(15, cpu.last_op);
}

/// The file's fields in order, each with the largest value that it may hold. Changing this list means a
/// new kStateVersion, with this one kept for reading.
void visit_version_1(board::State& state, auto field) {
    const auto fields = [&](u64 most, auto&... values) { (field(values, most), ...); };
    fields(1, state.timing, state.in_frame);
    fields(kMaxFrames * 2, state.frame);
    fields(kAny, state.clock, state.vblanks);

    visit_registers(state.cpu, field);

    visit_part<u16>(state.buttons, field);
    visit_part<u8>(state.dsw, field);
    fields(kAny, state.latch.outputs, state.interrupt.vector);
    fields(board::Watchdog::kTimeoutFrames - 1, state.watchdog.count);
    fields(1, state.watchdog.reset_due, state.reset_requested, state.interrupt.requested,
           state.interrupt.rising);
    // This version knows of two banks, and nothing else of a kit.
    bool in_first_bank = state.kit.bank == 0;
    field(in_first_bank, 1);
    if (in_first_bank != (state.kit.bank == 0)) state.kit.bank = in_first_bank ? 0 : 1;

    auto& sound = state.sound;
    for (auto& nibble : sound.registers) field(nibble, 15);
    for (auto& phase : sound.phase) field(phase, 0x1fffff);
    fields(1, sound.carry, sound.enabled);
    fields(15 * 15, sound.output);
    fields(kAny, sound.clock);
    fields(sound.late.size(), sound.late_count);
    for (auto& write : sound.late) {
        field(write.clock, kAny);
        field(write.target, board::Wsg::kEnable);
        field(write.value, 15);
    }

    for (auto& byte : std::span(state.ram).first(0x800)) field(byte, kAny);
    for (auto& byte : std::span(state.ram).last(0x400)) field(byte, kAny);
    for (auto& byte : state.sprite_xy) field(byte, kAny);
}

void visit_state(board::State& state, u64 version, auto field) {
    visit_version_1(state, field);
    if (version < 3) return;
    field(state.buttons, board::button::kNotOnPacMan | 0xffff);
    field(state.dsw, kAny);
    field(state.kit.bank, kAny);
    for (u8& byte : state.kit.registers) field(byte, kAny);
    field(state.kit.word, kAny);
    auto size = static_cast<u16>(state.kit_ram.size());
    field(size, kMostKitRam);
    state.kit_ram.resize(size);
    for (u8& byte : state.kit_ram) field(byte, kAny);
}

bool needs_version_3(const board::RomImage& image) {
    return image.kit->follows_bus() || image.kit->has_second_switches ||
           (image.panel->fitted() & board::button::kNotOnPacMan) != 0;
}

/// The changes that a lead-in can hold, in the order of their numbers in the file.
const std::array<Change, 5> kStoredChanges{Hold{}, MoveDips{}, Poke{}, Reset{}, SetRegisters{}};

std::size_t number_of(const Edit& edit) {
    return std::ranges::find(kStoredChanges, edit.change.index(), &Change::index) - kStoredChanges.begin();
}

bool can_be_stored(const LeadIn& lead_in) {
    return lead_in.edits.size() <= kMaxLeadInEdits &&
           std::ranges::all_of(lead_in.edits,
                               [](const Edit& edit) { return number_of(edit) < kStoredChanges.size(); });
}

/// What version 2 adds. `field` may store into the values or only read them.
void visit_lead_in(LeadIn& lead_in, u64 version, auto field) {
    visit_state(lead_in.frame_start, version, field);
    auto count = static_cast<u16>(lead_in.edits.size());
    field(count, kMaxLeadInEdits);
    lead_in.edits.resize(count);
    for (Edit& edit : lead_in.edits) {
        edit.moment.frame = lead_in.frame_start.frame;
        field(edit.moment.in_frame, 1);
        field(edit.moment.clock, kAny);
        auto number = static_cast<u8>(number_of(edit));
        field(number, kStoredChanges.size() - 1);
        if (number != number_of(edit)) edit.change = kStoredChanges[number];
        if (auto* hold = std::get_if<Hold>(&edit.change))
            version < 3 ? visit_part<u16>(hold->buttons, field) : field(hold->buttons, kAny);
        if (auto* dips = std::get_if<MoveDips>(&edit.change))
            version < 3 ? visit_part<u8>(dips->dsw, field) : field(dips->dsw, kAny);
        if (auto* set = std::get_if<SetRegisters>(&edit.change)) visit_registers(set->registers, field);
        if (auto* poke = std::get_if<Poke>(&edit.change)) {
            field(poke->address, kAny);
            field(poke->data, kAny);
        }
    }
}

/// The devices index their buffers by these times, so they must all lie in or near the one frame.
bool clocks_agree(const board::State& state) {
    constexpr u64 kLongestInstruction = 4;  // in frames: all of memory as prefixes takes less
    const u64 start = state.frame * board::kFrameLength;
    const auto within = [](u64 value, u64 least, u64 range) { return value - least <= range; };
    return within(state.clock + 1, start, kLongestInstruction * board::kFrameLength) &&
           within(state.sound.clock, start, board::kFrameLength) &&
           within(state.vblanks + 1, state.frame, kLongestInstruction + 1) &&
           (state.timing == board::Timing::Mame || std::ranges::max(state.sound.phase) <= 0xfffff);
}

bool starts_frame_of(const board::State& start, const board::State& state) {
    return clocks_agree(start) && !start.in_frame && state.in_frame && start.frame == state.frame;
}

UserError damaged(std::string_view name, std::string_view how) {
    return {name, fmt::format("this state is damaged: {}", how),
            "Restore it from a backup, or use another state."};
}

}  // namespace

Bytes encode_state(const board::State& state, const roms::RomSet& set, const std::optional<LeadIn>& lead_in) {
    std::optional<LeadIn> stored = lead_in && can_be_stored(*lead_in) ? lead_in : std::nullopt;
    Bytes bytes(kMagic.begin(), kMagic.end());
    const u64 version = needs_version_3(set.image) ? 3 : stored ? 2 : 1;
    append_little_endian(bytes, version, kWordSize);
    for (std::size_t i = 0; i < kSetNameSize; ++i) bytes.push_back(i < set.name.size() ? set.name[i] : 0);
    append_little_endian(bytes, set.program_crc, kWordSize);
    const auto write = [&](const auto& value, u64 /*most*/) {
        append_little_endian(bytes, static_cast<u64>(value), sizeof value);
    };
    board::State copy = state;
    visit_state(copy, version, write);
    if (version == 3) write(stored.has_value(), 1);
    if (stored) visit_lead_in(*stored, version, write);
    append_little_endian(bytes, crc32_of(bytes), kWordSize);
    return bytes;
}

SavedState decode_state(ByteView bytes, std::string_view name) {
    if (!text_of(bytes).starts_with(kMagic)) {
        throw UserError(name,
                        text_of(bytes).starts_with("MAMESAVE") ? "is a MAME state, which waka does not read"
                                                               : "is not a waka state",
                        "Give a file that was made by --save-state or from the player.");
    }
    ByteView rest = bytes.subspan(kMagic.size());
    const auto take = [&](std::size_t size) {
        if (rest.size() < size) throw damaged(name, "it is cut short");
        return std::exchange(rest, rest.subspan(size)).first(size);
    };
    const u64 version = from_little_endian(take(kWordSize));
    if (crc32_of(bytes.first(bytes.size() - kWordSize)) != from_little_endian(bytes.last(kWordSize))) {
        throw damaged(name, "its checksum is wrong, so it was cut short or changed");
    }
    if (version < 1 || version > kStateVersion) {
        throw UserError(
            name,
            fmt::format("has state format {}, and this waka reads formats up to {}", version, kStateVersion),
            "Open it with a newer waka.");
    }

    SavedState saved;
    const std::string_view set = text_of(take(kSetNameSize));
    saved.set = set.substr(0, set.find('\0'));
    saved.program_crc = from_little_endian(take(kWordSize));
    const auto read = [&]<class T>(T& value, u64 most) {
        const u64 number = from_little_endian(take(sizeof value));
        if (number > most) throw damaged(name, "a field is out of range");
        value = static_cast<T>(number);
    };
    visit_state(saved.state, version, read);
    bool has_lead_in = version == 2;
    if (version == 3) read(has_lead_in, 1);
    if (has_lead_in) visit_lead_in(saved.lead_in.emplace(), version, read);
    if (rest.size() != kWordSize) throw damaged(name, "it has the wrong length");
    if (!clocks_agree(saved.state) ||
        (saved.lead_in && !starts_frame_of(saved.lead_in->frame_start, saved.state)))
        throw damaged(name, "its clocks disagree");
    return saved;
}

void check_belongs_to(const SavedState& saved, const roms::RomSet& set, std::string_view name) {
    if (saved.program_crc == set.program_crc) return;
    throw UserError(
        name,
        fmt::format("was saved from set {} with program {:08x}, but this is `{}` with program {:08x}",
                    quote(saved.set), saved.program_crc, set.name, set.program_crc),
        "Load it with the ROMs that it was saved from, and the same --patch if it had one. To run it on this "
        "program all the same, add --changed-program.");
}

std::optional<std::string> load_state(const SavedState& saved, board::Machine& machine,
                                      std::string_view name) {
    const board::State& state = saved.state;
    if (restore_through(saved.lead_in, state, machine) || !state.in_frame) return std::nullopt;
    const u64 start = state.frame * board::kFrameLength;
    const bool drawn = state.timing == board::Timing::Board && state.clock > start + board::Beam::kStart;
    const bool sounded = state.sound.clock > start;
    if (!drawn && !sounded) return std::nullopt;
    return fmt::format(
        "{} was saved in mid-frame and, like older states, lacks the earlier part of that frame, so the {} "
        "of "
        "frame {} may differ from an unbroken run's. Later frames are exact",
        name,
        !drawn    ? "sound"
        : sounded ? "picture and sound"
                  : "picture",
        state.frame);
}

void write_state(const Path& path, const Timeline& timeline, const roms::RomSet& set) {
    write_file(path, encode_state(timeline.state(), set, timeline.lead_in()), FileKind::State);
}

SavedState read_state(const Path& path) {
    return decode_state(read_file(path, kMaxStateFileSize), path.string());
}

SavedState read_state_for(const Path& path, const roms::RomSet& set) {
    SavedState saved = read_state(path);
    check_belongs_to(saved, set, path.string());
    return saved;
}

}  // namespace waka::replay
