#include "roms/mister/mra.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/xml.hpp"
#include "roms/readers/lookup.hpp"

namespace waka::roms {
namespace {

constexpr std::string_view kMendMra = "Mend that line.";

/// On one line.
std::string text_in(const XmlElement& parent, std::string_view name) {
    const auto child = std::ranges::find(parent.children, name, &XmlElement::name);
    if (child == parent.children.end()) return "";
    std::string text = child->text;
    std::ranges::replace(text, '\n', ' ');
    return printable_name(trim(text));
}

/// On MiSTer the MRA lies up to three folders below the one that holds `games/mame`.
std::vector<Path> places_of_archives(const Path& mra, std::span<const Path> folders) {
    constexpr int kLevels = 4;
    std::vector<Path> places{folder_around(mra)};
    places.insert(places.end(), folders.begin(), folders.end());
    Path above = places.front();
    for (int level = 0; level < kLevels; ++level, above /= "..") {
        for (const char* place : {"mame", "hbmame", "games/mame", "games/hbmame"}) {
            if (is_folder(above / place)) places.push_back(above / place);
        }
    }
    return places;
}

class RomBuilder {
public:
    RomBuilder(Path path, std::span<const Path> folders)
        : path_(std::move(path)), places_(places_of_archives(path_, folders)) {}

    /// Leaves the bytes, files and warnings in the result.
    Mra build(const XmlElement& rom) {
        Mra built;
        for (const XmlElement& step : rom.children) {
            if (step.name == "interleave" || !step.attribute("map").empty()) {
                refuse(step, "interleaves its parts, as for a board with a wider bus than Pac-Man's",
                       "Check that it is for MiSTer's Pac-Man core.");
            }
            if (step.name == "part") append(step, rom, built);
            if (step.name == "patch") patch(step, built.rom);
        }
        return built;
    }

    /// Two hex digits to a byte, with or without spaces or commas between them.
    [[nodiscard]] Bytes bytes_in(const XmlElement& element, std::string text) const {
        std::ranges::replace_if(
            text, [](char c) { return c == ',' || c == '\n'; }, ' ');
        Bytes bytes;
        for (const std::string_view word : split_words(text)) {
            for (std::size_t at = 0; at < word.size(); at += 2) {
                const auto byte = parse_digits(word.substr(at, 2), 16);
                if (!byte || (word.size() > 1 && word.size() % 2 != 0))
                    refuse(element, quote(word) + " is not bytes in hex", kMendMra);
                bytes.push_back(static_cast<u8>(*byte));
            }
        }
        return bytes;
    }

    /// Spelled as in C.
    [[nodiscard]] u64 number(const XmlElement& element, std::string_view name, u64 absent = 0) const {
        const std::string text = lower_case(element.attribute(name));
        if (text.empty()) return absent;
        const auto value =
            text.starts_with("0x") ? parse_hex(text) : parse_digits(text, text[0] == '0' ? 8 : 10);
        if (!value) refuse(element, fmt::format("its {}, {}, is not a number", name, quote(text)), kMendMra);
        return *value;
    }

private:
    [[noreturn]] void refuse(const XmlElement& element, std::string_view cause,
                             std::string_view remedy) const {
        throw UserError(place_of(path_.string(), element.line), cause, remedy);
    }

    void append(const XmlElement& part, const XmlElement& rom, Mra& built) {
        Bytes bytes = bytes_in(part, part.attribute("name").empty() ? part.text : "");
        if (!part.attribute("name").empty() || (bytes.empty() && !part.attribute("crc").empty())) {
            const DumpFile& file = file_for(part, rom, built.warnings);
            if (std::ranges::find(built.files, file.path) == built.files.end())
                built.files.push_back(file.path);
            const u64 offset = number(part, "offset"), length = number(part, "length");
            if (offset > file.size) refuse(part, "starts past the end of " + file.name, kMendMra);
            const ByteView rest = ByteView(file.contents).subspan(offset);
            const ByteView used = length == 0 || length > rest.size() ? rest : rest.first(length);
            bytes.assign(used.begin(), used.end());
        }
        for (u64 left = bytes.empty() ? 0 : number(part, "repeat", 1); left > 0; --left) {
            if (built.rom.size() + bytes.size() > kMaxMisterRomSize) {
                refuse(part,
                       fmt::format("makes the ROM larger than the limit of {} KiB", kMaxMisterRomSize / kKiB),
                       "Check that it is for MiSTer's Pac-Man core.");
            }
            built.rom.insert(built.rom.end(), bytes.begin(), bytes.end());
        }
    }

    void patch(const XmlElement& element, Bytes& rom) const {
        const Bytes bytes = bytes_in(element, element.text);
        u64 at = number(element, "offset");
        if (at > rom.size() || bytes.size() > rom.size() - at)
            refuse(element, "patches bytes that the parts before it do not have", kMendMra);
        const bool flips = lower_case(element.attribute("operation")) == "xor";
        for (const u8 byte : bytes) {
            rom[at] = flips ? rom[at] ^ byte : byte;
            ++at;
        }
    }

    /// `names` is as in `puckman.zip|/hbmame/pacman.zip`. Only the last part of each counts.
    const std::vector<const Dump*>& archives_named(std::string_view names, const XmlElement& part) {
        const auto [known, fresh] = lists_.try_emplace(std::string(names));
        if (!fresh) return known->second;
        for (const std::string_view name : split(names, '|')) {
            const std::string_view file = trim(name.substr(name.rfind('/') + 1));
            const std::string_view stem = file.substr(0, file.rfind('.'));
            if (stem.empty() || stem.starts_with('.') || stem.find_first_of("\\:") != std::string_view::npos)
                continue;
            for (const Path& path : paths_named(stem, places_)) {
                if (!archives_.contains(path)) open(path, part);
                if (const auto& dump = archives_.at(path)) known->second.push_back(&*dump);
            }
        }
        return known->second;
    }

