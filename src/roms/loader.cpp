#include "roms/loader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "roms/catalog/other_boards.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/identify/flat_image.hpp"
#include "roms/identify/matching.hpp"
#include "roms/readers/archive_reader.hpp"
#include "roms/readers/folder_reader.hpp"
#include "roms/readers/lookup.hpp"

namespace waka::roms {
namespace {

bool can_run(const Inventory& inventory) {
    return !inventory.sets.empty() && inventory.sets.front().lacking().empty();
}

bool found_nothing(const Inventory& inventory) {
    const auto absent = [](const FoundChip& found) { return found.file.empty(); };
    return inventory.sets.empty() || std::ranges::all_of(inventory.sets.front().chips, absent);
}

/// For searches, in which one unreadable archive must not hide the others.
Inventory or_nothing(auto search) {
    try {
        return search();
    } catch (const UserError&) {
        return {};
    }
}

/// Follows one request from a name or path to the sets that are there.
class Loader {
public:
    Loader(std::string_view set, std::span<const Path> folders)
        : only_(set.empty() ? nullptr : &set_named(set == kBuiltinName ? "pacman" : set)),
          rest_from_builtin_(set == kBuiltinName),
          folders_(folders) {}

    [[nodiscard]] Inventory of_path(const Path& path) const {
        return is_folder(path) ? of_folder(path) : of_file(path, read_rom_file(path));
    }

    [[nodiscard]] Inventory of_file(const Path& path, ByteView contents) const {
        if (!is_archive(path, contents)) return of_image(path, contents);
        const Dump dump = read_archive(path, contents);
        Inventory inventory = of_dump(dump);
        if (!found_nothing(inventory)) return inventory;
        for (const DumpFile& file : dump.files()) {
            if (!has_archive_name(file.name)) continue;
            throw UserError(path.string(),
                            fmt::format("holds another archive, {}, and no chips", quote(file.name)),
                            "Nested archives are not opened. Unpack the outer one, and give the inner one.");
        }
        return unless_empty(std::move(inventory), dump);
    }

    [[nodiscard]] Inventory of_name(const std::string& name) const {
        const std::vector<Path> paths = paths_named(name, folders_);
        for (const Path& path : paths) {
            Inventory inventory = or_nothing([&] { return of_path(path); });
            if (can_run(inventory)) return inventory;
        }
        if (!paths.empty()) return of_path(paths.front());
        if (const KnownSet* set = find_set(name)) {
            Inventory inventory = Loader(only_ != nullptr ? only_->name : set->name, folders_).elsewhere();
            if (can_run(inventory)) return inventory;
        }
        refuse_name(name);
    }

    /// One inventory for each archive or folder in `folder`, and one for its loose files.
    [[nodiscard]] std::vector<Inventory> of_games_in(const Path& folder) const {
        std::vector<Inventory> inventories{
            or_nothing([&] { return of_dump(read_folder(folder, Subfolders::Skip)); })};
        for (const Path& path : possible_games_in(folder)) {
            // Another look-up folder gets its own turn.
            if (std::ranges::find(folders_, path) != folders_.end()) continue;
            Inventory inventory = or_nothing([&] { return of_path(path); });
            if (can_run(inventory)) inventories.push_back(std::move(inventory));
        }
        return inventories;
    }

private:
    [[nodiscard]] Inventory of_dump(const Dump& dump) const {
        Inventory inventory = recognise(dump, only_, folders_);
        if (can_run(inventory)) return inventory;
        const auto is_image = [](const DumpFile& file) { return is_whole_image(file.contents); };
        const auto image = std::ranges::find_if(dump.files(), is_image);
        if (found_nothing(inventory) && inventory.unused.size() == 1 && image != dump.files().end()) {
            return of_image(image->path, image->contents);
        }
        if (only_ != nullptr) {
            // What is there instead may be what the user wanted to know.
            for (RomSet& other : recognise(dump, nullptr, folders_).sets) {
                if (other.known_set != only_ && other.lacking().empty())
                    inventory.sets.push_back(std::move(other));
            }
        }
        return inventory;
    }

