#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "host/files.hpp"

namespace waka {

/// Notices that files have been written, by their times and sizes.
class FileWatch {
public:
    explicit FileWatch(std::vector<Path> files = {})
        : files_(std::move(files)), accepted_(stamps()), last_seen_(accepted_) {}

    /// Once for each change. A build takes a while, so with `settled` they must be as they were at the last
    /// call. A file that has gone is waited for.
    bool has_changed(bool settled) {
        const Stamps now = stamps();
        const bool is_still = std::exchange(last_seen_, now) == now;
        if (now == accepted_ || (settled && !is_still) || missing(now) > missing(accepted_)) return false;
        accepted_ = now;
        return true;
    }

private:
    using Stamps = std::vector<std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>>;

    static std::ptrdiff_t missing(const Stamps& all) {
        return std::count(all.begin(), all.end(), std::nullopt);
    }

    [[nodiscard]] Stamps stamps() const {
        Stamps all;
        for (const Path& file : files_) {
            std::error_code error, not_a_file;
            const std::pair stamp(std::filesystem::last_write_time(file, error),
                                  std::filesystem::file_size(file, not_a_file));
            all.push_back(error ? std::nullopt : std::optional(stamp));
        }
        return all;
    }

    std::vector<Path> files_;
    Stamps accepted_, last_seen_;
};

}  // namespace waka
