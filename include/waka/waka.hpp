#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#define WAKA_EXPORT __attribute__((visibility("default")))

/// The 1980 Pac-Man arcade board as a library. docs/library.md has an example.
namespace waka {
inline namespace v1 {

/// The library's release, such as "1.0.0".
WAKA_EXPORT std::string_view version() noexcept;

/// All that the library throws, besides std::bad_alloc. The text gives the place, the cause and a remedy.
struct WAKA_EXPORT Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The switches that are closed: any of the constants in `input`, joined with `|`.
/// Its bits are those of the ports, IN0 in the low byte and IN1 in the high one, but with 1 for closed.
enum class Inputs : std::uint16_t {};

constexpr Inputs operator|(Inputs a, Inputs b) {
    return static_cast<Inputs>(static_cast<std::uint16_t>(a) | static_cast<std::uint16_t>(b));
}
constexpr Inputs operator&(Inputs a, Inputs b) {
    return static_cast<Inputs>(static_cast<std::uint16_t>(a) & static_cast<std::uint16_t>(b));
}
constexpr Inputs operator~(Inputs a) { return static_cast<Inputs>(static_cast<std::uint16_t>(a) ^ 0xffff); }
constexpr Inputs& operator|=(Inputs& a, Inputs b) { return a = a | b; }
constexpr Inputs& operator&=(Inputs& a, Inputs b) { return a = a & b; }

namespace input {
inline constexpr Inputs kNone{0};
inline constexpr Inputs kUp{0x0001}, kLeft{0x0002}, kRight{0x0004}, kDown{0x0008};
/// The two coin slots, and the service button that gives a credit.
inline constexpr Inputs kCoin1{0x0020}, kCoin2{0x0040}, kCredit{0x0080};
inline constexpr Inputs kStart1{0x2000}, kStart2{0x4000};
/// The second stick of a cocktail table.
inline constexpr Inputs kUp2{0x0100}, kLeft2{0x0200}, kRight2{0x0400}, kDown2{0x0800};
/// These stay put on a real machine, so give them to every `run` for as long as they are to be on.
inline constexpr Inputs kRackTest{0x0010}, kService{0x1000}, kCocktail{0x8000};
}  // namespace input

/// One board with its ROMs. The same calls always give the same results.
///
/// A copy is a clone that goes its own way. Different emulators, clones too, may run on different threads;
/// one emulator needs one thread at a time, except that several may copy it at once.
/// One that was moved from can only be assigned to or destroyed.
class WAKA_EXPORT Emulator {
public:
    static constexpr int kWidth = 224, kHeight = 288;
    static constexpr int kSampleRate = 96'000, kSamplesPerFrame = 1584;
    static constexpr double kFramesPerSecond = static_cast<double>(kSampleRate) / kSamplesPerFrame;

    enum class Timing {
        Board,  ///< the real circuit
        Mame,   ///< MAME 0.251, bit for bit
    };

    struct Options {
        // Each has an initialiser, so that `{.sound = true}` passes -Wextra.
        std::string set = {};  ///< which set to load, where there are several
        Timing timing = Timing::Board;
        std::optional<std::uint8_t> dsw = {};  ///< all the DIP switches; by default the set's own
        std::vector<std::string> dips = {};    ///< single switches on top of that, such as "lives=5"
        bool picture = true;                   ///< running is faster without
        bool sound = false;
    };

    /// Powers a board on. `roms` is what the program takes as ROMS: a folder, a zip or 7z, a flat image,
    /// "builtin", or a set's name to look up in WAKA_ROMS and the user's data folder.
    explicit Emulator(const std::filesystem::path& roms);
    Emulator(const std::filesystem::path& roms, const Options& options);

    Emulator(const Emulator& other);
    Emulator& operator=(const Emulator& other);
    Emulator(Emulator&& other) noexcept;
    Emulator& operator=(Emulator&& other) noexcept;
    ~Emulator();

    /// MAME's name for the set, or "builtin".
    [[nodiscard]] std::string set_name() const;

    /// What will go wrong with these ROMs, such as having no sound. The library itself prints nothing.
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// Runs `frames` frames with these switches closed. Returns how often the watchdog reset the board.
    std::int64_t run(std::int64_t frames, Inputs inputs = input::kNone);

    /// How many frames have run since power-on, which is also the number of the next one.
    [[nodiscard]] std::int64_t frame() const;

    /// What the CPU would read, with no side effects. RAM is at 4000-47ff and 4c00-4fff.
    /// The sound registers and the sprites' positions cannot be read: their addresses give IN1.
    [[nodiscard]] std::uint8_t peek(std::uint16_t address) const;

    /// 4000-4fff in one piece: index 0 is address 0x4000. It is a live view, which follows this emulator
    /// through every run, poke, load and assignment, until it is moved from or destroyed.
    [[nodiscard]] std::span<const std::uint8_t> ram() const;

    /// Writes as the CPU would, in no time. ROM does not change.
    void poke(std::uint16_t address, std::uint8_t value);

    /// The last frame, upright: kHeight rows from the top, each of kWidth pixels of red, green and blue.
    /// Straight after `load_state` it is drawn from RAM. Throws unless `Options::picture` is on.
    [[nodiscard]] std::vector<std::uint8_t> picture() const;

    /// The last frame's kSamplesPerFrame samples; silence straight after `load_state`. They are mono and
    /// unfiltered, so with Timing::Board never negative. Throws unless `Options::sound` is on.
    [[nodiscard]] std::vector<std::int16_t> sound() const;

    /// The contents of a state file, as `waka run --load-state` reads it. Later releases can load it.
    [[nodiscard]] std::vector<std::uint8_t> save_state() const;

    /// Takes on a state, with its timing and DIP switches. If it is damaged or was saved from
    /// another program, this throws and changes nothing.
    void load_state(std::span<const std::uint8_t> state);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace v1
}  // namespace waka

#undef WAKA_EXPORT
