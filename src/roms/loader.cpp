#include "roms/loader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "roms/readers/archive_reader.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/identify/flat_image.hpp"
#include "roms/readers/folder_reader.hpp"
#include "roms/readers/lookup.hpp"
#include "roms/identify/matching.hpp"
#include "roms/catalog/other_boards.hpp"
#include "base/text.hpp"

namespace waka::roms {
namespace {

bool can_run(const Survey& survey) { return !survey.sets.empty() && survey.sets.front().lacking().empty(); }

bool found_nothing(const Survey& survey) {
    const auto absent = [](const FoundChip& found) { return found.file.empty(); };
    return survey.sets.empty() || std::ranges::all_of(survey.sets.front().chips, absent);
}

/// For searches, in which one unreadable archive must not hide the others.
Survey or_nothing(auto search) {
    try {
        return search();
    } catch (const UserError&) {
        return {};
    }
}

/// Follows one request from a name or path to the sets that are there.
class Surveyor {
public:
    Surveyor(std::string_view set, std::span<const Path> folders)
        : only_(set.empty() ? nullptr : &set_named(set == kBuiltinName ? "pacman" : set)),
          rest_from_builtin_(set == kBuiltinName),
          folders_(folders) {}

    [[nodiscard]] Survey of_path(const Path& path) const {
        return is_folder(path) ? of_folder(path) : of_file(path, read_rom_file(path));
    }

    [[nodiscard]] Survey of_file(const Path& path, ByteView contents) const {
        if (!is_archive(path, contents)) return of_image(path, contents);
        const Dump dump = read_archive(path, contents);
        Survey survey = of_dump(dump);
        if (!found_nothing(survey)) return survey;
        for (const DumpFile& file : dump.files()) {
            if (!has_archive_name(file.name)) continue;
            throw UserError(path.string(),
                            fmt::format("holds another archive, {}, and no chips", quote(file.name)),
                            "Nested archives are not opened. Unpack the outer one, and give the inner one.");
        }
        return unless_empty(std::move(survey), dump);
    }

    [[nodiscard]] Survey of_name(const std::string& name) const {
        const std::vector<Path> paths = paths_named(name, folders_);
        for (const Path& path : paths) {
            Survey survey = or_nothing([&] { return of_path(path); });
            if (can_run(survey)) return survey;
        }
        if (!paths.empty()) return of_path(paths.front());
        if (const KnownSet* set = find_set(name)) {
            Survey survey = Surveyor(only_ != nullptr ? only_->name : set->name, folders_).elsewhere();
            if (can_run(survey)) return survey;
        }
        refuse_name(name);
    }

    /// One survey for each archive or folder in `folder`, and one for its loose files.
    [[nodiscard]] std::vector<Survey> of_games_in(const Path& folder) const {
        std::vector<Survey> surveys{
            or_nothing([&] { return of_dump(read_folder(folder, Subfolders::Skip)); })};
        for (const Path& path : possible_games_in(folder)) {
            // Another look-up folder gets its own turn.
            if (std::ranges::find(folders_, path) != folders_.end()) continue;
            Survey survey = or_nothing([&] { return of_path(path); });
            if (can_run(survey)) surveys.push_back(std::move(survey));
        }
        return surveys;
    }

private:
    [[nodiscard]] Survey of_dump(const Dump& dump) const {
        Survey survey = recognise(dump, only_, folders_);
        if (can_run(survey)) return survey;
        const auto is_image = [](const DumpFile& file) { return is_whole_image(file.contents); };
        const auto image = std::ranges::find_if(dump.files(), is_image);
        if (found_nothing(survey) && survey.unused.size() == 1 && image != dump.files().end()) {
            return of_image(image->path, image->contents);
        }
        if (only_ != nullptr) {
            // What is there instead may be what the user wanted to know.
            for (RomSet& other : recognise(dump, nullptr, folders_).sets) {
                if (other.layout != only_ && other.lacking().empty()) survey.sets.push_back(std::move(other));
            }
        }
        return survey;
    }

    [[nodiscard]] Survey of_folder(const Path& folder) const {
        const Dump dump = read_folder(folder);
        Survey loose = of_dump(dump);
        if (can_run(loose)) return loose;
        std::vector<Path> archives = possible_games_in(folder);
        std::erase_if(archives, is_folder);
        if (archives.size() == 1 && found_nothing(loose)) return of_path(archives.front());

        Survey all;
        for (const Path& archive : archives) {
            Survey survey = or_nothing([&] { return of_path(archive); });
            if (!can_run(survey)) continue;
            if (all.sets.size() >= kMaxSetsInDump) survey.sets.resize(1);
            std::ranges::move(survey.sets, std::back_inserter(all.sets));
        }
        std::ranges::stable_partition(all.sets, [&](const RomSet& set) {
            return only_ ? stem_of(set.source) == only_->name : set.layout->parent.empty();
        });
        std::ranges::stable_partition(all.sets, [](const RomSet& set) { return set.lacking().empty(); });
        return can_run(all) ? all : unless_empty(std::move(loose), dump);
    }

