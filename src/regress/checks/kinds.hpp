#pragma once

#include <memory>
#include <span>
#include <string_view>

namespace waka::regress {

class Check;
struct Assignment;

/// A kind of expectation. To add one, write a Check in a file of its own and give it a row in kinds.cpp.
struct Kind {
    enum class Covers { OneFrame, Frames };
    enum class Takes { Text, Flag, Words };

    std::string_view key;
    Covers covers;
    Takes takes;
    std::unique_ptr<Check> (*make)(const Assignment&);
    /// Refuses a bad value as the file is read, so even in a test that is then skipped. Optional.
    void (*validate)(std::string_view value, std::string_view place) = nullptr;
};

std::span<const Kind> all_kinds();
const Kind* find_kind(std::string_view key);

std::unique_ptr<Check> make_expression_check(const Assignment& assignment);
/// For any of those with `at`.
std::unique_ptr<Check> make_instruction_check(const Assignment& assignment);
std::unique_ptr<Check> make_picture_check(const Assignment& assignment);
std::unique_ptr<Check> make_checksums_check(const Assignment& assignment);
std::unique_ptr<Check> make_trace_check(const Assignment& assignment);
std::unique_ptr<Check> make_sound_check(const Assignment& assignment);
std::unique_ptr<Check> make_silence_check(const Assignment& assignment);
std::unique_ptr<Check> make_forbid_check(const Assignment& assignment);

void validate_checksums(std::string_view value, std::string_view place);
void validate_faults(std::string_view value, std::string_view place);

}  // namespace waka::regress
