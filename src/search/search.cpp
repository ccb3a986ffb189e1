#include "search/search.hpp"

#include <condition_variable>
#include <deque>
#include <exception>
#include <future>
#include <mutex>

namespace waka::search {
namespace {

/// Hands probes to threads, and their findings to the explorer in the order of planning.
class Dispatcher {
public:
    Dispatcher(const Problem& problem, u64 seed, const KeepGoing& keep_going)
        : problem_(problem), explorer_(problem, seed), keep_going_(keep_going) {
        while (queue_.size() < kProbesInFlight) queue_.push_back({explorer_.plan()});
    }

    void work() {
        Runner runner(problem_);
        std::vector<Place> scratch;
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, [this] { return over_ || taken_ < queue_.size(); });
            if (over_) return;
            Task& task = queue_[taken_++];  // a deque leaves it in place
            lock.unlock();
            try {
                task.finding = run_probe(runner, task.probe, scratch);
            } catch (...) {
                task.error = std::current_exception();
            }
            lock.lock();
            task.done = true;
            learn_in_order();
            changed_.notify_all();
        }
    }

    [[nodiscard]] const Outcome& outcome() const {
        if (error_) std::rethrow_exception(error_);
        return explorer_.outcome();
    }

private:
    struct Task {
        Probe probe;
        Finding finding{};
        std::exception_ptr error{};
        bool done = false;
    };

    void learn_in_order() {
        while (!over_ && queue_.front().done) {
            error_ = queue_.front().error;
            if (!error_) explorer_.learn(queue_.front().probe, queue_.front().finding);
            over_ = error_ || explorer_.outcome().found || !keep_going_(explorer_.outcome());
            queue_.pop_front();
            --taken_;
            queue_.push_back({explorer_.plan()});
        }
    }

    const Problem& problem_;
    Explorer explorer_;
    const KeepGoing& keep_going_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Task> queue_;
    std::size_t taken_ = 0;
    bool over_ = false;
    std::exception_ptr error_;
};

}  // namespace

Outcome search(const Problem& problem, u64 seed, std::size_t jobs, const KeepGoing& keep_going) {
    if (Runner(problem).verdict() == Verdict::Reached) {
        return {.found = true, .route = {.end = problem.start.state().frame}};
    }
    Dispatcher dispatcher(problem, seed, keep_going);
    {
        std::vector<std::future<void>> threads;  // each waits as it is destroyed; libc++ 19 has no jthread
        while (threads.size() + 1 < std::min(jobs, kProbesInFlight))
            threads.push_back(std::async(std::launch::async, [&]() noexcept { dispatcher.work(); }));
        dispatcher.work();
    }
    return dispatcher.outcome();
}

}  // namespace waka::search
