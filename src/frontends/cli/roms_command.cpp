#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

#include "frontends/cli/command.hpp"
#include "host/log.hpp"
#include "roms/export.hpp"
#include "roms/readers/folder_memory.hpp"
#include "roms/report.hpp"
#include "roms/self_test.hpp"

namespace waka::cli {
namespace {

struct RomsArguments {
    roms::Request request;
    std::string export_folder;
    bool json = false;
    bool fix_sums = false;
    bool list = false;
};

void write_copy(roms::RomSet set, const RomsArguments& arguments) {
    Path folder = arguments.export_folder;
    if (arguments.fix_sums) {
        const std::vector<std::string_view> sockets = roms::sockets_with_bad_sums(set);
        roms::fix_sums(set);
        if (sockets.empty()) log::info("No sums need mending.");
        if (folder.empty() && sockets.empty()) return;
        if (folder.empty()) folder = set.name + "-mended";
        if (std::error_code error;
            arguments.export_folder.empty() && std::filesystem::exists(folder, error)) {
            throw UserError(folder.string(), "exists already",
                            "Say where the mended copy goes with `--export DIR`.");
        }
        if (!sockets.empty())
            log::info("The copy has the last two bytes of {} mended.", fmt::join(sockets, " "));
    }
    const roms::Exported exported = roms::export_set(set, folder);
    for (const Path& kept : exported.kept)
        log::warn("{} was different, and is kept as {}", kept.stem().string(), kept.string());
    log::info("Wrote {} files of {} to {}.", exported.chips, set.name, folder.string());
}

void list_installed_games(const std::vector<Path>& folders) {
    const roms::FolderMemory memory;
    const std::vector<roms::Game> games = roms::find_games(folders);
    for (const std::string& warning : memory.warnings()) log::warn("{}", warning);
    if (!games.empty()) fmt::print("\nIn WAKA_ROMS and the data folder:\n");
    for (const roms::Game& game : games)
        fmt::print("  {:<10} {} ({})\n", game.name, game.title, game.path.string());
}

int check_roms(RomsArguments& arguments) {
    if (arguments.list) {
        fmt::print("{}", arguments.json ? roms::catalog_json() : roms::catalog_text());
        return kExitSuccess;
    }
    roms::Request& request = arguments.request;
    request.folders = roms::default_folders();
    const roms::Inventory inventory = roms::inventory_of(request);
    fmt::print("{}", arguments.json ? roms::verdict_json(inventory) : roms::verdict_text(inventory));
    std::fflush(stdout);  // so that the verdict comes before what the log says about it

    roms::RomSet set = roms::runnable_set(inventory);
    if (arguments.fix_sums || !arguments.export_folder.empty()) {
        write_copy(std::move(set), arguments);
    } else if (request.roms.empty() && request.set.empty() && !arguments.json) {
        list_installed_games(request.folders);
    }
    return kExitSuccess;
}

Handler declare_roms(Options& options) {
    const auto arguments = std::make_shared<RomsArguments>();
    options.text("ROMS", "ROMS", arguments->request.roms,
                 "A folder, zip, 7z, flat image, HEX or MRA file, set's name or `builtin`");
    options.text("--set", "NAME", arguments->request.set,
                 "Take it as this set, or take the hack in this subfolder");
    options.flag("--json", arguments->json, "Print every set found, as JSON");
    options.text("--export", "DIR", arguments->export_folder, "Write the set there under MAME's file names");
    options.flag("--fix-sums", arguments->fix_sums,
                 "Write a copy that passes the game's self-test, to --export DIR or else to SET-mended");
    options.flag("--list", arguments->list, "Name the sets that waka knows");
    options.footer("Exits with 0 if the set can run, modified or not, and with 2 if it cannot.");
    return [arguments] { return check_roms(*arguments); };
}

const Command kRomsCommand(70, "roms", "Name the sets in a dump, and what is missing or altered",
                           declare_roms);

}  // namespace
}  // namespace waka::cli
