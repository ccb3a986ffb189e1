#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <thread>

#include "frontends/cli/command.hpp"
#include "host/log.hpp"
#include "host/output_guard.hpp"
#include "host/progress.hpp"
#include "host/signals.hpp"
#include "host/text.hpp"
#include "regress/named_files.hpp"
#include "regress/reports/coverage_report.hpp"
#include "regress/reports/reports.hpp"
#include "regress/selection.hpp"
#include "regress/suite.hpp"
#include "roms/readers/folder_memory.hpp"
#include "roms/rom_set.hpp"

namespace waka::cli {
namespace {

using regress::Result;

struct TestOptions {
    std::vector<std::string> paths, roms, filters;
    std::string junit, html, coverage, shard;
    std::string failures = "waka-failures";
    std::optional<u64> jobs;
    bool update = false, list = false, strict = false;
};

/// The terminal's side of a run. It moves to stderr when a report takes stdout.
class TestConsole {
public:
    TestConsole(const TestOptions& options, std::size_t tests)
        : out_(options.junit == "-" || options.html == "-" || options.coverage == "-" ? kStderrName : "-"),
          tests_(tests) {}

    void print(std::string_view text) {
        progress_.clear();
        out_.write(text);
        out_.commit();
    }

    void report(const Result& result) {
        print(regress::console_report(result));
        for (const std::string& warning : result.warnings) {
            const std::string place = result.path.string() + ':';
            log::warn("{}",
                      printable(warning.starts_with(place) ? warning : fmt::format("{} {}", place, warning)));
        }
        if (result.status == Result::Status::Broken) log::error("{}", printable(result.reason));
    }

