#include "roms/loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "roms/catalog/other_boards.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/identify/flat_image.hpp"
#include "roms/identify/matching.hpp"
#include "roms/mister/mister.hpp"
#include "roms/patches/patch_files.hpp"
#include "roms/probe.hpp"
#include "roms/readers/archive_reader.hpp"
#include "roms/readers/folder_memory.hpp"
#include "roms/readers/folder_reader.hpp"
#include "roms/readers/intel_hex.hpp"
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
        : set_(set),
          only_(set == kBuiltinName ? &default_set() : find_set(set)),
          hack_(only_ == nullptr ? as_hack_name(set) : ""),
          folders_(folders) {}

    [[nodiscard]] Inventory of_path(const Path& path) const {
        return is_folder(path) ? of_folder(path) : of_file(path, read_rom_file(path));
    }

    [[nodiscard]] Inventory of_file(const Path& path, ByteView contents) const {
        refuse_patch_as_roms(path, contents);
        if (!is_archive(path, contents)) return of_single_file(path, contents);
        const Dump dump = read_archive(path, contents);
        Inventory inventory = with_loans(of_dump(dump), dump);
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
            Inventory inventory = search(path);
            if (can_run(inventory)) return inventory;
        }
        if (!paths.empty()) return of_path(paths.front());
        if (!hack_.empty()) throw unknown_set(set_);
        if (const KnownSet* set = find_set(name)) {
            Inventory inventory = Loader(only_ != nullptr ? only_->name : set->name, folders_).elsewhere();
            if (can_run(inventory)) return inventory;
        }
        refuse_name(name);
    }

    /// One inventory for each archive or folder in `folder`, and one for its loose files.
    [[nodiscard]] std::vector<Inventory> of_games_in(const Path& folder) const {
        std::vector<Inventory> inventories{or_nothing([&] { return of_dump(read_loose_files(folder)); })};
        for (const Path& path : possible_games_in(folder)) {
            // Another look-up folder gets its own turn.
            if (std::ranges::find(folders_, path) != folders_.end()) continue;
            Inventory inventory = search(path);
            if (can_run(inventory)) inventories.push_back(std::move(inventory));
        }
        return inventories;
    }

