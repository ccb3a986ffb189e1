#include "host/output_guard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "base/error.hpp"

namespace waka {
namespace {

bool is_replaced_by_writing(const Path& path) {
    std::error_code error;
    return !is_stdout(path) && path != kStderrName && std::filesystem::is_regular_file(path, error);
}

FileKind kind_on_disk(const Path& path) {
    std::string start(kFileKindSample, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(start.data(), std::ssize(start));
    start.resize(static_cast<std::size_t>(file.gcount()));
    std::error_code error;
    return kind_of(real_path(path), bytes_of(start), std::filesystem::file_size(path, error));
}

std::optional<std::string> objection_to_replacing(FileKind old, FileKind output) {
    const bool could_be_golden = old == FileKind::Picture || old == FileKind::Sound || old == FileKind::Trace;
    if (old == FileKind::Other || old == output || (output == FileKind::Golden && could_be_golden))
        return std::nullopt;
    return fmt::format("is {}, which this output would replace", describe(old));
}

void throw_objection(const Path& path, const std::optional<std::string>& cause) {
    if (cause)
        throw UserError(path.string(), *cause, "Give the output a name of its own; was that left out?");
}

}  // namespace

/// Noting a file costs no system call. The disk is asked once about each, when an output first needs it.
class OutputGuard::Inputs {
public:
    enum class Use : u8 { None, Golden, Script, Input };

    void note(const Path& path, Use use) {
        const std::scoped_lock lock(mutex_);
        if (!path.empty()) unresolved_.emplace((path == "-" ? Path("/dev/stdin") : path).native(), use);
    }

    Use use_of(const Path& path) {
        const std::scoped_lock lock(mutex_);
        Use strictest = Use::None;
        for (const Use* use : uses_of(path)) strictest = std::max(strictest, *use);
        return strictest;
    }

    void release(const Path& path) {
        const std::scoped_lock lock(mutex_);
        for (Use* use : uses_of(path)) *use = Use::None;
    }

private:
    using Name = Path::string_type;
    using Uses = std::map<Name, Use>;
    /// All the names of one file share these, so only a few need to be compared.
    using Stamp = std::pair<u64, std::filesystem::file_time_type>;

    static Stamp stamp_of(const Path& path) {
        std::error_code error;
        return {std::filesystem::file_size(path, error), std::filesystem::last_write_time(path, error)};
    }

    std::vector<Use*> uses_of(const Path& path) {
        for (const auto& [name, use] : std::exchange(unresolved_, {})) {
            const auto [entry, is_new] = uses_.emplace(real_path(name).native(), use);
            entry->second = std::max(entry->second, use);
            if (is_new) by_stamp_[use == Use::Golden].emplace(stamp_of(name), entry);
        }
        std::vector<Use*> found;
        const auto same_place = uses_.find(real_path(path).native());
        if (same_place != uses_.end()) found.push_back(&same_place->second);
        const Stamp stamp = stamp_of(path);
        // A checkout may give thousands of golden files one size and time.
        for (const bool golden : {false, true}) {
            if (golden && !found.empty()) break;
            for (auto [other, end] = by_stamp_[golden].equal_range(stamp); other != end; ++other) {
                if (std::error_code error; std::filesystem::equivalent(other->second->first, path, error))
                    found.push_back(&other->second->second);
            }
        }
        return found;
    }

    std::mutex mutex_;
    std::set<std::pair<Name, Use>> unresolved_;
    Uses uses_;
    std::map<bool, std::multimap<Stamp, Uses::iterator>> by_stamp_;  // true for golden files
};

OutputGuard::Inputs* OutputGuard::current_ = nullptr;

OutputGuard::OutputGuard() : inputs_(std::make_unique<Inputs>()) { current_ = inputs_.get(); }

OutputGuard::~OutputGuard() { current_ = nullptr; }

void OutputGuard::note_input(const Path& path) {
    if (current_ != nullptr) current_->note(path, Inputs::Use::Input);
}

void OutputGuard::note_golden(const Path& path) {
    if (current_ != nullptr) current_->note(path, Inputs::Use::Golden);
}

void OutputGuard::note_script(const Path& path) {
    if (current_ != nullptr) current_->note(path, Inputs::Use::Script);
}

bool OutputGuard::is_input(const Path& path) {
    return current_ != nullptr && is_replaced_by_writing(path) && current_->use_of(path) != Inputs::Use::None;
}

bool OutputGuard::is_script(const Path& path) {
    return is_input(path) && current_->use_of(path) == Inputs::Use::Script;
}

void OutputGuard::release(const Path& path) {
    if (current_ != nullptr) current_->release(path);
}

std::optional<std::string> OutputGuard::objection(const Path& path, FileKind kind) {
    if (current_ == nullptr || kind == FileKind::Stored || !is_replaced_by_writing(path)) return std::nullopt;
    const FileKind old = kind_on_disk(path);
    const Inputs::Use most_allowed = kind == FileKind::Golden ? Inputs::Use::Golden : Inputs::Use::None;
    if (current_->use_of(path) > most_allowed)
        return fmt::format("is {}, which this run reads", describe(old));
    return objection_to_replacing(old, kind);
}

void OutputGuard::check(const Path& path, FileKind kind) { throw_objection(path, objection(path, kind)); }

void check_kind(const Path& path, FileKind kind) {
    if (is_replaced_by_writing(path)) throw_objection(path, objection_to_replacing(kind_on_disk(path), kind));
}

void check_apart(std::span<const NamedOutput> outputs) {
    std::set<Path> places;
    for (const auto& [flag, path] : outputs) {
        if (path.empty() || is_null_device(path)) continue;
        const Path place = is_stdout(path) ? Path("-") : real_path(path);
        if (places.insert(place).second) continue;
        throw UserError(
            flag,
            fmt::format("another output already goes to {}", is_stdout(path) ? "stdout" : path.string()),
            "Give each output a file of its own.");
    }
}

}  // namespace waka
