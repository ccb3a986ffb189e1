#include "automation/bundle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/crc32.hpp"
#include "base/little_endian.hpp"
#include "expr/symbol_file.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/patches/patch_files.hpp"
#include "roms/patches/patching.hpp"

namespace waka::automation {
namespace {

constexpr std::string_view kBundleMagic = "WAKAPACK";
constexpr std::size_t kNumberSize = 4, kMostEntries = 256;

class BundleWriter {
public:
    BundleWriter() { append_little_endian(bytes_, kBundleVersion, kNumberSize); }

    void add(std::string_view key, std::string_view name, ByteView contents = {}) {
        for (const ByteView part : {bytes_of(key), bytes_of(name), contents}) {
            append_little_endian(bytes_, part.size(), kNumberSize);
            bytes_.insert(bytes_.end(), part.begin(), part.end());
        }
    }

    Bytes finish() && {
        append_little_endian(bytes_, crc32_of(bytes_), kNumberSize);
        return std::move(bytes_);
    }

private:
    Bytes bytes_{kBundleMagic.begin(), kBundleMagic.end()};
};

class BundleReader {
public:
    struct Entry {
        std::string_view key, name;
        ByteView contents;
    };

    BundleReader(ByteView bytes, std::string_view place) : rest_(bytes), place_(place) {
        if (!text_of(bytes).starts_with(kBundleMagic))
            throw UserError(place, "this is not a packed emulator", "Give what `pack` returned.");
        take(kBundleMagic.size());
        if (const u64 version = number(); version > kBundleVersion) {
            throw UserError(
                place, fmt::format("this was packed by a later waka, in version {} of the format", version),
                "Install the same release on each machine.");
        }
        while (rest_.size() > kNumberSize && entries_.size() < kMostEntries) {
            const ByteView key = take(number()), name = take(number());
            entries_.push_back({text_of(key), text_of(name), take(number())});
        }
        if (number() != crc32_of(bytes.first(bytes.size() - kNumberSize)) || !rest_.empty()) refuse();
    }

    [[nodiscard]] std::vector<Entry> all(std::string_view key) const {
        std::vector<Entry> found = entries_;
        std::erase_if(found, [&](const Entry& entry) { return entry.key != key; });
        return found;
    }

    [[nodiscard]] const Entry* find(std::string_view key, std::optional<std::string_view> name = {}) const {
        const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
            return entry.key == key && entry.name == name.value_or(entry.name);
        });
        return found == entries_.end() ? nullptr : &*found;
    }

    [[nodiscard]] const Entry& one(std::string_view key) const {
        const Entry* entry = find(key);
        if (entry == nullptr) refuse();
        return *entry;
    }

    [[noreturn]] void refuse() const {
        throw UserError(place_, "the packed emulator is damaged or cut short", "Pack or pickle it again.");
    }

private:
    ByteView take(u64 size) {
        if (size > rest_.size()) refuse();
        return std::exchange(rest_, rest_.subspan(size)).first(size);
    }
    u64 number() { return from_little_endian(take(kNumberSize)); }

    ByteView rest_;
    std::string_view place_;
    std::vector<Entry> entries_;
};

void write_program(BundleWriter& bundle, const Program& program) {
    const roms::RomSet& set = program.set.without_patches();
    bundle.add("set", set.name);
    bundle.add("sockets", set.known_set->name);
    for (const roms::FoundChip& found : set.chips) {
        if (found.state != roms::ChipState::Missing) bundle.add("chip", found.chip->name, found.contents);
    }
    for (const roms::Patch& patch : program.set.patches) bundle.add("patch", patch.name, patch.bytes);
    for (const auto& [path, text] : program.symbol_files)
        bundle.add("symbols", path.string(), bytes_of(text));
}

Program read_program(const BundleReader& bundle) {
    const roms::KnownSet& known_set = roms::set_named(bundle.one("sockets").name);
    std::vector<roms::FoundChip> chips;
    for (const roms::Chip* chip : known_set.chips()) {
        const BundleReader::Entry* entry = bundle.find("chip", chip->name);
        if (entry != nullptr && entry->contents.size() != chip->size) bundle.refuse();
        chips.push_back(entry == nullptr
                            ? roms::FoundChip{chip}
                            : roms::found_chip(*chip, entry->contents, std::string(chip->name), {}));
    }
    const std::string name(bundle.one("set").name);
    roms::RomSet set = roms::assemble(known_set, std::move(chips), name);
    if (!set.lacking().empty()) bundle.refuse();
    set.name = name;

    std::vector<roms::Patch> patches;
    for (const auto& entry : bundle.all("patch")) roms::add_patches(patches, entry.name, entry.contents);
    std::vector<Program::SymbolFile> symbol_files;
    for (const auto& entry : bundle.all("symbols")) {
        if (entry.contents.size() > 2 * expr::kLargestSymbolFile) bundle.refuse();  // UTF-16 can grow
        symbol_files.push_back({entry.name, std::string(text_of(entry.contents))});
    }
    return Program(roms::apply_patches(std::move(set), patches), {}, symbol_files);
}

}  // namespace

Bytes pack(const Driver& driver) {
    const roms::RomSet& set = driver.program().set;
    BundleWriter bundle;
    write_program(bundle, driver.program());
    if (driver.machine().outputs().picture) bundle.add("on", "picture");
    if (driver.machine().outputs().sound) bundle.add("on", "sound");
    if (driver.ghosts() != nullptr) bundle.add("on", "ghosts");
    if (driver.holds_scatter_) bundle.add("on", "scatter");
    bundle.add("state", "", driver.save_state());
    if (driver.lead_in_ && !driver.state().in_frame)
        bundle.add("before", "", replay::encode_state(driver.lead_in_->frame_start, set));
    const Recorder& recorder = driver.recorder();
    bundle.add("start", "", replay::encode_state(recorder.start().state, set, recorder.start().lead_in));
    bundle.add("inputs", "", bytes_of(recorder.text()));
    return std::move(bundle).finish();
}

Driver unpack(ByteView bytes, std::string_view place) {
    const BundleReader bundle(bytes, place);
    auto program = std::make_shared<const Program>(read_program(bundle));
    board::Machine machine(std::make_shared<const board::Roms>(program->set.image), board::Timing::Board);
    machine.set_outputs(
        {.picture = bundle.find("on", "picture") != nullptr, .sound = bundle.find("on", "sound") != nullptr});
    Driver driver(std::move(program), std::move(machine));
    driver.load_state(bundle.one("state").contents, place);
    driver.holds_scatter_ = bundle.find("on", "scatter") != nullptr;
    if (const BundleReader::Entry* before = bundle.find("before")) {
        driver.lead_in_ = replay::LeadIn{replay::decode_state(before->contents, place).state};
        if (driver.state().in_frame || driver.lead_in_->frame_start.frame + 1 != driver.state().frame)
            bundle.refuse();
        driver.redo_last_frame();
    }
    if (bundle.find("on", "ghosts") != nullptr) driver.watch_ghosts();

    const replay::SavedState start = replay::decode_state(bundle.one("start").contents, place);
    const ByteView inputs = bundle.one("inputs").contents;
    if (start.state.frame > driver.state().frame || inputs.size() > replay::kMaxScriptSize) bundle.refuse();
    driver.recorder_ = Recorder({start.state, start.lead_in});
    for (const replay::Input& input : replay::parse_script(text_of(inputs), place).inputs)
        driver.recorder_.add(input);
    return driver;
}

}  // namespace waka::automation