private:
    /// One of several places to try, which must hold the set without the help of another copy.
    [[nodiscard]] Inventory search(const Path& path) const {
        Loader searcher = *this;
        searcher.borrows_ = false;
        return or_nothing([&] { return searcher.of_path(path); });
    }

    [[nodiscard]] Inventory sets_in(const Dump& dump, const KnownSet* only, const Extras& extras) const {
        Inventory inventory = recognise(dump, only, folders_, extras);
        if (const DumpFile* patch = first_patch_in(dump)) {
            const std::string warning =
                fmt::format("{} holds a patch, {}, which is applied only if you give it to --patch.",
                            printable_name(dump.source().string()), quote(patch->name));
            for (RomSet& set : inventory.sets) set.warnings.push_back(warning);
        }
        return inventory;
    }

    [[nodiscard]] Inventory of_dump(const Dump& dump) const {
        std::optional<RomSet> builtin;
        if (set_ == kBuiltinName) builtin = builtin_set(std::nullopt);
        Inventory inventory = sets_in(dump, only_, {hack_, builtin ? &*builtin : nullptr});
        if (can_run(inventory) || !hack_.empty()) return inventory;
        const auto is_image = [&](const DumpFile& file) {
            return is_whole_image(file.contents) ||
                   (only_ != nullptr && file.contents.size() == board::kBankHalf);
        };
        const auto image = std::ranges::find_if(dump.files(), is_image);
        if (found_nothing(inventory) && inventory.unused.size() == 1 && image != dump.files().end() &&
            (borrows_ || is_whole_image(image->contents))) {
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

    /// Homebrew and hacks are passed round without the chips that they share with the set that `--set` names.
    [[nodiscard]] Inventory with_loans(Inventory inventory, const Dump& dump) const {
        if (!borrows_ || set_.empty() || set_ == kBuiltinName || found_nothing(inventory)) return inventory;
        // For a hack in a subfolder, that is the set that it is laid out as.
        const KnownSet* base = inventory.sets.front().known_set;
        const auto is_absent = [](const FoundChip& found) {
            return found.file.empty() && found.chip->role != Role::Timing;
        };
        const auto is_another_game = [&](const RomSet& set) {
            return set.known_set != base && set.lacking().empty() && set.program_is_exact();
        };
        if (std::ranges::none_of(inventory.sets.front().chips, is_absent) ||
            std::ranges::any_of(inventory.sets, is_another_game)) {
            return inventory;
        }
        const Inventory lender = Loader(base->name, folders_).named_set_near(dump.source(), can_run);
        return can_run(lender) ? sets_in(dump, base, {hack_, &lender.sets.front()}) : inventory;
    }

    [[nodiscard]] Inventory of_folder(const Path& folder) const {
        const Dump dump = read_folder(folder);
        Inventory loose = of_dump(dump);
        if (can_run(loose)) return with_loans(std::move(loose), dump);
        std::vector<Path> archives = possible_games_in(folder);
        std::erase_if(archives, is_folder);
        if (archives.size() == 1 && found_nothing(loose)) return of_path(archives.front());

        Inventory all;
        for (const Path& archive : archives) {
            Inventory inventory = search(archive);
            if (!can_run(inventory)) continue;
            if (all.sets.size() >= kMaxSetsInDump) inventory.sets.resize(1);
            std::ranges::move(inventory.sets, std::back_inserter(all.sets));
        }
        std::ranges::stable_partition(all.sets, [&](const RomSet& set) {
            return only_ ? stem_of(set.source) == only_->name : set.known_set->parent.empty();
        });
        std::ranges::stable_partition(all.sets, [](const RomSet& set) { return set.lacking().empty(); });
        return can_run(all) ? all : unless_empty(with_loans(std::move(loose), dump), dump);
    }

    [[nodiscard]] Inventory of_single_file(const Path& path, ByteView contents) const {
        if (!hack_.empty()) throw unknown_set(set_);
        if (is_mra(path, contents)) return {{set_from_mra(path, contents, only_, folders_)}};
        if (!is_intel_hex(contents)) {
            return is_mister_rom(contents) ? Inventory{{set_from_mister_rom(path, contents, only_)}}
                                           : of_image(path, contents);
        }
        const Flattened flat = flatten(path, parse_intel_hex(contents, path.string()),
                                       only_ != nullptr ? *only_ : default_set());
        Inventory inventory = of_image(path, flat.contents);
        if (!flat.warning.empty()) inventory.sets.front().warnings.push_back(flat.warning);
        return inventory;
    }

    [[nodiscard]] Inventory of_image(const Path& path, ByteView contents) const {
        const bool whole = is_whole_image(contents);
        const KnownSet& known_set = only_ != nullptr ? *only_
                                    : whole          ? known_set_of_image(contents)
                                                     : default_set();
        std::vector<FoundChip> chips = split_image(path, contents, known_set);
        if (!whole && only_ == nullptr) {
            throw BareProgram(
                path.string(), "is not an archive, and as a program it has no graphics or PROMs",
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
        if (set_ == kBuiltinName) return builtin_set(std::nullopt);
        const auto completes = [&](const Inventory& inventory) {
            return !inventory.sets.empty() &&
                   std::ranges::all_of(inventory.sets.front().lacking(), [&](const FoundChip* gap) {
                       return !chips[gap - inventory.sets.front().chips.data()].contents.empty();
                   });
        };
        Inventory inventory =
            or_nothing([&] { return recognise(read_loose_files(folder_around(image)), only_, folders_); });
        if (!completes(inventory)) inventory = named_set_near(image, completes);
        if (completes(inventory)) return std::move(inventory.sets.front());
        throw UserError(
            image.string(),
            fmt::format("needs the other chips of {}, which are not beside it{}", only_->name, where_else()),
            fmt::format("Put {}.zip in one of those places, or use `--set builtin`.", only_->name));
    }

    /// The set that `--set` names, beside `source` or in a look-up folder.
    [[nodiscard]] Inventory named_set_near(const Path& source,
                                           const std::function<bool(const Inventory&)>& will_do) const {
        std::vector<Path> places{folder_around(source)};
        places.insert(places.end(), folders_.begin(), folders_.end());
        for (const Path& path : paths_named(only_->name, places)) {
            if (std::error_code error; std::filesystem::equivalent(path, source, error)) continue;
            Inventory inventory = or_nothing([&] { return recognise(read_dump(path), only_, folders_); });
            if (will_do(inventory)) return inventory;
        }
        return elsewhere();
    }

    /// A set that has no file of its own name: merged into its parent's, loose, or known by its contents.
    [[nodiscard]] Inventory elsewhere() const {
        if (memory_.is_absent(only_->name, folders_)) return {};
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
        memory_.note_absent(only_->name, folders_);
        return {};
    }

    [[nodiscard]] std::string where_else() const {
        std::string text;
        for (const Path& folder : folders_) text += " or in " + folder.string();
        for (const Path& folder : folders_) {
            const std::string limit = memory_.listing_of(folder)->limit_passed;
            if (!limit.empty()) text += "\n    " + limit;
        }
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

    [[noreturn]] void refuse_hack(const Dump& dump) const {
        const Inventory all = or_nothing([&] { return recognise(dump, nullptr, folders_); });
        std::vector<std::string_view> hacks;
        for (const RomSet& set : all.sets) {
            if (set.name != set.known_set->name && set.name != kBuiltinName) hacks.emplace_back(set.name);
        }
        throw unknown_set(set_, hacks);
    }

    [[nodiscard]] Inventory unless_empty(Inventory inventory, const Dump& dump) const {
        if (!inventory.sets.empty()) return inventory;
        if (first_patch_in(dump) != nullptr) {
            throw UserError(dump.source().string(), "holds patches, but no chips",
                            "Give the set that they were made for as ROMS, and this to --patch.");
        }
        if (!hack_.empty()) refuse_hack(dump);
        const std::size_t count = dump.files().size();
        throw UserError(
            dump.source().string(),
            count == 0 ? "holds no files"
                       : fmt::format("holds no program or graphics chip that waka knows in its {} file{}",
                                     count, count == 1 ? "" : "s"),
            "For a hack or homebrew, name each file for its socket: game.6e, 6f, 6h, 6j, 5e, 5f, 7f, 4a, "
            "1m.");
    }

    std::string set_;  // `--set`, which names either of these two
    const KnownSet* only_;
    std::string hack_;
    std::span<const Path> folders_;
    bool borrows_ = true;
    FolderMemory memory_;
};

}  // namespace

Inventory inventory_of(const Request& request) {
    const std::string set = lower_case(request.set);
    if (const OtherBoard* board = find_other_board(set)) throw not_emulated("--set", *board);
    std::error_code error;
    const bool names_probe = request.roms == kProbeName && !std::filesystem::exists(request.roms, error);
    if (names_probe ? set.empty() || set == kProbeName : set == kProbeName && request.roms.empty())
        return {{probe_set()}};
    // Any other name must be that of a subfolder of ROMS.
    const bool has_subfolders = !request.roms.empty() && request.roms != kBuiltinName;
    if (!has_subfolders && !set.empty() && set != kBuiltinName) set_named(set);
    const Loader loader(set, request.folders);
    const std::string roms = !request.roms.empty() ? request.roms
                             : !set.empty()        ? set
                                                   : std::string(kBuiltinName);
    if (roms == kBuiltinName) {
        if (set.empty() || set == kBuiltinName || set == default_set().name)
            return {{builtin_set(request.program_crc)}};
        throw UserError("--set", fmt::format("asks for {}, but ROMS is the built-in game", set),
                        "Leave one of them out.");
    }
    const bool is_path = roms == "-" || Path(roms).has_parent_path() || std::filesystem::exists(roms, error);
    return is_path && !request.roms.empty() ? loader.of_path(roms) : loader.of_name(roms);
}

Inventory inventory_of(const Request& request, ByteView contents) {
    return Loader(lower_case(request.set), request.folders).of_file(request.roms, contents);
}

std::vector<Game> find_games(const std::vector<Path>& folders) {
    const FolderMemory memory;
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
