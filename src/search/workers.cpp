#include "search/workers.hpp"

#include <system_error>

namespace waka::search {

Workers::Workers(const Problem& problem, std::size_t count) {
    runners_.emplace_back(problem);
    while (runners_.size() < count) runners_.emplace_back(problem);
    threads_.reserve(runners_.size());
    try {
        for (std::size_t i = 1; i < runners_.size(); ++i)
            threads_.push_back(std::async(std::launch::async, [this, i] { serve(runners_[i]); }));
    } catch (const std::system_error&) {
        // Fewer threads give the same result.
    }
}

Workers::~Workers() {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    work_came_.notify_all();
}

void Workers::run(std::size_t count, const Task& task) {
    std::unique_lock lock(mutex_);
    task_ = &task;
    errors_.assign(count, nullptr);
    taken_ = done_ = 0;
    work_came_.notify_all();
    take_tasks(runner(), lock);
    work_ended_.wait(lock, [&] { return done_ == count; });
    for (const std::exception_ptr& error : errors_) {
        if (error) std::rethrow_exception(error);
    }
}

u64 Workers::frames_run() const {
    u64 frames = 0;
    for (const Runner& each : runners_) frames += each.frames_run();
    return frames;
}

void Workers::serve(Runner& runner) {
    std::unique_lock lock(mutex_);
    while (!closing_) {
        take_tasks(runner, lock);
        work_came_.wait(lock, [this] { return closing_ || taken_ < errors_.size(); });
    }
}

void Workers::take_tasks(Runner& runner, std::unique_lock<std::mutex>& lock) {
    while (taken_ < errors_.size()) {
        const std::size_t index = taken_++;
        lock.unlock();
        try {
            (*task_)(index, runner);
        } catch (...) {
            errors_[index] = std::current_exception();
        }
        lock.lock();
        if (++done_ == errors_.size()) work_ended_.notify_one();
    }
}

}  // namespace waka::search