    /// One that cannot be read is worth a word only if a part is then missing.
    void open(const Path& path, const XmlElement& part) {
        if (archives_.size() == kMaxMraArchives) {
            refuse(part, fmt::format("leads to more than the limit of {} archives", kMaxMraArchives),
                   "Name only those that hold its parts.");
        }
        std::optional<Dump>& dump = archives_[path];
        try {
            dump = read_dump(path, Wanted::Any);
        } catch (const UserError& error) {
            unreadable_ = error;
        }
    }

    /// By its CRC, or else its name, or else its name in any folder.
    const DumpFile& file_for(const XmlElement& part, const XmlElement& rom,
                             std::vector<std::string>& warnings) {
        const std::string_view own = part.attribute("zip"), crc_text = part.attribute("crc");
        const std::string_view names = own.empty() ? rom.attribute("zip") : own;
        const std::string name = lower_case(part.attribute("name"));
        const std::optional<u64> crc = parse_hex(crc_text);
        const std::vector<const Dump*>& archives = archives_named(names, part);
        const auto first_that = [&](auto test) -> const DumpFile* {
            for (const Dump* dump : archives) {
                for (const DumpFile& file : dump->files()) {
                    if (!file.contents.empty() && test(file)) return &file;
                }
            }
            return nullptr;
        };
        if (const DumpFile* same = first_that([&](const DumpFile& file) { return file.crc == crc; }))
            return *same;
        const DumpFile* named =
            first_that([&](const DumpFile& file) { return lower_case(file.name) == name; });
        // With a CRC to go by, a namesake in another folder is some other game's chip.
        if (named == nullptr && !crc)
            named = first_that([&](const DumpFile& file) { return file.base_name() == name; });
        if (named == nullptr) {
            if (unreadable_) throw UserError(*unreadable_);
            const std::string what = name.empty() ? "the part with CRC " + quote(crc_text) : quote(name);
            refuse(
                part,
                archives.empty() ? fmt::format("needs {} from {}, which was not found", what, quote(names))
                                 : fmt::format("needs {}, which is not in {}", what, quote(names)),
                "Put an archive of that name that has it beside the MRA file, or in a folder of WAKA_ROMS.");
        }
        if (crc) {
            const std::string warning =
                fmt::format("{} has the CRC-32 {:08x}, but {} asks for {:08x}.", named->name, named->crc,
                            printable_name(path_.string()), *crc);
            if (std::ranges::find(warnings, warning) == warnings.end()) warnings.push_back(warning);
        }
        return *named;
    }

    Path path_;
    std::vector<Path> places_;
    std::map<Path, std::optional<Dump>> archives_;
    std::map<std::string, std::vector<const Dump*>> lists_;
    std::optional<UserError> unreadable_;
};

void check_core(const Path& path, const XmlElement& root) {
    if (root.name != "misterromdescription") {
        throw UserError(path.string(), "is XML, but not an MRA file",
                        "Its outermost element must be <misterromdescription>.");
    }
    const std::string core = lower_case(text_in(root, "rbf"));
    std::string_view bare = std::string_view(core).substr(core.rfind('/') + 1);
    if (constexpr std::string_view kPrefix = "arcade-"; bare.starts_with(kPrefix))
        bare.remove_prefix(kPrefix.size());
    if (bare.empty() || bare.starts_with("pacman") || bare.starts_with("mspacman")) return;
    throw UserError(path.string(),
                    fmt::format("is for MiSTer's core {}, whose board waka does not emulate", quote(core)),
                    "waka reads those for the core `pacman`.");
}

/// Several are alternatives, for merged and split archives.
Mra first_that_builds(const Path& path, const XmlElement& root, RomBuilder& builder) {
    std::optional<UserError> first_error;
    std::optional<Mra> doubtful;
    for (const XmlElement& rom : root.children) {
        if (rom.name != "rom" || rom.children.empty() || builder.number(rom, "index") != 0) continue;
        try {
            Mra mra = builder.build(rom);
            if (mra.warnings.empty()) return mra;
            if (!doubtful) doubtful = std::move(mra);
        } catch (const UserError& error) {
            if (!first_error) first_error = error;
        }
    }
    if (doubtful) return *doubtful;
    throw first_error.value_or(UserError(path.string(), "has no <rom index=\"0\"> with parts",
                                         "Check that this is the file you meant."));
}

}  // namespace

Mra read_mra(const Path& path, ByteView contents, std::span<const Path> folders) {
    constexpr std::size_t kDswPort = 2;  // after IN0 and IN1
    const XmlElement root = parse_xml(contents, path.string());
    check_core(path, root);
    RomBuilder builder(path, folders);
    Mra mra = first_that_builds(path, root, builder);
    mra.title = text_in(root, "name");
    for (const XmlElement& child : root.children) {
        if (child.name == "rom" && builder.number(child, "index") == 1) {
            if (const Bytes bytes = builder.build(child).rom; !bytes.empty()) mra.variant = bytes.back();
        } else if (child.name == "switches") {
            const Bytes ports = builder.bytes_in(child, std::string(child.attribute("default")));
            if (ports.size() > kDswPort) mra.dsw = ports[kDswPort];
        }
    }
    return mra;
}

}  // namespace waka::roms
