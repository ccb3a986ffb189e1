#include "debug/editing/writes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "roms/patches/editing.hpp"

namespace waka::debug {

std::vector<replay::Change> memory_writes(const replay::Timeline& timeline, u16 address, ByteView bytes,
                                          std::string_view place) {
    const board::RomImage& image = timeline.alterations().image();
    std::optional<roms::ProgramWiring> wiring;
    std::optional<board::RomImage> edited;
    std::vector<replay::Change> pokes;
    for (const u8 data : bytes) {
        const bool is_rom = !board::is_on_shared_bus(address);
        if (is_rom && !wiring) {
            wiring.emplace(*image.kit, timeline.state().kit.bank);
            edited = image;
        }
        if (is_rom ? !wiring->offset_of(address) : board::region_of(address).on_write == board::Device::None)
            throw UserError(place, fmt::format("nothing at {:04x} can be written", address),
                            "ROM is at 0000-3fff, and RAM at 4000-47ff and 4c00-4fff.");
        is_rom ? wiring->write(*edited, address, data) : pokes.push_back(replay::Poke{address, data});
        ++address;
    }
    std::vector<replay::Change> changes =
        edited ? replay::rom_writes_between(image, *edited) : std::vector<replay::Change>();
    changes.insert(changes.end(), pokes.begin(), pokes.end());
    return changes;
}

std::vector<replay::Change> variable_writes(const replay::Timeline& timeline, const expr::c::Object& variable,
                                            i64 value, std::string_view place) {
    const expr::c::Store store = expr::c::store_in(variable, value, timeline.machine(), place);
    std::vector<replay::Change> changes;
    if (store.cpu != timeline.state().cpu) changes.emplace_back(replay::SetRegisters{store.cpu});
    for (const auto& [address, data] : store.bytes)
        std::ranges::move(memory_writes(timeline, address, {&data, 1}, place), std::back_inserter(changes));
    return changes;
}

u8 ArtKind::pen(const board::Graphics& graphics, int number, int x, int y) const {
    const int line = size - 1 - x;
    return size == kTileArt.size ? graphics.tiles.pens(number)[size * line + y]
                                 : graphics.sprites.line(number, line)[y];
}

replay::Change ArtKind::paint(const replay::Timeline& timeline, int number, int x, int y, u8 pen) const {
    const board::RomImage& image = timeline.alterations().image();
    if (image.kit->unscramble_graphics != nullptr)
        throw UserError("paint", "this game's art is scrambled",
                        "Edit its chips with another tool, and `reload`.");
    Bytes chips = image.graphics;
    const u16 offset = draw(chips, number, x, y, pen);
    return replay::WriteRom{roms::Role::Graphics, offset, {chips[offset]}};
}

u16 ArtKind::draw(Bytes& chips, int number, int x, int y, u8 pen) const {
    const auto offset = static_cast<u16>(byte_of(number, size - 1 - x, y));
    chips[offset] = board::with_pen(chips[offset], y, pen);
    return offset;
}

int clearest_colour(const board::Graphics& graphics) {
    const auto least_difference = [&](int colour) {
        const auto& pens = graphics.colours.indices(colour);
        int least = 3 * 255;
        for (int i = 0; i < 4; ++i) {
            for (int j = 0; j < i; ++j) {
                const board::Rgb a = graphics.colours.palette()[pens[i]],
                                 b = graphics.colours.palette()[pens[j]];
                least = std::min(
                    least, std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue));
            }
        }
        return least;
    };
    int best = 0;
    for (int colour = 1; colour < board::ColourProms::kColours; ++colour) {
        if (least_difference(colour) > least_difference(best)) best = colour;
    }
    return best;
}

}  // namespace waka::debug
