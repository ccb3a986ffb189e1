#include "frontends/libretro/saved_session.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <utility>

#include "base/crc32.hpp"
#include "base/little_endian.hpp"
#include "replay/state_file.hpp"

namespace waka::libretro {
namespace {

constexpr std::string_view kMagic = "WAKACORE";
constexpr std::string_view kPlace = "the state";
constexpr std::size_t kWordSize = 4;
constexpr std::size_t kHeadingSize = kMagic.size() + 3 * kWordSize;
constexpr std::size_t kMostDirections = 4;
constexpr float kLargestLevel = 4;

UserError damaged() { return {kPlace, "is damaged", "Load another one."}; }

/// Walks values in a fixed order and at fixed sizes. `exchange` takes each as a number and its size in
/// bytes, and returns its new value: the same when writing, the stored one when reading.
template <class Exchange>
class Fields {
public:
    explicit Fields(Exchange exchange) : exchange_(exchange) {}

    void operator()(auto&... values) { (field(values), ...); }

private:
    template <class T>
    void number(T& value, std::size_t size, u64 most = ~u64{0}) {
        const u64 result = exchange_(static_cast<u64>(value), size);
        if (result > most) throw damaged();
        value = static_cast<T>(result);
    }

    void field(bool& value) { number(value, 1, 1); }
    void field(u8& value) { number(value, 1); }
    void field(u16& value) { number(value, 2); }
    /// Of the buttons, only Pac-Man's are carried from one frame to the next.
    void field(board::Buttons& value) { number(value, 2); }
    void field(u64& value) { number(value, 8); }
    void field(ghosts::Tally& tally) { (*this)(tally.checked, tally.missed); }
    void field(ghosts::Tile& tile) { (*this)(tile.x, tile.y); }
    void field(auto& part) { part.visit(*this); }

    /// Every int here is a small count or a tile's coordinate.
    void field(int& value) {
        auto word = static_cast<u16>(value);
        field(word);
        value = static_cast<i16>(word);
    }

    void field(float& value) {
        auto bits = std::bit_cast<u32>(value);
        number(bits, kWordSize);
        value = std::bit_cast<float>(bits);
        if (std::isnan(value) || std::abs(value) > kLargestLevel) throw damaged();
    }

    template <class T, std::size_t N>
    void field(std::array<T, N>& items) {
        for (T& item : items) field(item);
    }

    void field(std::vector<board::Buttons>& directions) {
        std::size_t count = std::min(directions.size(), kMostDirections);
        number(count, 1, kMostDirections);
        directions.resize(kMostDirections);
        for (board::Buttons& direction : directions) field(direction);
        directions.resize(count);
    }

    void field(std::optional<ghosts::PassThrough>& last) {
        bool happened = last.has_value();
        ghosts::PassThrough event = last.value_or(ghosts::PassThrough{});
        (*this)(happened, event.frame, event.pacman_from, event.pacman_to);
        number(event.ghost, 1, ghosts::kGhosts.size() - 1);
        last = happened ? std::optional(event) : std::nullopt;
    }

    /// Its RAM is not the board's once a cheat has written.
    void field(ghosts::Watcher& watcher) {
        u64 frame = watcher.frame();
        board::RamDump ram = watcher.ram();
        (*this)(frame, ram);
        watcher.observe(frame, ram);
    }

    Exchange exchange_;
};

Bytes encode_peripherals(Peripherals& peripherals) {
    Bytes bytes;
    Fields([&](u64 value, std::size_t size) {
        append_little_endian(bytes, value, size);
        return value;
    })(peripherals);
    return bytes;
}

ByteView take(ByteView& rest, std::size_t size) {
    if (rest.size() < size) throw damaged();
    return std::exchange(rest, rest.subspan(size)).first(size);
}

Peripherals decode_peripherals(ByteView rest) {
    Peripherals peripherals;
    Fields([&](u64 /*old*/, std::size_t size) { return from_little_endian(take(rest, size)); })(peripherals);
    if (!rest.empty()) throw damaged();
    return peripherals;
}

}  // namespace

Bytes encode_session(SavedSession saved, const roms::RomSet& set) {
    const Bytes board = replay::encode_state(saved.state, set);
    const Bytes peripherals = encode_peripherals(saved.peripherals);
    Bytes bytes(kMagic.begin(), kMagic.end());
    for (const u64 word : {u64{kSessionVersion}, u64{board.size()}, u64{peripherals.size()}})
        append_little_endian(bytes, word, kWordSize);
    bytes.insert(bytes.end(), board.begin(), board.end());
    bytes.insert(bytes.end(), peripherals.begin(), peripherals.end());
    append_little_endian(bytes, crc32_of(bytes), kWordSize);
    return bytes;
}

SavedSession decode_session(ByteView bytes, const roms::RomSet& set) {
    if (!text_of(bytes).starts_with(kMagic))
        throw UserError(kPlace, "was not saved by this core", "Load it with the core that saved it.");
    ByteView rest = bytes.subspan(kMagic.size());
    const auto word = [&] { return from_little_endian(take(rest, kWordSize)); };
    if (const u64 version = word(); version != kSessionVersion) {
        throw UserError(kPlace,
                        fmt::format("has format {}, and this core reads format {}", version, kSessionVersion),
                        "Open it with a newer waka.");
    }
    const u64 board_size = word();
    const u64 peripherals_size = word();
    const ByteView board = take(rest, board_size);
    const ByteView peripherals = take(rest, peripherals_size);
    if (word() != crc32_of(bytes.first(kHeadingSize + board_size + peripherals_size))) throw damaged();

    const replay::SavedState saved = replay::decode_state(board, kPlace);
    std::optional<roms::RomSet> release = roms::other_release_of(set, saved.program_crc);
    replay::check_belongs_to(saved, release ? *release : set, kPlace);
    return {saved.state, decode_peripherals(peripherals), std::move(release)};
}

}  // namespace waka::libretro
