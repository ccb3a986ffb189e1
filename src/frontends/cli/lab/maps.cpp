#include <fmt/format.h>

#include <memory>

#include "base/text.hpp"
#include "frontends/cli/lab/pictures.hpp"
#include "frontends/cli/lab/subcommands.hpp"
#include "frontends/cli/machine_options.hpp"
#include "ghosts/sandbox/survey_report.hpp"
#include "host/output_guard.hpp"
#include "host/progress.hpp"
#include "host/signals.hpp"
#include "replay/opening.hpp"
#include "search/opening.hpp"

namespace waka::cli {
namespace {

struct SurveyOptions {
    MachineOptions machine;
    std::string ghost, pacman, phase, facing, blinky;
    bool json = false;
    PictureOptions pictures;

    void declare_ghost(Options& options) {
        options.text("--ghost", "blinky|pinky|inky|clyde", ghost, "The ghost to ask about",
                     Presence::Required);
    }

    void declare_rest(Options& options, const std::string& video_help) {
        options.text("--blinky", "X,Y", blinky,
                     "For Inky, where Blinky stands still; by default above the house");
        options.flag("--json", json, "Print one JSON object");
        pictures.declare(options, "Draw it as a PNG", video_help);
        machine.declare(options);
        options.footer(
            "The maze is the first of a new game, or the one in play where --input or --load-state ends.");
    }

    void check_outputs() const {
        check_apart(std::vector<NamedOutput>{
            {"--screenshot", pictures.screenshot}, {"--video", pictures.video}, {"--json", json ? "-" : ""}});
    }
};

/// A machine in a maze.
class MazeInPlay {
public:
    explicit MazeInPlay(const SurveyOptions& options)
        : timeline_(search::play_opening(options.machine.launch())) {
        const ghosts::RamDump ram = timeline_.state().dump_ram();
        if (!ghosts::in_play(ram) && !replay::start_game(timeline_)) {
            throw UserError("waka lab",
                            "coins and the start button lead to no maze with Pac-Man's RAM layout",
                            "If this program has one, reach it with --input or --load-state.");
        }
    }

    [[nodiscard]] ghosts::Survey survey() const { return {timeline_.machine(), "waka lab"}; }

    [[nodiscard]] ghosts::Tile checked(ghosts::Tile tile, std::string_view flag) const {
        if (const auto refusal = ghosts::refusal_of(tile, timeline_.state().dump_ram(), flag))
            throw UserError(*refusal);
        return tile;
    }

    [[nodiscard]] ghosts::Tile blinky_tile(const SurveyOptions& options, ghosts::Ghost ghost) const {
        if (options.blinky.empty()) return ghosts::kHouseDoor;
        if (ghost != ghosts::Ghost::Inky)
            throw UserError("--blinky", "only Inky's target depends on Blinky",
                            "Leave it out, or give --ghost inky.");
        return checked(ghosts::parse_tile(options.blinky, "--blinky"), "--blinky");
    }

    /// It tells which way up the picture is.
    [[nodiscard]] ghosts::Overlay overlay() const {
        ghosts::Overlay overlay;
        overlay.lab.observe(timeline_.state());
        return overlay;
    }

private:
    replay::Timeline timeline_;
};

ghosts::Mode phase_of(const SurveyOptions& options) {
    const std::string word = lower_case(options.phase);
    if (word == "scatter") return ghosts::Mode::Scatter;
    if (!word.empty() && word != "chase")
        throw UserError("--phase", fmt::format("{} is not a phase", quote(options.phase)),
                        "Use `chase` or `scatter`.");
    if (options.pacman.empty())
        throw UserError("waka lab map", "nothing says where Pac-Man is", "Add it, as in --pacman 15,23,up.");
    return ghosts::Mode::Chase;
}

void print_answer(const SurveyOptions& options, const auto& answer) {
    if (is_stdout(options.pictures.screenshot)) return;
    fmt::print("{}", options.json ? json_of(answer) : chart_of(answer) + summary(answer));
}

int map_maze(const SurveyOptions& options) {
    ghosts::MazeMap::Question question{.ghost = ghosts::parse_ghost(options.ghost, "--ghost"),
                                       .phase = phase_of(options)};
    if (!options.pacman.empty()) question.pacman = ghosts::parse_pose(options.pacman, "--pacman");
    const MazeInPlay maze(options);
    ghosts::Survey survey = maze.survey();
    question.pacman.tile = options.pacman.empty() ? survey.maze().tiles().front()
                                                  : maze.checked(question.pacman.tile, "--pacman");
    question.blinky = maze.blinky_tile(options, question.ghost);
    options.check_outputs();

    const InterruptGuard interrupt;
    LabPictures pictures(options.pictures, false);
    ghosts::Overlay overlay = maze.overlay();
    overlay.map = std::make_shared<const ghosts::MazeMap>(survey.map(question));
    const int frames = pictures.films() ? animation_frames(*overlay.map) : 0;
    for (overlay.map_frame = 0; overlay.map_frame < frames; ++*overlay.map_frame) {
        if (InterruptGuard::signal() != 0) return exit_status_for_signal(InterruptGuard::signal());
        pictures.add_frame({}, overlay);
    }
    overlay.map_frame.reset();
    pictures.finish({}, overlay);
    print_answer(options, *overlay.map);
    return kExitSuccess;
}

int map_danger(const SurveyOptions& options) {
    const ghosts::Ghost ghost = ghosts::parse_ghost(options.ghost, "--ghost");
    const ghosts::Direction facing =
        options.facing.empty() ? ghosts::Direction::Up : ghosts::parse_direction(options.facing, "--facing");
    const MazeInPlay maze(options);
    const ghosts::Tile blinky = maze.blinky_tile(options, ghost);
    options.check_outputs();

    const InterruptGuard interrupt;
    LabPictures pictures(options.pictures, false);
    ghosts::Survey survey = maze.survey();
    const auto danger = std::make_shared<ghosts::DangerMap>(survey.begin_danger(ghost, facing, blinky));
    for (Progress progress; !danger->is_done(); survey.add_tile(*danger)) {
        if (InterruptGuard::signal() != 0) return exit_status_for_signal(InterruptGuard::signal());
        if (progress.due())
            progress.show(fmt::format("tile {} of {}", danger->caught.size(), danger->tiles.size()));
    }
    ghosts::Overlay overlay = maze.overlay();
    overlay.danger = danger;
    pictures.finish({}, overlay);
    print_answer(options, *danger);
    return kExitSuccess;
}

}  // namespace

Handler declare_map(Options& options) {
    const auto chosen = std::make_shared<SurveyOptions>();
    chosen->declare_ghost(options);
    options.text("--pacman", "X,Y,DIR", chosen->pacman, "Where Pac-Man stands and faces, such as 15,23,up");
    options.text("--phase", "chase|scatter", chosen->phase, "In scatter, Pac-Man is out of the way");
    chosen->declare_rest(options, "Animate a ghost from every start, as a .gif, .mp4 or .webm");
    return [chosen] { return map_maze(*chosen); };
}

Handler declare_danger(Options& options) {
    const auto chosen = std::make_shared<SurveyOptions>();
    chosen->declare_ghost(options);
    options.text("--facing", "up|left|down|right", chosen->facing,
                 "The way that Pac-Man faces; by default up");
    chosen->declare_rest(options, "");
    return [chosen] { return map_danger(*chosen); };
}

}  // namespace waka::cli
