#include "debug/commands/analysis_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "debug/listing.hpp"

namespace waka::debug {

namespace {

struct ProfileRow {
    std::string name;
    u64 t_states, calls;
};

std::string profile_table(std::string_view heading, std::vector<ProfileRow> rows, const Profile& profile) {
    constexpr std::size_t kRowsShown = 25;
    std::erase_if(rows, [](const ProfileRow& row) { return row.t_states == 0; });
    std::ranges::stable_sort(rows, std::greater(), &ProfileRow::t_states);
    const u64 frames = profile.last_frame - profile.first_frame + 1;
    std::string text =
        fmt::format("{:>12} {:>6} {:>9} {:>9}  routine\n", heading, "share", "a frame", "calls");
    for (const ProfileRow& row : std::span(rows).first(std::min(rows.size(), kRowsShown))) {
        text += fmt::format("{:12} {:5.1f}% {:9} {:9}  {}\n", row.t_states,
                            100.0 * static_cast<double>(row.t_states) / static_cast<double>(profile.total),
                            row.t_states / frames, row.calls, row.name);
    }
    return rows.size() > kRowsShown ? fmt::format("{}and {} more\n", text, rows.size() - kRowsShown) : text;
}

}  // namespace

std::string profile_report(const Profile& profile, const expr::Symbols& symbols) {
    std::vector<ProfileRow> own{{"(halted)", profile.halted, 0}}, inclusive;
    for (const Profile::Routine& routine : profile.routines) {
        own.push_back({named_address(routine.address, symbols), routine.t_states, routine.calls});
        inclusive.push_back({own.back().name, routine.inclusive, routine.calls});
    }
    return fmt::format("Frames {} to {}, {} T-states\n{}With what each one calls:\n{}", profile.first_frame,
                       profile.last_frame, profile.total, profile_table("T-states", own, profile),
                       profile_table("inclusive", inclusive, profile));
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
