#include "cabinet/wording.hpp"

#include <fmt/format.h>

#include <array>

#include "board/timing.hpp"

namespace waka::cabinet {
namespace {

u64 hundredths_in(u64 frames) {
    return static_cast<u64>(static_cast<double>(frames) * 100 / board::kFramesPerSecond + 1e-6);
}

}  // namespace

std::string points_text(int points) {
    return points < 1000 ? std::to_string(points)
                         : fmt::format("{},{:03}", points_text(points / 1000), points % 1000);
}

std::string length_text(u64 frames) {
    const u64 seconds = hundredths_in(frames) / 100;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string exact_length_text(u64 frames) {
    return fmt::format("{}.{:02}", length_text(frames), hundredths_in(frames) % 100);
}

std::string count_text(i64 count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string age_text(std::chrono::seconds age) {
    struct Unit {
        i64 seconds;
        std::string_view one, many;
    };
    constexpr auto kUnits = std::to_array<Unit>({{31'557'600, "year", "years"},
                                                 {86'400, "day", "days"},
                                                 {3600, "hour", "hours"},
                                                 {60, "minute", "minutes"}});
    for (const Unit& unit : kUnits) {
        if (age.count() >= unit.seconds)
            return count_text(age.count() / unit.seconds, unit.one, unit.many) + " ago";
    }
    return "just now";
}

std::string age_of(const Path& file) {
    std::error_code error;
    const auto changed = std::filesystem::last_write_time(file, error);
    if (error) return "";
    return age_text(std::chrono::duration_cast<std::chrono::seconds>(
        std::filesystem::file_time_type::clock::now() - changed));
}

}  // namespace waka::cabinet
