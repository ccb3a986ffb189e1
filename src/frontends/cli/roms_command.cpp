#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

#include "board/machine.hpp"
#include "builtin/probe.hpp"
#include "frontends/cli/command.hpp"
#include "host/log.hpp"
#include "media/png.hpp"
#include "roms/export.hpp"
#include "roms/probe.hpp"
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
    bool controls = false;
};

/// The source, and the screen that each timing gives.
void write_probe_papers(const roms::RomSet& set, const Path& folder) {
    constexpr int kFramesToFinish = 300, kScale = 3;
    const auto keep = [&](const std::string& name, const Bytes& contents, FileKind kind) {
        if (const auto kept = roms::export_file(folder / name, contents, kind))
            log::warn("{} was different, and is kept as {}", name, kept->string());
    };
    keep("probe.asm", Bytes(builtin::probe_source().begin(), builtin::probe_source().end()), FileKind::Other);
    for (const board::Timing timing : {board::Timing::Board, board::Timing::Mame}) {
        board::Machine machine(std::make_shared<const board::Roms>(set.image), timing);
        for (int frame = 0; frame < kFramesToFinish; ++frame) machine.run_frame();
        keep(fmt::format("{}-timing.png", name_of(timing)),
             media::encode_png(media::to_image(machine.picture(), kScale)), FileKind::Picture);
    }
    log::info("{} goes in socket 6E. probe.asm is its source, and the two pictures are what waka expects.",
              set.chips.front().chip->name);
}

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
    if (roms::holds_probe(set)) write_probe_papers(set, folder);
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
    if (arguments.controls) {
        const roms::KnownSet* named = roms::find_set(request.set.empty() ? request.roms : request.set);
        fmt::print("{}", roms::controls_text(named != nullptr
                                                 ? *named
                                                 : *roms::inventory_of(request).sets.front().known_set));
        return kExitSuccess;
    }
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
    options.text(
        "ROMS", "ROMS", arguments->request.roms,
        "A folder, zip, 7z, flat image, HEX or MRA file, set's name, `builtin` or the test ROM, `probe`");
    options.text("--set", "NAME", arguments->request.set,
                 "Take it as this set, or take the hack in this subfolder");
    options.flag("--json", arguments->json, "Print every set found, as JSON");
    options.text("--export", "DIR", arguments->export_folder, "Write the set there under MAME's file names");
    options.flag("--fix-sums", arguments->fix_sums,
                 "Write a copy that passes the game's self-test, to --export DIR or else to SET-mended");
    options.flag("--list", arguments->list, "Name the sets that waka knows");
    options.flag("--controls", arguments->controls,
                 "List a set's buttons and DIP switches; a set's name needs no dump");
    options.footer("Exits with 0 if the set can run, modified or not, and with 2 if it cannot.");
    return [arguments] { return check_roms(*arguments); };
}

const Command kRomsCommand(70, "roms", "Name the sets in a dump, and what is missing or altered",
                           declare_roms);

}  // namespace
}  // namespace waka::cli
