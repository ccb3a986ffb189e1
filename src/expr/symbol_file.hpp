#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "expr/definitions.hpp"
#include "expr/source_files.hpp"
#include "expr/symbols.hpp"
#include "host/files.hpp"
#include "roms/rom_set.hpp"

namespace waka::expr {

constexpr std::size_t kLargestSymbolFile = 16 * kMiB;

struct SymbolFile {
    Symbols symbols;
    std::vector<std::string> warnings;
};

/// Reads what pasmo, z80asm, sjasmplus (.sym, .sld), SDCC (.noi, .map, .cdb), GNU nm or z88dk wrote, telling
/// them apart by content. Throws a UserError, which names `file`, for anything else.
SymbolFile parse_symbols(std::string_view text, std::string_view file, const Definitions& source = {},
                         SourceFiles sources = SourceFiles());

/// The same for the text of `file`, helped by any source beside it.
SymbolFile parse_symbols_at(const Path& file, std::string_view text);

/// The same from disk. Warnings go to the log.
Symbols load_symbols(const Path& file);

/// The names that come with waka: the built-in game's, or those of the original program and its hacks.
Symbols automatic_symbols(const roms::RomSet& set);

/// Every name that `automatic_symbols` can give, for a set that is not at hand.
Symbols all_automatic_symbols();

/// The automatic symbols, and over them those of each file.
Symbols symbols_for(const roms::RomSet& set, std::span<const Path> files);

}  // namespace waka::expr