    void show_progress(std::size_t done, u64 frames) {
        if (progress_.due()) progress_.show(fmt::format("{} of {} tests, {} frames", done, tests_, frames));
    }

private:
    OutputFile out_;
    std::size_t tests_;
    Progress progress_;
};

regress::Settings test_settings(const TestOptions& options) {
    regress::Settings settings{.update = options.update,
                               .strict = options.strict,
                               .keep_pictures = !options.html.empty(),
                               .failure_folder = options.failures};
    for (const std::string& folder : options.roms) {
        std::error_code error;
        if (!std::filesystem::is_directory(folder, error)) log::warn("--roms: {} is not a folder", folder);
        settings.folders.emplace_back(folder);
    }
    for (const Path& folder : roms::default_folders()) settings.folders.push_back(folder);
    return settings;
}

/// Opened before the run, so that a bad name is refused at once.
std::unique_ptr<OutputFile> open_report(const Path& path) {
    if (path.empty()) return nullptr;
    make_folders(path.parent_path());
    return std::make_unique<OutputFile>(path);
}

void publish_golden_files(std::span<const regress::GoldenUpdate> updates, TestConsole& console) {
    for (const regress::GoldenUpdate& update : updates) {
        update.draft->publish();
        console.print(fmt::format("updated {} ({})\n", update.path.string(), update.change));
    }
    if (updates.empty()) console.print("no golden file changed\n");
}

void log_that_nothing_ran(const TestOptions& options, std::size_t skipped) {
    const std::string place = options.paths.size() == 1 ? options.paths.front() : "waka test";
    const auto explain = [&](std::string_view cause, std::string_view remedy) {
        log::error("{}", UserError(place, cause, remedy).what());
    };
    if (skipped > 0)
        return explain("every test was skipped",
                       "Name the folder of your sets with --roms DIR, or in WAKA_ROMS.");
    if (!options.filters.empty() || !options.shard.empty()) {
        return explain("no test is selected", "Loosen --filter or --shard; --list shows what there is.");
    }
    explain("holds no test", "Test files end in .toml.");
}

int list_tests(const TestOptions& options, std::span<const Path> files) {
    int status = files.empty() ? kExitBadInput : kExitSuccess;
    if (files.empty()) log_that_nothing_ran(options, 0);
    for (const Path& file : files) {
        try {
            fmt::print("{}\t{}\n", file.string(), printable(regress::read_test_file(file).name));
        } catch (const UserError& error) {
            fmt::print("{}\t\n", file.string());
            log::error("{}", printable(error.what()));
            status = kExitBadInput;
        }
    }
    return status;
}

int run_tests(const TestOptions& options, std::span<const Path> files) {
    check_apart(std::vector<NamedOutput>{
        {"--junit", options.junit}, {"--html", options.html}, {"--coverage", options.coverage}});
    if (options.update || !options.junit.empty() || !options.html.empty() || !options.coverage.empty())
        regress::note_named_files(files);
    // Ending by return rather than by signal takes the half-written files away.
    InterruptGuard interrupt;
    interrupt.take_hang_ups();
    survive_broken_pipes();
    const auto junit = open_report(options.junit), html = open_report(options.html),
               coverage = open_report(options.coverage);
    regress::SuiteCoverage covered;
    regress::Settings settings = test_settings(options);
    if (coverage) settings.coverage = &covered;
    TestConsole console(options, files.size());
    const auto on_progress = [&](std::size_t done, u64 frames) {
        console.show_progress(done, frames);
        return InterruptGuard::signal() == 0;
    };
    const roms::FolderMemory lookup_folders;
    const auto junit_report = regress::make_junit_report(), html_report = regress::make_html_report();
    const auto on_result = [&](const Result& result) {
        console.report(result);
        if (junit) junit_report->add(result);
        if (html) html_report->add(result);
    };
    const auto [tally, updates] = regress::run_suite(
        files, settings, options.jobs.value_or(std::max(std::thread::hardware_concurrency(), 1U)),
        {on_result, on_progress});
    if (InterruptGuard::signal() != 0) return exit_status_for_signal(InterruptGuard::signal());

    for (const std::string& warning : lookup_folders.warnings()) log::warn("{}", warning);
    if (options.update) publish_golden_files(updates, console);
    if (junit) junit_report->write(tally, *junit);
    if (html) html_report->write(tally, *html);
    if (junit) junit->commit();
    if (html) html->commit();
    if (coverage) {
        coverage->write(covered.report());
        coverage->commit();
        console.print(covered.summary());
    }

    const bool nothing_ran = tally.skipped == tally.total();
    if (nothing_ran) log_that_nothing_ran(options, tally.skipped);
    console.print(tally.line() + '\n');
    return nothing_ran || tally.broken > 0 ? kExitBadInput : tally.failed > 0 ? kExitFailure : kExitSuccess;
}

Handler declare_test(Options& options) {
    const auto chosen = std::make_shared<TestOptions>();
    options.list("PATH", "PATH", chosen->paths, "Test files, or folders to search for .toml files",
                 Presence::Required);
    options.list("--roms", "DIR", chosen->roms, "A folder in which to look sets up by name; may be repeated");
    options.flag("--update", chosen->update,
                 "Write the golden files that are missing or differ, and list them");
    options.flag("--strict", chosen->strict, "Take warnings about expectations for errors");
    options.list("--filter", "TEXT", chosen->filters,
                 "Only tests with TEXT in their name or path; * and ? are wildcards; may be repeated");
    options.text("--shard", "I/N", chosen->shard, "Only every Nth test, starting with the Ith");
    options.flag("--list", chosen->list, "Print each test's file and name, and run none");
    options.number("--jobs", "N", chosen->jobs, 1, regress::kMaxJobs,
                   "How many tests at once; by default one per core");
    options.text("--junit", "FILE", chosen->junit, "Write a JUnit XML report");
    options.text("--html", "FILE", chosen->html, "Write a report with pictures, as one page");
    options.text("--coverage", "FILE", chosen->coverage,
                 "Write what the tests ran: as LCOV where there are source lines");
    options.text("--failures", "DIR", chosen->failures,
                 "Where pictures that differ go; by default waka-failures");
    options.footer("Exits with 0 if all passed, 1 if a test failed, and 2 if one is broken or none ran.");
    return [chosen] {
        const std::vector<Path> files = regress::select_tests(
            {{chosen->paths.begin(), chosen->paths.end()},
             chosen->filters,
             chosen->shard.empty() ? regress::Shard{} : regress::Shard::parse(chosen->shard)});
        return chosen->list ? list_tests(*chosen, files) : run_tests(*chosen, files);
    };
}

const Command kTestCommand(40, "test", "Run regression tests on ROMs", declare_test);

}  // namespace
}  // namespace waka::cli
