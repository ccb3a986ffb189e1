#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>

#include <mutex>

#include "waka/waka.hpp"

/// `waka._native`, which translates include/waka and uses nothing else of waka's.
namespace waka::python {

namespace nb = nanobind;

/// A type of its own only so that the stubs name it in full, as a strict mypy asks.
struct Path : std::filesystem::path {};

void bind_emulator(nb::module_& module);
void bind_mazes(nb::module_& module);
void bind_testing(nb::module_& module);

/// Other Python threads run while it exists.
class WithoutGil {
public:
    WithoutGil() : thread_(PyEval_SaveThread()) {}
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;
    ~WithoutGil() { take_back(); }

    /// Runs Python's signal handlers. False if one raised, and then its exception is set.
    bool may_go_on();

private:
    void take_back();

    PyThreadState* thread_;
};

/// `action` must touch no Python object.
auto without_gil(const auto& action) {
    const WithoutGil released;
    return action();
}

/// An object that needs one thread at a time, which without the GIL nothing else would ensure.
template <class T>
class Guarded {
public:
    explicit Guarded(T value) : value_(std::move(value)) {}

    /// Without the GIL.
    auto use(const auto& action) {
        return without_gil([&] {
            const std::lock_guard lock(mutex_);
            return action(value_);
        });
    }

    /// For what takes less time than giving up the GIL.
    auto glance(const auto& action) {
        if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) return action(value_);
        return use(action);
    }

private:
    T value_;
    std::mutex mutex_;
};

using Game = Guarded<Emulator>;

/// Throws an Error for a number that the C++ type could not hold.
std::int64_t up_to(std::int64_t most, std::int64_t value, std::string_view what);

/// Messages quote the names of files, which need not be UTF-8.
nb::str to_str(std::string_view text);
std::vector<nb::str> to_strs(const std::vector<std::string>& texts);

template <class T>
using Array = nb::ndarray<nb::numpy, T>;

/// It owns `values`, a vector or a unique_ptr.
template <class T, class Owner>
Array<T> to_array(Owner values, const std::vector<std::size_t>& shape) {
    auto owner = std::make_unique<Owner>(std::move(values));
    T* data = &(*owner)[0];
    const nb::capsule capsule(owner.get(), [](void* gone) noexcept { delete static_cast<Owner*>(gone); });
    std::ignore = owner.release();
    return {data, shape.size(), shape.data(), capsule};
}

}  // namespace waka::python

namespace nanobind::detail {

template <>
struct type_caster<waka::python::Path> {
    NB_TYPE_CASTER(waka::python::Path, const_name("str | os.PathLike[str]"))

    bool from_python(handle source, uint8_t flags, cleanup_list* cleanup) noexcept {
        make_caster<std::filesystem::path> plain;
        if (!plain.from_python(source, flags, cleanup)) return false;
        value = {std::move(plain.value)};
        return true;
    }
};

}  // namespace nanobind::detail