    [[nodiscard]] Inventory of_folder(const Path& folder) const {
        const Dump dump = read_folder(folder);
        Inventory loose = of_dump(dump);
        if (can_run(loose)) return loose;
        std::vector<Path> archives = possible_games_in(folder);
        std::erase_if(archives, is_folder);
        if (archives.size() == 1 && found_nothing(loose)) return of_path(archives.front());

        Inventory all;
        for (const Path& archive : archives) {
            Inventory inventory = or_nothing([&] { return of_path(archive); });
            if (!can_run(inventory)) continue;
            if (all.sets.size() >= kMaxSetsInDump) inventory.sets.resize(1);
            std::ranges::move(inventory.sets, std::back_inserter(all.sets));
        }
        std::ranges::stable_partition(all.sets, [&](const RomSet& set) {
            return only_ ? stem_of(set.source) == only_->name : set.known_set->parent.empty();
        });
        std::ranges::stable_partition(all.sets, [](const RomSet& set) { return set.lacking().empty(); });
        return can_run(all) ? all : unless_empty(std::move(loose), dump);
    }

    [[nodiscard]] Inventory of_image(const Path& path, ByteView contents) const {
        const bool whole = is_whole_image(contents);
        const KnownSet& known_set = only_ != nullptr ? *only_
                                    : whole          ? known_set_of_image(path, contents)
                                                     : set_named("pacman");
        std::vector<FoundChip> chips = split_image(path, contents, known_set);
        if (!whole && only_ == nullptr) {
            throw UserError(path.string(), "is not an archive, and as a program it has no graphics or PROMs",
                            "Name the set that has them: `--set builtin`, or `--set pacman` if you have it.");
        }
        const auto lacks = [](const FoundChip& found) {
            return found.contents.empty() && found.chip->role != Role::Timing;
        };
        if (std::ranges::any_of(chips, lacks)) {
            const RomSet donor = donor_beside(path, chips);
            for (std::size_t i = 0; i < chips.size(); ++i) {
                if (chips[i].contents.empty()) chips[i] = donor.chips[i];
            }
        }
        return {{assemble(known_set, std::move(chips), path.string())}};
    }

    /// The set that completes a flat image: loose chips beside it, or else wherever its name leads.
    [[nodiscard]] RomSet donor_beside(const Path& image, const std::vector<FoundChip>& chips) const {
        if (rest_from_builtin_) return builtin_set(std::nullopt);
        const auto completes = [&](const Inventory& inventory) {
            return !inventory.sets.empty() &&
                   std::ranges::all_of(inventory.sets.front().lacking(), [&](const FoundChip* gap) {
                       return !chips[gap - inventory.sets.front().chips.data()].contents.empty();
                   });
        };
        std::vector<Path> places{folder_around(image)};
        Inventory inventory = or_nothing(
            [&] { return recognise(read_folder(places.front(), Subfolders::Skip), only_, folders_); });
        places.insert(places.end(), folders_.begin(), folders_.end());
        for (const Path& path : paths_named(only_->name, places)) {
            if (completes(inventory)) break;
            inventory = or_nothing([&] { return recognise(read_dump(path), only_, folders_); });
        }
        if (!completes(inventory)) inventory = elsewhere();
        if (completes(inventory)) return std::move(inventory.sets.front());
        throw UserError(
            image.string(),
            fmt::format("needs the other chips of {}, which are not beside it{}", only_->name, where_else()),
            fmt::format("Put {}.zip in one of those places, or use `--set builtin`.", only_->name));
    }