    [[nodiscard]] Survey of_image(const Path& path, ByteView contents) const {
        const bool whole = is_whole_image(contents);
        const KnownSet& layout = only_ != nullptr ? *only_
                                 : whole          ? layout_of_image(path, contents)
                                                  : set_named("pacman");
        std::vector<FoundChip> chips = split_image(path, contents, layout);
        if (!whole && only_ == nullptr) {
            throw UserError(path.string(), "is not an archive, and as a program it has no graphics or PROMs",
                            "Name the set that has them: `--set builtin`, or `--set pacman` if you have it.");
        }
        const auto lacks = [](const FoundChip& found) {
            return found.contents.empty() && found.chip->job != Job::Timing;
        };
        if (std::ranges::any_of(chips, lacks)) {
            const RomSet donor = donor_beside(path, chips);
            for (std::size_t i = 0; i < chips.size(); ++i) {
                if (chips[i].contents.empty()) chips[i] = donor.chips[i];
            }
        }
        return {{assemble(layout, std::move(chips), path.string())}};
    }

    /// The set that completes a flat image: loose chips beside it, or else wherever its name leads.
    [[nodiscard]] RomSet donor_beside(const Path& image, const std::vector<FoundChip>& chips) const {
        if (rest_from_builtin_) return builtin_set(std::nullopt);
        const auto completes = [&](const Survey& survey) {
            return !survey.sets.empty() &&
                   std::ranges::all_of(survey.sets.front().lacking(), [&](const FoundChip* gap) {
                       return !chips[gap - survey.sets.front().chips.data()].contents.empty();
                   });
        };
        std::vector<Path> places{folder_around(image)};
        Survey survey = or_nothing(
            [&] { return recognise(read_folder(places.front(), Subfolders::Skip), only_, folders_); });
        places.insert(places.end(), folders_.begin(), folders_.end());
        for (const Path& path : paths_named(only_->name, places)) {
            if (completes(survey)) break;
            survey = or_nothing([&] { return recognise(read_dump(path), only_, folders_); });
        }
        if (!completes(survey)) survey = elsewhere();
        if (completes(survey)) return std::move(survey.sets.front());
        throw UserError(
            image.string(),
            fmt::format("needs the other chips of {}, which are not beside it{}", only_->name, where_else()),
            fmt::format("Put {}.zip in one of those places, or use `--set builtin`.", only_->name));
    }

    /// A set that has no file of its own name: merged into its parent's, loose, or known by its contents.
    [[nodiscard]] Survey elsewhere() const {
        for (const Path& path :
             only_->parent.empty() ? std::vector<Path>() : paths_named(only_->parent, folders_)) {
            Survey survey = or_nothing([&] { return recognise(read_dump(path), only_, folders_); });
            if (can_run(survey) && !survey.guessed) return survey;
        }
        for (const Path& folder : folders_) {
            std::vector<Survey> surveys = of_games_in(folder);
            if (can_run(surveys.front()) && !surveys.front().guessed) return std::move(surveys.front());
            for (Survey& survey : surveys) {
                if (can_run(survey) && survey.sets.front().name == only_->name &&
                    survey.sets.front().program_is_exact()) {
                    return std::move(survey);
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

    static Survey unless_empty(Survey survey, const Dump& dump) {
        if (!survey.sets.empty()) return survey;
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

Survey survey(const Request& request) {
    const std::string set = lower_case(request.set);
    if (const OtherBoard* board = find_other_board(set)) throw not_emulated("--set", *board);
    const Surveyor surveyor(set, request.folders);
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
    const bool is_path =
        roms == "-" || roms.find('/') != std::string::npos || std::filesystem::exists(roms, error);
    return is_path && !request.roms.empty() ? surveyor.of_path(roms) : surveyor.of_name(roms);
}

Survey survey(const Request& request, ByteView contents) {
    return Surveyor(lower_case(request.set), request.folders).of_file(request.roms, contents);
}

std::vector<Game> find_games(const std::vector<Path>& folders) {
    std::vector<Game> games;
    std::vector<board::RomImage> seen;
    for (const Path& folder : folders) {
        for (const Survey& found : Surveyor("", folders).of_games_in(folder)) {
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
