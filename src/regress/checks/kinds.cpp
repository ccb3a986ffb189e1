#include "regress/checks/kinds.hpp"

#include <algorithm>
#include <array>

namespace waka::regress {

std::span<const Kind> all_kinds() {
    using enum Kind::Covers;
    using enum Kind::Takes;
    // clang-format off
    static constexpr auto kKinds = std::to_array<Kind>({
        {"that",       OneFrame, Text,  make_expression_check},
        {"always",     Frames,   Text,  make_expression_check},
        {"eventually", Frames,   Text,  make_expression_check},
        {"never",      Frames,   Text,  make_expression_check},
        {"picture",    OneFrame, Text,  make_picture_check},
        {"checksums",  OneFrame, Text,  make_checksums_check, validate_checksums},
        {"trace",      Frames,   Text,  make_trace_check},
        {"sound",      Frames,   Text,  make_sound_check},
        {"silent",     Frames,   Flag,  make_silence_check},
        {"forbid",     Frames,   Words, make_forbid_check,    validate_faults},
    });
    // clang-format on
    return kKinds;
}

const Kind* find_kind(std::string_view key) {
    const auto kinds = all_kinds();
    const auto found = std::ranges::find(kinds, key, &Kind::key);
    return found == kinds.end() ? nullptr : &*found;
}

}  // namespace waka::regress