    /// A set that has no file of its own name: merged into its parent's, loose, or known by its contents.
    [[nodiscard]] Inventory elsewhere() const {
        for (const Path& path :
             only_->parent.empty() ? std::vector<Path>() : paths_named(only_->parent, folders_)) {
            Inventory inventory = or_nothing([&] { return recognise(read_dump(path), only_, folders_); });
            if (can_run(inventory) && !inventory.guessed) return inventory;
        }
        for (const Path& folder : folders_) {
            std::vector<Inventory> inventories = of_games_in(folder);
            if (can_run(inventories.front()) && !inventories.front().guessed)
                return std::move(inventories.front());
            for (Inventory& inventory : inventories) {
                if (can_run(inventory) && inventory.sets.front().name == only_->name &&
                    inventory.sets.front().program_is_exact()) {
                    return std::move(inventory);
                }
            }
        }
        return {};
    }

    [[nodiscard]] std::string where_else() const {
        std::string text;
        for (const Path& folder : folders_) text += " or in " + folder.string();
        return text;
    }

    [[noreturn]] void refuse_name(const std::string& name) const {
        if (const OtherBoard* board = find_other_board(name)) throw not_emulated(name, *board);
        const std::string cause = "was not found here" + where_else();
        if (name.find('.') != std::string::npos) throw UserError(name, cause, "Check the name of the file.");
        throw SetNotFound(
            name, cause,
            (find_set(name) != nullptr ? "" : nearest_set_hint(name)) +
                "waka comes with no ROM but `builtin`: give the path of your own dump, or add its "
                "folder to WAKA_ROMS.");
    }

    static Inventory unless_empty(Inventory inventory, const Dump& dump) {
        if (!inventory.sets.empty()) return inventory;
        const std::size_t count = dump.files().size();
        throw UserError(
            dump.source().string(),
            count == 0 ? "holds no files"
                       : fmt::format("holds no program or graphics chip that waka knows in its {} file{}",
                                     count, count == 1 ? "" : "s"),
            "For a hack or homebrew, name each file for its socket: game.6e, 6f, 6h, 6j, 5e, 5f, 7f, 4a, "
            "1m.");
    }

    const KnownSet* only_;
    bool rest_from_builtin_;
    std::span<const Path> folders_;
};

}  // namespace

Inventory inventory_of(const Request& request) {
    const std::string set = lower_case(request.set);
    if (const OtherBoard* board = find_other_board(set)) throw not_emulated("--set", *board);
    const Loader loader(set, request.folders);
    const std::string roms = !request.roms.empty() ? request.roms
                             : !set.empty()        ? set
                                                   : std::string(kBuiltinName);
    if (roms == kBuiltinName) {
        if (set.empty() || set == kBuiltinName || set == "pacman")
            return {{builtin_set(request.program_crc)}};
        throw UserError("--set", fmt::format("asks for {}, but ROMS is the built-in game", set),
                        "Leave one of them out.");
    }
    std::error_code error;
    const bool is_path = roms == "-" || Path(roms).has_parent_path() || std::filesystem::exists(roms, error);
    return is_path && !request.roms.empty() ? loader.of_path(roms) : loader.of_name(roms);
}

Inventory inventory_of(const Request& request, ByteView contents) {
    return Loader(lower_case(request.set), request.folders).of_file(request.roms, contents);
}

std::vector<Game> find_games(const std::vector<Path>& folders) {
    std::vector<Game> games;
    std::vector<board::RomImage> seen;
    for (const Path& folder : folders) {
        for (const Inventory& found : Loader("", folders).of_games_in(folder)) {
            for (const RomSet& set : found.sets) {
                if (!set.lacking().empty() || std::ranges::find(seen, set.image) != seen.end()) continue;
                const auto same_request = [&](const Game& game) {
                    return game.name == set.name && game.path == set.source;
                };
                if (set.family == Family::BuiltIn || std::ranges::any_of(games, same_request)) continue;
                seen.push_back(set.image);
                games.push_back({set.name, set.title, set.source});
            }
        }
    }
    std::ranges::stable_sort(games, {}, &Game::title);
    return games;
}

}  // namespace waka::roms
