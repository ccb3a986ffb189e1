#pragma once

#include <string>
#include <vector>

#include "regress/draft.hpp"

namespace waka::regress {

/// An expectation that was not met, at the first frame that shows it.
struct Failure {
    std::string summary;
    std::vector<std::string> details;
    /// For a picture: the expected one, the actual one and their difference, side by side, as a PNG.
    Bytes comparison;

    // A Check leaves the rest to the run.
    std::string place;
    u64 frame = 0;
    Path comparison_file, screenshot_file, recording_file;
    Bytes screenshot;
    std::string debug_command;
};

struct MatchedPicture {
    std::string caption;
    Bytes png;
};

/// What `--update` has for one golden file.
struct GoldenUpdate {
    Path path;
    std::string place;
    u32 checksum = 0;    // of what it should hold
    std::string change;  // empty if it holds that already
    std::unique_ptr<Draft> draft;
};

struct Result {
    enum class Status : u8 { Passed, Failed, Broken, Skipped };

    Path path;
    std::string name;
    Status status = Status::Passed;
    std::vector<Failure> failures;  // in order of frame
    std::string reason;             // why it is broken or skipped
    std::vector<std::string> warnings;
    std::vector<MatchedPicture> pictures;
    std::vector<GoldenUpdate> updates;
    double seconds = 0;
};

struct Tally {
    std::size_t passed = 0, failed = 0, broken = 0, skipped = 0;
    double seconds = 0;

    void add(const Result& result);

    [[nodiscard]] std::size_t total() const { return passed + failed + broken + skipped; }

    /// `P passed, F failed, S skipped`, where a broken test counts as failed.
    [[nodiscard]] std::string line() const;
};

/// A failure in words, a line each, as every report shows it.
std::vector<std::string> describe(const Failure& failure);

}  // namespace waka::regress
