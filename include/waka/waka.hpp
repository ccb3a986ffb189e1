#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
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

/// A set's name was looked up, and is in none of the folders. A test of that set would be skipped.
struct WAKA_EXPORT SetNotFound : Error {
    using Error::Error;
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

    /// A file on the disk, or with `contents` one in memory, which `path` then only names.
    struct File {
        std::filesystem::path path = {};
        std::optional<std::span<const std::uint8_t>> contents = {};
    };

    /// The same from any file, with IPS or BPS patches applied in order, as by `--patch`.
    [[nodiscard]] static Emulator load(const File& roms, std::span<const File> patches,
                                       const Options& options);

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

    /// The last frame as a PNG file's contents, turned as the game's monitor stands. It needs no option.
    [[nodiscard]] std::vector<std::uint8_t> screenshot() const;
    void save_screenshot(const std::filesystem::path& path) const;

    /// The last frame's line of `waka run --trace-frames`. Throws unless `Options::picture` is on.
    [[nodiscard]] std::string trace() const;

    /// Puts in a coin, presses start, and runs to the first frame of the maze, on a level from 1 to 256.
    /// A game that is under way goes on instead. It needs a program with Pac-Man's RAM layout.
    void start_game(int level = 1);

    /// Writes the run so far as a recording, and returns the `waka debug` command that opens this moment.
    /// Any state that it starts from goes beside it, and so do ROMs that came from memory. It starts at the
    /// latest of: power-on, `load_state`, a change to a register, and a change in mid-frame.
    std::string save_recording(const std::filesystem::path& path) const;  // NOLINT(modernize-use-nodiscard)

    /// All of the emulator, with its ROMs, symbols and recording, for another process or machine.
    /// Later releases can unpack it.
    [[nodiscard]] std::vector<std::uint8_t> pack() const;
    [[nodiscard]] static Emulator unpack(std::span<const std::uint8_t> packed);

    // Symbols and expressions, as in the debugger.

    /// Adds the names in an assembler's or compiler's file to those that waka has for the set.
    void add_symbols(const std::filesystem::path& file);
    [[nodiscard]] std::map<std::string, std::int64_t> symbols() const;

    /// Such as "[credits]" or "pinky.target.x". Nothing stands for a ghost field that is absent.
    [[nodiscard]] std::optional<std::int64_t> evaluate(std::string_view expression) const;

    /// Of a symbol, an expression of symbols, a line such as "main.c:20", or a variable such as "fish.x".
    [[nodiscard]] std::uint16_t address_of(std::string_view place) const;

    // The ghosts.

    /// Follows them from now on, which slows running. `ghosts` and the ghost fields of `evaluate` need it.
    void watch_ghosts();

    /// The line of JSON that `waka run --ghosts` gives for the last frame that ended.
    [[nodiscard]] std::string ghosts() const;

    /// A line of the sandbox, between frames: "place blinky 21,8 down", "still pacman", "free pacman",
    /// "remove inky" or "phase chase".
    void arrange(std::string_view line);

    // The CPU. After `step` or `run_to` the board may be in mid-frame, and the next `run` first ends that
    // frame.

    /// By their names in expressions, such as "a", "hl", "hl'" and "f.z".
    using Registers = std::map<std::string, std::uint16_t>;

    [[nodiscard]] Registers registers() const;
    /// Those that are not named keep their values.
    void set_registers(const Registers& values);

    /// Runs one instruction, interrupt entry or fetch of a HALT, with the switches as they are.
    /// Returns its T-states.
    std::int64_t step();

    /// Runs on until the instruction at `address` is next, or else for `frames` frames and returns false.
    bool run_to(std::uint16_t address, std::int64_t frames, Inputs inputs = input::kNone);

    struct Return {
        std::int64_t cycles;  ///< T-states, with the RET but not the CALL
        Registers registers;
    };

    /// Calls a routine with interrupts off, and throws unless it returns within 10 seconds of the board's
    /// time. Memory keeps what it wrote. The registers and the time stay as they were, so the program can go
    /// on.
    Return call(std::uint16_t address, const Registers& given = {});

private:
    friend class Mazes;
    struct Parts;
    explicit Emulator(Parts&& parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace v1
}  // namespace waka

#undef WAKA_EXPORT
