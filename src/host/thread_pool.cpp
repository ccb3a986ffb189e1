#include "host/thread_pool.hpp"

#include <unistd.h>

#include <condition_variable>
#include <future>
#include <mutex>
#include <system_error>
#include <vector>

namespace waka {

class ThreadPool::Threads {
public:
    explicit Threads(std::size_t count) {
        threads_.reserve(count);
        try {
            for (std::size_t thread = 1; thread < count; ++thread)
                threads_.push_back(std::async(std::launch::async, [this, thread] { serve(thread); }));
        } catch (const std::system_error&) {
            // Fewer threads give the same result.
        }
    }

    ~Threads() {
        const std::lock_guard lock(mutex_);
        closing_ = true;
        work_came_.notify_all();
    }

    [[nodiscard]] bool are_in_another_process() const { return !threads_.empty() && process_ != ::getpid(); }

    void run(std::size_t count, const Task& task) {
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

private:
    void serve(std::size_t thread) {
        std::unique_lock lock(mutex_);
        while (!closing_) {
            take_tasks(thread, lock);
            work_came_.wait(lock, [this] { return closing_ || taken_ < errors_.size(); });
        }
    }

    void take_tasks(std::size_t thread, std::unique_lock<std::mutex>& lock) {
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

    const int process_ = ::getpid();
    std::mutex mutex_;
    std::condition_variable work_came_, work_ended_;
    const Task* task_ = nullptr;
    std::vector<std::exception_ptr> errors_;  // one for each task of the batch
    std::size_t taken_ = 0, done_ = 0;
    bool closing_ = false;
    std::vector<std::future<void>> threads_;  // each waits as it is destroyed; libc++ 19 has no jthread
};

ThreadPool::ThreadPool(std::size_t threads) : size_(threads) {}

ThreadPool::~ThreadPool() { abandon_if_forked(); }

void ThreadPool::abandon_if_forked() {
    // To destroy them would be to wait for ever.
    if (threads_ && threads_->are_in_another_process()) std::ignore = threads_.release();
}

void ThreadPool::run(std::size_t count, const Task& task) {
    abandon_if_forked();
    if (!threads_) threads_ = std::make_unique<Threads>(size_);
    threads_->run(count, task);
}

}  // namespace waka
