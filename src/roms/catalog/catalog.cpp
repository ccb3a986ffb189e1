#include "roms/catalog/catalog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "board/kits/kits.hpp"

namespace waka::roms {

#include "roms/catalog/other_switches.inc"

namespace {

using board::kPacmanPanel;
using enum board::Monitor;
using enum Family;
using enum Role;

#include "roms/catalog/chips.inc"
#include "roms/catalog/panels.inc"
// The rows use all the rest.
#include "roms/catalog/known_sets.inc"

using Sockets = std::span<const std::string_view>;

// By offset, in steps of 2 KB. A 4 KB chip sits in the socket of its lower half.
constexpr std::string_view kProgramSockets[] = {"6e", "6k", "6f", "6m", "6h", "6n", "6j", "6p"};
constexpr std::string_view kGraphicsSockets[] = {"5e", "5h", "5f", "5j"};
constexpr std::string_view kPromSockets[] = {"7f", "4a", "1m", "3m"};

std::string_view as_socket(std::string_view word) {
    for (const Sockets names :
         std::initializer_list<Sockets>{kProgramSockets, kGraphicsSockets, kPromSockets}) {
        if (const auto found = std::ranges::find(names, word); found != names.end()) return *found;
    }
    for (const KnownSet& set : kKnownSets) {
        const auto found = std::ranges::find(set.kit->sockets, word, &board::Socket::name);
        if (found != set.kit->sockets.end()) return found->name;
    }
    return {};
}

template <class Byte>
std::span<Byte> region_of(Role role, auto& image) {
    switch (role) {
        case Program: return image.program;
        case Graphics: return image.graphics;
        case Palette: return image.palette;
        case Lookup: return image.lookup;
        case Waves: return image.waves;
        default: return {};
    }
}

std::vector<Piece> pieces_of(const Chip& chip) {
    if (chip.role == Timing) return {};
    if (chip.pieces.empty()) return {{0, chip.offset, chip.size}};
    return {chip.pieces.begin(), chip.pieces.end()};
}

auto sorted_for_all_chips(auto fact_of) {
    std::vector<decltype(fact_of(Chip{}))> facts;
    for (const KnownSet& set : kKnownSets) {
        for (const Chip* chip : set.chips()) facts.push_back(fact_of(*chip));
    }
    std::ranges::sort(facts);
    facts.erase(std::unique(facts.begin(), facts.end()), facts.end());
    return facts;
}

}  // namespace

bool KnownSet::is_wired_as_pacman() const {
    const bool is_familiar = kit == &board::kNoKit || kit == &board::kMsPacmanKit ||
                             kit == &board::kMsPacmanBootlegKit || kit == &board::kPacPlusKit;
    return is_familiar && family != Other;
}

std::vector<const Chip*> KnownSet::chips() const {
    std::vector<const Chip*> all;
    for (const Chip& chip : eproms) all.push_back(&chip);
    for (const Chip& chip : proms) all.push_back(&chip);
    return all;
}

std::span<const KnownSet> known_sets() { return kKnownSets; }

const KnownSet& default_set() { return *find_set("pacman"); }

const KnownSet* find_set(std::string_view name) {
    const auto* found = std::ranges::find(kKnownSets, lower_case(name), &KnownSet::name);
    return found == std::end(kKnownSets) ? nullptr : found;
}

const KnownSet& set_named(std::string_view name) {
    if (const KnownSet* set = find_set(name)) return *set;
    throw unknown_set(name);
}

UserError unknown_set(std::string_view name, std::span<const std::string_view> hacks) {
    const std::string here =
        hacks.empty() ? "" : fmt::format(" The dump's subfolders hold {}.", fmt::join(hacks, ", "));
    return {"--set", fmt::format("{} is not a set that waka knows", quote(name)),
            nearest_set_hint(name) + "`waka roms --list` names them all." + here};
}

std::string nearest_set_hint(std::string_view name) {
    std::vector<std::string_view> names{"builtin"};
    for (const KnownSet& set : kKnownSets) names.push_back(set.name);
    return did_you_mean(name, names);
}

std::span<const ChipId> known_chips() {
    static const auto ids =
        sorted_for_all_chips([](const Chip& chip) { return ChipId(chip.size, chip.crc); });
    return ids;
}

bool is_known_chip(u64 size, u32 crc) { return std::ranges::binary_search(known_chips(), ChipId(size, crc)); }

bool is_chip_name(std::string_view name) {
    static const auto names = sorted_for_all_chips([](const Chip& chip) { return chip.name; });
    return std::ranges::binary_search(names, name);
}

bool is_telling_name(std::string_view name) {
    const auto letters =
        std::ranges::count_if(name.substr(0, name.rfind('.')), [](char c) { return c >= 'a'; });
    return letters >= 2 && !name.starts_with("rom") && !name.starts_with("prg") && !name.starts_with("boot");
}

bool is_large_chip_name(std::string_view name) {
    static const auto names =
        sorted_for_all_chips([](const Chip& chip) { return chip.size > 0x10000 ? chip.name : ""; });
    return std::ranges::binary_search(names, name);
}

std::string_view socket_of(const KnownSet& set, const Chip& chip) {
    if (!chip.pieces.empty() || chip.size > board::kBankHalf) return {};
    if (chip.role == Graphics) return kGraphicsSockets[chip.offset / 0x800];
    if (chip.role != Program) return kPromSockets[static_cast<int>(chip.role) - static_cast<int>(Palette)];
    const auto own = std::ranges::find(set.kit->sockets, chip.offset & ~0xfffU, &board::Socket::address);
    if (own != set.kit->sockets.end()) return own->name;
    return chip.offset < board::kBankHalf ? kProgramSockets[chip.offset / 0x800] : std::string_view();
}

std::string_view socket_in_name(std::string_view file_name) {
    std::string words(file_name);
    std::ranges::replace_if(
        words, [](unsigned char c) { return std::isalnum(c) == 0; }, ' ');
    std::string_view last;
    for (const std::string_view word : split_words(words)) {
        if (const std::string_view socket = as_socket(word); !socket.empty()) last = socket;
    }
    return last;
}

std::string_view upper_socket_of(std::string_view socket) {
    for (const Sockets sockets : {Sockets(kProgramSockets), Sockets(kGraphicsSockets)}) {
        for (std::size_t i = 0; i < sockets.size(); i += 2) {
            if (sockets[i] == socket) return sockets[i + 1];
        }
    }
    return {};
}

std::string describe_role(const Chip& chip) {
    switch (chip.role) {
        case Program:
            if (!chip.pieces.empty() || chip.offset + chip.size > board::kProgramChipsSize) return "program";
            return fmt::format("program {:04x}-{:04x}", chip.offset, chip.offset + chip.size - 1);
        case Graphics:
            return !chip.pieces.empty() || chip.size > 0x1000 ? "graphics"
                   : chip.offset < 0x1000                     ? "tiles"
                                                              : "sprites";
        case Palette: return "palette PROM";
        case Lookup: return "colour lookup PROM";
        case Waves: return "wave PROM";
        default: return "timing PROM";
    }
}

std::span<u8> bytes_with_role(Role role, board::RomImage& image) { return region_of<u8>(role, image); }
ByteView bytes_with_role(Role role, const board::RomImage& image) { return region_of<const u8>(role, image); }

void place_chip(const Chip& chip, ByteView contents, board::RomImage& image) {
    const std::span<u8> region = region_of<u8>(chip.role, image);
    for (const Piece& piece : pieces_of(chip)) {
        std::ranges::copy(contents.subspan(piece.from, piece.size), region.begin() + piece.offset);
    }
}

Bytes extract_chip(const Chip& chip, const board::RomImage& image, ByteView former) {
    const ByteView region = region_of<const u8>(chip.role, image);
    Bytes contents(former.begin(), former.end());
    contents.resize(region.empty() ? 0 : chip.size);
    for (const Piece& piece : pieces_of(chip)) {
        if (piece.offset + piece.size > region.size()) continue;  // the image is of a smaller kit
        std::ranges::copy(region.subspan(piece.offset, piece.size), contents.begin() + piece.from);
    }
    return contents;
}

}  // namespace waka::roms
