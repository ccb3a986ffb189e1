#include "debug/commands/analysis_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "debug/listing.hpp"

namespace waka::debug {

std::string profile_report(const Profile& profile, const expr::Symbols& symbols) {
    constexpr std::size_t kRowsShown = 25;
    struct Row {
        std::string name;
        u64 t_states, calls;
    };
    std::vector<Row> rows;
    if (profile.halted > 0) rows.push_back({"(halted)", profile.halted, 0});
    for (const Profile::Routine& routine : profile.routines)
        rows.push_back({named_address(routine.address, symbols), routine.t_states, routine.calls});
    std::ranges::stable_sort(rows, std::greater(), &Row::t_states);

    const u64 frames = profile.last_frame - profile.first_frame + 1;
    std::string text =
        fmt::format("Frames {} to {}, {} T-states\n{:>12} {:>6} {:>9} {:>9}  routine\n", profile.first_frame,
                    profile.last_frame, profile.total, "T-states", "share", "a frame", "calls");
    for (const Row& row : std::span(rows).first(std::min(rows.size(), kRowsShown))) {
        text += fmt::format("{:12} {:5.1f}% {:9} {:9}  {}\n", row.t_states,
                            100.0 * static_cast<double>(row.t_states) / static_cast<double>(profile.total),
                            row.t_states / frames, row.calls, row.name);
    }
    return rows.size() > kRowsShown ? fmt::format("{}and {} more\n", text, rows.size() - kRowsShown) : text;
}

std::string coverage_report(const Coverage& coverage, const expr::Symbols& symbols) {
    using enum Coverage::Use;
    constexpr std::size_t kLineWidth = 100;
    std::string text = fmt::format(
        "Frames {} to {}: {} bytes of ROM ran, {} were only read, {} were not used\n", coverage.first_frame,
        coverage.last_frame, coverage.bytes(Code), coverage.bytes(Data), coverage.bytes(Unused));
    if (coverage.unreached.empty()) return text;
    std::string line = "Never reached:";
    for (const u16 address : coverage.unreached) {
        const std::string_view name = symbols.name_at(address);
        if (line.size() + name.size() >= kLineWidth) text += std::exchange(line, " ") + "\n";
        line += fmt::format(" {}", name);
    }
    return text + line + "\n";
}

std::string coverage_map(const Coverage& coverage, const expr::Symbols& symbols) {
    constexpr std::array kUseNames{"code", "data", "unused"};
    std::string text;
    for (const Coverage::Range& range : coverage.ranges) {
        const std::string label = symbols.describe(range.first);
        text += fmt::format("{:04x}-{:04x} {}{}{}\n", range.first, range.last,
                            kUseNames[static_cast<int>(range.use)], label.empty() ? "" : " ", label);
    }
    return text;
}

}  // namespace waka::debug
