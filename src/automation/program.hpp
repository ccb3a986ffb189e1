#pragma once

#include <string>
#include <vector>

#include "expr/symbols.hpp"
#include "replay/launch.hpp"

namespace waka::automation {

constexpr std::size_t kMaxSymbolFiles = 64;

/// A set and the names in it: all that the clones of a Driver share.
struct Program {
    struct SymbolFile {
        Path path;
        std::string text;  // kept, so that a bundle is whole without the file
    };

    /// `found_by` is how the set was asked for, or empty if it did not come from the disk.
    explicit Program(roms::RomSet loaded, replay::LaunchOptions found_by = {},
                     const std::vector<SymbolFile>& files = {});

    /// Throws a UserError, which may leave it half changed.
    void add_symbols(const SymbolFile& file);

    roms::RomSet set;
    replay::LaunchOptions origin;  // only `roms` and `set`
    std::vector<SymbolFile> symbol_files;
    expr::Symbols symbols;
    std::vector<std::string> warnings;  // the set's, then the symbol files'
};

}  // namespace waka::automation
