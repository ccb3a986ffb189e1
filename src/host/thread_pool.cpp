#include "host/thread_pool.hpp"

#include <system_error>

namespace waka {

ThreadPool::ThreadPool(std::size_t threads) {
    threads_.reserve(threads);
    try {
        for (std::size_t thread = 1; thread < threads; ++thread)
            threads_.push_back(std::async(std::launch::async, [this, thread] { serve(thread); }));
    } catch (const std::system_error&) {
        // Fewer threads give the same result.
    }
}

ThreadPool::~ThreadPool() {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    work_came_.notify_all();
}

void ThreadPool::run(std::size_t count, const Task& task) {
    std::unique_lock lock(mutex_);
    task_ = &task;
    errors_.assign(count, nullptr);
    taken_ = done_ = 0;
    if (count > 1) work_came_.notify_all();
    take_tasks(0, lock);
    work_ended_.wait(lock, [&] { return done_ == count; });
    for (const std::exception_ptr& error : errors_) {
        if (error) std::rethrow_exception(error);
    }
}

void ThreadPool::serve(std::size_t thread) {
    std::unique_lock lock(mutex_);
    while (!closing_) {
        take_tasks(thread, lock);
        work_came_.wait(lock, [this] { return closing_ || taken_ < errors_.size(); });
    }
}

void ThreadPool::take_tasks(std::size_t thread, std::unique_lock<std::mutex>& lock) {
    while (taken_ < errors_.size()) {
        const std::size_t index = taken_++;
        lock.unlock();
        try {
            (*task_)(index, thread);
        } catch (...) {
            errors_[index] = std::current_exception();
        }
        lock.lock();
        if (++done_ == errors_.size()) work_ended_.notify_one();
    }
}

}  // namespace waka
