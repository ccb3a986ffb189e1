#include "automation/bundle.hpp"
#include "automation/inspection.hpp"
#include "automation/saving.hpp"
#include "base/crc32.hpp"
#include "base/text.hpp"
#include "frontends/api/parts.hpp"
#include "ghosts/ghost_line.hpp"
#include "host/output_guard.hpp"
#include "media/frame_trace.hpp"
#include "media/png.hpp"
#include "roms/patches/patch_files.hpp"
#include "roms/readers/archive_reader.hpp"

namespace waka {
inline namespace v1 {
namespace {

using api::refuse;
using api::with_public_errors;

static_assert(Emulator::kWidth == board::Picture::kWidth && Emulator::kHeight == board::Picture::kHeight);
static_assert(Emulator::kSampleRate == board::kSampleRate);
static_assert(Emulator::kSamplesPerFrame == board::kSamplesPerFrame);

void check_file(const Emulator::File& file, std::string_view what, std::string_view remedy) {
    if (file.path.empty()) refuse("Emulator", fmt::format("the path of {} is empty", what), remedy);
    if (file.contents) roms::check_rom_file_size(file.path, file.contents->size());
}

automation::Driver power_on(const Emulator::File& roms, std::span<const Emulator::File> patches,
                            const Emulator::Options& options) {
    check_file(roms, "the ROMs", "Give a path, or \"builtin\".");
    replay::Script heading;
    for (const Emulator::File& patch : patches) {
        check_file(patch, "a patch", "Give a path, or a name for its contents.");
        patch.contents ? roms::add_patches(heading.patches, patch.path, *patch.contents)
                       : roms::add_patches(heading.patches, patch.path);
    }
    const bool is_mame = options.timing == Emulator::Timing::Mame;
    const replay::LaunchOptions flags{.roms = roms.path.string(),
                                      .set = options.set,
                                      .folders = roms::default_folders(),
                                      .timing = is_mame ? board::Timing::Mame : board::Timing::Board,
                                      .dsw = options.dsw,
                                      .dips = options.dips,
                                      .contents = roms.contents};
    return automation::power_on(flags, std::move(heading),
                                {.picture = options.picture, .sound = options.sound});
}

void check_frames(i64 frames, std::string_view place) {
    if (frames >= 0 && static_cast<u64>(frames) <= replay::kMaxFrames) return;
    refuse(place, fmt::format("cannot run {} frames", frames),
           fmt::format("Give a number from 0 to {}.", replay::kMaxFrames));
}

const board::Picture& picture_of(automation::Driver& driver, std::string_view place) {
    if (!driver.machine().outputs().picture)
        refuse(place, "the picture is off", "Set Options::picture to true, or in Python give picture=True.");
    return driver.picture();
}

}  // namespace

std::string_view version() noexcept { return WAKA_VERSION; }

Emulator::Emulator(Parts&& parts) : parts_(std::make_unique<Parts>(std::move(parts))) {}
Emulator::Emulator(const Path& roms) : Emulator(roms, Options{}) {}
Emulator::Emulator(const Path& roms, const Options& options) : Emulator(load({roms}, {}, options)) {}

Emulator Emulator::load(const File& roms, std::span<const File> patches, const Options& options) {
    return Emulator(Parts{with_public_errors([&] { return power_on(roms, patches, options); })});
}

Emulator::Emulator(const Emulator& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
Emulator& Emulator::operator=(const Emulator& other) { return *this = Emulator(other); }
Emulator::Emulator(Emulator&& other) noexcept = default;
Emulator::~Emulator() = default;

Emulator& Emulator::operator=(Emulator&& other) noexcept {
    if (parts_ && other.parts_) {
        *parts_ = std::move(*other.parts_);  // in place, so that a view from `ram` lasts
    } else {
        parts_ = std::move(other.parts_);
    }
    return *this;
}

std::string Emulator::set_name() const { return parts_->driver.program().set.name; }
std::vector<std::string> Emulator::warnings() const { return parts_->driver.warnings(); }

i64 Emulator::run(i64 frames, Inputs inputs) {
    check_frames(frames, "Emulator::run");
    if (frames == 0) return 0;
    automation::Driver& driver = parts_->driver;
    driver.hold(static_cast<board::Buttons>(inputs));
    i64 resets = 0;
    for (i64 left = frames; left > 0; --left)
        resets += (left == 1 ? driver.run_frame() : driver.skip_frame()) ? 1 : 0;
    return resets;
}

i64 Emulator::frame() const { return static_cast<i64>(parts_->driver.state().frame); }
u8 Emulator::peek(u16 address) const { return parts_->driver.machine().peek(address); }
ByteView Emulator::ram() const { return parts_->driver.state().ram; }
void Emulator::poke(u16 address, u8 value) { parts_->driver.poke(address, value); }

Bytes Emulator::picture() const {
    constexpr std::size_t kSize = kWidth * kHeight * 3;
    Bytes rgb(kSize);
    picture_of(parts_->driver, "Emulator::picture").to_rgb(std::span<u8, kSize>(rgb));
    return rgb;
}

std::vector<i16> Emulator::sound() const {
    if (!parts_->driver.machine().outputs().sound)
        refuse("Emulator::sound", "the sound is off",
               "Set Options::sound to true, or in Python give sound=True.");
    const auto samples = parts_->driver.machine().samples();
    return {samples.begin(), samples.end()};
}

Bytes Emulator::save_state() const { return parts_->driver.save_state(); }

void Emulator::load_state(ByteView state) {
    with_public_errors([&] { parts_->driver.load_state(state, "Emulator::load_state"); });
}

Bytes Emulator::screenshot() const {
    automation::Driver& driver = parts_->driver;
    return with_public_errors([&] {
        return media::encode_png(driver.machine().outputs().picture
                                     ? media::to_image(driver.picture())
                                     : media::to_image(driver.copy_with({.picture = true}).picture()));
    });
}

void Emulator::save_screenshot(const Path& path) const {
    with_public_errors([&] {
        check_kind(path, FileKind::Picture);
        write_file(path, screenshot(), FileKind::Picture);
    });
}

std::string Emulator::trace() const {
    const u32 picture = media::checksum_of(picture_of(parts_->driver, "Emulator::trace"));
    const board::State& state = parts_->driver.state();
    return media::FrameTrace{state.shown_frame(), crc32_of(state.dump_ram()), picture}.line();
}

void Emulator::start_game(int level) {
    with_public_errors([&] { parts_->driver.start_game(level, "Emulator::start_game"); });
}

std::string Emulator::save_recording(const Path& path) const {
    return with_public_errors([&] { return automation::save_recording(parts_->driver, path); });
}

Bytes Emulator::pack() const { return automation::pack(parts_->driver); }

Emulator Emulator::unpack(ByteView packed) {
    return Emulator(
        Parts{with_public_errors([&] { return automation::unpack(packed, "Emulator::unpack"); })});
}

void Emulator::add_symbols(const Path& file) {
    with_public_errors([&] { parts_->driver.add_symbols(file); });
}

std::map<std::string, i64> Emulator::symbols() const {
    std::map<std::string, i64> values;
    for (const auto& [name, symbol] : parts_->driver.program().symbols.by_name())
        values.emplace(name, symbol.value);
    return values;
}

std::optional<i64> Emulator::evaluate(std::string_view expression) const {
    return with_public_errors(
        [&] { return automation::evaluate(parts_->driver, expression, "Emulator::evaluate"); });
}

u16 Emulator::address_of(std::string_view place) const {
    return with_public_errors(
        [&] { return automation::address_of(parts_->driver, place, "Emulator::address_of"); });
}

void Emulator::watch_ghosts() { parts_->driver.watch_ghosts(); }

std::string Emulator::ghosts() const {
    std::string line = with_public_errors(
        [&] { return ghosts::ghost_line(automation::watched_ghosts(parts_->driver, "Emulator::ghosts")); });
    line.pop_back();
    return line;
}

void Emulator::arrange(std::string_view line) {
    constexpr std::string_view kPlace = "Emulator::arrange";
    const std::vector<std::string_view> words = split_words(line);
    if (words.empty()) refuse(kPlace, "the line is empty", "Write it as in `place blinky 21,8 down`.");
    with_public_errors([&] { parts_->driver.arrange(ghosts::parse_arrangement(words, kPlace), kPlace); });
}

Emulator::Registers Emulator::registers() const { return automation::values_of(parts_->driver.state().cpu); }

void Emulator::set_registers(const Registers& values) {
    automation::Driver& driver = parts_->driver;
    with_public_errors([&] {
        driver.set_registers(automation::with_values(driver.state().cpu, values, "Emulator::set_registers"));
    });
}

i64 Emulator::step() {
    const board::Step& step = parts_->driver.step();
    return static_cast<i64>(step.end - step.start);
}

bool Emulator::run_to(u16 address, i64 frames, Inputs inputs) {
    check_frames(frames, "Emulator::run_to");
    if (frames == 0) return false;
    parts_->driver.hold(static_cast<board::Buttons>(inputs));
    return parts_->driver.run_to(address, frames);
}

Emulator::Return Emulator::call(u16 address, const Registers& given) {
    const automation::Return result = with_public_errors(
        [&] { return automation::call(parts_->driver, address, given, "Emulator::call"); });
    return {static_cast<i64>(result.cycles), automation::values_of(result.cpu)};
}

}  // namespace v1
}  // namespace waka
