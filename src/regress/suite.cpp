#include "regress/suite.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <future>

#include "regress/test_run.hpp"

namespace waka::regress {
namespace {

/// Threads that take the tests in order, and leave each result in its place.
class Workers {
public:
    Workers(std::span<const Path> files, const Settings& settings, std::size_t jobs)
        : files_(files), suite_{.settings = settings}, finished_(files.size()) {
        while (threads_.size() < std::min(jobs, files.size()))
            threads_.push_back(std::async(std::launch::async, [this]() noexcept { work(); }));
    }

    ~Workers() { suite_.stop = true; }

    /// Nothing if that test is not over soon.
    std::unique_ptr<Result> take(std::size_t index) {
        std::unique_lock lock(mutex_);
        news_.wait_for(lock, std::chrono::milliseconds(100), [&] { return finished_[index] != nullptr; });
        return std::move(finished_[index]);
    }

    [[nodiscard]] std::size_t tests_done() const { return done_; }
    [[nodiscard]] u64 frames_run() const { return suite_.frames_run; }

private:
    void work() {
        for (std::size_t index = next_++; index < files_.size() && !suite_.stop; index = next_++) {
            auto result = std::make_unique<Result>(run_test(files_[index], suite_));
            ++done_;
            const std::scoped_lock lock(mutex_);
            finished_[index] = std::move(result);
            news_.notify_one();
        }
    }

    std::span<const Path> files_;
    SuiteContext suite_;
    std::atomic<std::size_t> next_ = 0, done_ = 0;
    std::mutex mutex_;
    std::condition_variable news_;
    std::vector<std::unique_ptr<Result>> finished_;
    std::vector<std::future<void>> threads_;  // last, so that they are joined first
};

/// Expectations may share a golden file only if they agree on it. The first one to name it writes it.
class GoldenClaims {
public:
    void settle(Result& result) {
        for (GoldenUpdate& update : result.updates) {
            const auto [claim, is_first] =
                claims_.emplace(identity_of(update.path), Claim{update.checksum, update.place});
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

    std::map<Path, Claim> claims_;
};

}  // namespace

std::vector<Result> run_suite(std::span<const Path> files, const Settings& settings, std::size_t jobs,
                              const SuiteListener& listener) {
    std::vector<Result> results;
    GoldenClaims claims;
    Workers workers(files, settings, jobs);
    while (results.size() < files.size() &&
           listener.on_progress(workers.tests_done(), workers.frames_run())) {
        if (const std::unique_ptr<Result> result = workers.take(results.size())) {
            claims.settle(*result);
            listener.on_result(results.emplace_back(std::move(*result)));
        }
    }
    return results;
}

}  // namespace waka::regress
