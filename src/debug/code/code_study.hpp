#pragma once

#include <memory>
#include <tuple>

#include "debug/code/code_map.hpp"
#include "debug/history.hpp"

namespace waka::debug {

/// Keeps a CodeMap up with a debugger's run. It learns from the frames before each place at which it is
/// asked.
class CodeStudy {
public:
    static constexpr u64 kMostFrames = 600;

    const std::shared_ptr<const CodeMap>& map(History& history);

private:
    Usage usage_;
    replay::Moment studied_until_;
    std::shared_ptr<const CodeMap> map_;
    std::shared_ptr<const board::Roms> mapped_roms_;
    std::tuple<u64, std::size_t, u8> mapped_knowledge_;
};

}  // namespace waka::debug
