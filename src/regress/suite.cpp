#include "regress/suite.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <future>

#include "regress/test_run.hpp"

namespace waka::regress {
namespace {

/// While finished tests wait for an earlier one with this many bytes of pictures, no more are started.
constexpr std::size_t kMostWaitingBytes = 16 * kMiB;

std::size_t picture_bytes(const Result& result) {
    std::size_t bytes = 0;
    for (const Failure& failure : result.failures)
        bytes += failure.comparison.size() + failure.screenshot.size();
    for (const MatchedPicture& picture : result.pictures) bytes += picture.png.size();
    return bytes;
}

/// Threads that take the tests in order, and leave each result in its place.
class Workers {
public:
    Workers(std::span<const Path> files, const Settings& settings, std::size_t jobs)
        : files_(files), suite_{.settings = settings}, finished_(files.size()) {
        while (threads_.size() < std::min(jobs, files.size()))
            threads_.push_back(std::async(std::launch::async, [this]() noexcept { work(); }));
    }

    ~Workers() {
        const std::scoped_lock lock(mutex_);
        suite_.stop = true;
        room_.notify_all();
    }

    /// Nothing if that test is not over soon.
    std::unique_ptr<Result> take(std::size_t index) {
        std::unique_lock lock(mutex_);
        news_.wait_for(lock, std::chrono::milliseconds(100), [&] { return finished_[index] != nullptr; });
        if (finished_[index] != nullptr) waiting_bytes_ -= picture_bytes(*finished_[index]);
        room_.notify_all();
        return std::move(finished_[index]);
    }

    [[nodiscard]] std::size_t tests_done() const { return done_; }
    [[nodiscard]] u64 frames_run() const { return suite_.frames_run; }

private:
    void work() {
        for (std::size_t index = next_++; index < files_.size() && !suite_.stop; index = next_++) {
            auto result = std::make_unique<Result>(run_test(files_[index], suite_));
            ++done_;
            std::unique_lock lock(mutex_);
            waiting_bytes_ += picture_bytes(*result);
            finished_[index] = std::move(result);
            news_.notify_one();
            room_.wait(lock, [this] { return waiting_bytes_ < kMostWaitingBytes || suite_.stop; });
        }
    }

    std::span<const Path> files_;
    SuiteContext suite_;
    std::atomic<std::size_t> next_ = 0, done_ = 0;
    std::mutex mutex_;
    std::condition_variable news_, room_;
    std::size_t waiting_bytes_ = 0;
    std::vector<std::unique_ptr<Result>> finished_;
    std::vector<std::future<void>> threads_;  // last, so that they are joined first
};

/// Expectations may share a golden file only if they agree on it. The first one to name it writes it.
class GoldenClaims {
public:
    void settle(Result& result) {
        for (GoldenUpdate& update : result.updates) {
            const auto [claim, is_first] =
                claims_.emplace(real_path(update.path).native(), Claim{update.checksum, update.place});
            if (!is_first) update.draft.reset();
            if (claim->second.checksum == update.checksum) continue;
            result.status = Result::Status::Broken;
            result.reason = UserError(update.place,
                                      fmt::format("wants other contents for {} than {} does",
                                                  update.path.string(), claim->second.place),
                                      "Give each of them a golden file of its own.")
                                .what();
        }
    }

private:
    struct Claim {
        u32 checksum;
        std::string place;
    };

    std::map<Path::string_type, Claim> claims_;
};

}  // namespace

SuiteOutcome run_suite(std::span<const Path> files, const Settings& settings, std::size_t jobs,
                       const SuiteListener& listener) {
    SuiteOutcome outcome;
    GoldenClaims claims;
    Workers workers(files, settings, jobs);
    while (outcome.tally.total() < files.size() &&
           listener.on_progress(workers.tests_done(), workers.frames_run())) {
        const std::unique_ptr<Result> result = workers.take(outcome.tally.total());
        if (!result) continue;
        claims.settle(*result);
        outcome.tally.add(*result);
        listener.on_result(*result);
        for (GoldenUpdate& update : result->updates) {
            if (update.draft) outcome.updates.push_back(std::move(update));
        }
    }
    return outcome;
}

}  // namespace waka::regress
