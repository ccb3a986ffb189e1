#include "debug/analysis/usage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "debug/listing.hpp"

namespace waka::debug {
namespace {

constexpr std::size_t kRowsShown = 25;
constexpr std::size_t kLineWidth = 100;

struct Usage {
    u64 t_states = 0;  // of the instructions that start here
    u64 calls = 0;
    bool is_code = false, is_data = false;
};

struct Findings {
    std::vector<Usage> by_address = std::vector<Usage>(0x10000);  // without mirrors
    u64 halted = 0, total = 0;
    u64 first_frame = 0, last_frame = 0;
};

class Analysis : public Job {
public:
    using Reporter = std::function<std::string(const Findings&)>;

    Analysis(Engine& engine, u64 frames, Reporter reporter)
        : history_(engine.history()), home_(history_.position()), reporter_(std::move(reporter)) {
        findings_.last_frame = history_.state().shown_frame();
        history_.rewind(findings_.last_frame - std::min(findings_.last_frame, frames - 1));
        findings_.first_frame = history_.position().frame;
    }

    std::optional<Ending> advance() override {
        const board::State& state = history_.state();
        history_.begin_frame();
        while (state.in_frame && history_.position() < home_) {
            const u64 start = state.clock;
            if (state.frame < home_.frame && history_.sleeps_to_frame_end()) {
                history_.finish_frame();
                findings_.halted += state.clock - start;
            } else {
                note(history_.step());
            }
            findings_.total += state.clock - start;
        }
        if (history_.position() < home_) return std::nullopt;
        history_.go_to(home_);
        return Ending{.report = reporter_(findings_)};
    }

    Ending interrupt() override {
        history_.go_to(home_);
        return {.report = "Interrupted.\n"};
    }

private:
    Usage& at(u16 address) { return findings_.by_address[history_.machine().without_mirrors(address)]; }

    void note(const board::Step& step) {
        if (step.kind == board::Step::Kind::Halted) {
            findings_.halted += step.end - step.start;
            return;
        }
        const u16 pc_after = history_.state().cpu.pc;
        at(step.kind == board::Step::Kind::Interrupt ? pc_after : step.pc).t_states += step.end - step.start;
        if (stack_use_of(step) == StackUse::Call) ++at(pc_after).calls;
        for (const board::Access& access : step.accesses()) {
            using enum board::Access::Kind;
            if (access.kind == Fetch || access.kind == Operand) at(access.address).is_code = true;
            if (access.kind == Read) at(access.address).is_data = true;
        }
    }

    History& history_;
    Position home_;
    Reporter reporter_;
    Findings findings_;
};

std::string profile_report(const Findings& findings, const expr::Symbols& symbols) {
    struct Row {
        std::string name;
        u64 t_states, calls;
    };
    // A routine reaches from a label, or an address that was called, to the next.
    std::vector<Row> rows{{"(halted)", findings.halted, 0}};
    for (u32 address = 0; address < findings.by_address.size(); ++address) {
        const Usage& usage = findings.by_address[address];
        const bool is_label = !symbols.name_at(address).empty() && symbols.enclosing(address) != nullptr &&
                              symbols.enclosing(address)->value == address;
        if (address == 0 || address == board::kTileRam || usage.calls > 0 || is_label) {
            rows.push_back({named_address(address, symbols), 0, usage.calls});
        }
        rows.back().t_states += usage.t_states;
    }
    std::erase_if(rows, [](const Row& row) { return row.t_states == 0; });
    std::ranges::stable_sort(rows, std::greater(), &Row::t_states);

    const u64 frames = findings.last_frame - findings.first_frame + 1;
    std::string text =
        fmt::format("Frames {} to {}, {} T-states\n{:>12} {:>6} {:>9} {:>9}  routine\n", findings.first_frame,
                    findings.last_frame, findings.total, "T-states", "share", "a frame", "calls");
    for (const Row& row : std::span(rows).first(std::min(rows.size(), kRowsShown))) {
        text += fmt::format("{:12} {:5.1f}% {:9} {:9}  {}\n", row.t_states,
                            100.0 * static_cast<double>(row.t_states) / static_cast<double>(findings.total),
                            row.t_states / frames, row.calls, row.name);
    }
    return rows.size() > kRowsShown ? fmt::format("{}and {} more\n", text, rows.size() - kRowsShown) : text;
}

std::string_view use_of(const Usage& usage) {
    return usage.is_code ? "code" : usage.is_data ? "data" : "unused";
}

std::string coverage_report(const Findings& findings, const Engine& engine, const std::optional<Path>& file) {
    const bool has_upper_rom = engine.machine().roms().program.decodes_a15();
    std::map<std::string_view, int> bytes;
    std::string stretches;
    std::vector<std::string_view> unreached;
    for (u32 bank = 0; bank <= (has_upper_rom ? 0x8000U : 0U); bank += 0x8000) {
        const u32 end = bank + 0x4000;
        for (u32 address = bank, start = bank; address < end; ++address) {
            const std::string_view use = use_of(findings.by_address[address]);
            ++bytes[use];
            const std::string_view name = engine.symbols().name_at(address);
            if (use == "unused" && !name.empty()) unreached.push_back(name);
            if (address + 1 < end && use_of(findings.by_address[address + 1]) == use) continue;
            const std::string label = engine.symbols().describe(start);
            stretches +=
                fmt::format("{:04x}-{:04x} {}{}{}\n", start, address, use, label.empty() ? "" : " ", label);
            start = address + 1;
        }
    }
    if (file) write_file(*file, stretches);

    std::string text =
        fmt::format("Frames {} to {}: {} bytes of ROM ran, {} were only read, {} were not used\n",
                    findings.first_frame, findings.last_frame, bytes["code"], bytes["data"], bytes["unused"]);
    if (unreached.empty()) return text;
    std::string line = "Never reached:";
    for (const std::string_view name : unreached) {
        if (line.size() + name.size() >= kLineWidth) text += std::exchange(line, " ") + "\n";
        line += fmt::format(" {}", name);
    }
    return text + line + "\n";
}

}  // namespace

std::unique_ptr<Job> measure_profile(Engine& engine, u64 frames) {
    return std::make_unique<Analysis>(
        engine, frames, [&engine](const Findings& found) { return profile_report(found, engine.symbols()); });
}

std::unique_ptr<Job> measure_coverage(Engine& engine, u64 frames, const std::optional<Path>& file) {
    return std::make_unique<Analysis>(engine, frames, [&engine, file](const Findings& found) {
        return coverage_report(found, engine, file);
    });
}

}  // namespace waka::debug
