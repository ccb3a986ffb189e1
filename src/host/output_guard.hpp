#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "host/files.hpp"

namespace waka {

/// The one rule for outputs: none replaces a file that this run reads, or a file of another kind.
/// While a guard exists, every OutputFile asks it on opening, and again before it replaces anything.
/// Only `main` makes one. Any thread may call the functions, which do nothing without it.
class OutputGuard {
public:
    OutputGuard();
    OutputGuard(const OutputGuard&) = delete;
    OutputGuard& operator=(const OutputGuard&) = delete;
    ~OutputGuard();

    /// `read_text_file` calls this. `read_file` does not, since it also serves to look through folders.
    /// A state that is merely loaded is left out, so that the run may save over it.
    static void note_input(const Path& path);

    /// An input that only an output of FileKind::Golden may replace.
    static void note_golden(const Path& path);

    /// An input script, which a recording may replace once a copy is kept.
    static void note_script(const Path& path);

    /// By any spelling, link or hard link.
    [[nodiscard]] static bool is_input(const Path& path);

    /// The run reads it as an input script, and as nothing else.
    [[nodiscard]] static bool is_script(const Path& path);

    /// For an input whose contents are now safe under another name.
    static void release(const Path& path);

    /// Why an output of that kind must not go there, such as "is a ROM, which this run reads".
    [[nodiscard]] static std::optional<std::string> objection(const Path& path, FileKind kind);

    /// Throws the objection as a UserError. Call it before long work whose output is opened only afterwards.
    static void check(const Path& path, FileKind kind);

private:
    class Inputs;
    static Inputs* current_;
    std::unique_ptr<Inputs> inputs_;
};

/// For the library, which has no guard: throws a UserError if a file of another kind is there.
void check_kind(const Path& path, FileKind kind);

struct NamedOutput {
    std::string_view flag;
    Path path;  // empty if it is not wanted
};

/// Throws a UserError if two of a command's outputs go to one place.
void check_apart(std::span<const NamedOutput> outputs);

}  // namespace waka
