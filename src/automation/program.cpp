#include "automation/program.hpp"

#include <fmt/format.h>

#include "expr/symbol_file.hpp"

namespace waka::automation {

Program::Program(roms::RomSet loaded, replay::LaunchOptions found_by, const std::vector<SymbolFile>& files)
    : set(std::move(loaded)),
      origin(std::move(found_by)),
      symbols(expr::automatic_symbols(set)),
      warnings(set.warnings) {
    for (const SymbolFile& file : files) add_symbols(file);
}

void Program::add_symbols(const SymbolFile& file) {
    if (symbol_files.size() == kMaxSymbolFiles) {
        throw UserError(file.path.string(),
                        fmt::format("passes the limit of {} symbol files", kMaxSymbolFiles),
                        "Give each file once.");
    }
    const expr::SymbolFile parsed = expr::parse_symbols_at(file.path, file.text);
    symbols.merge(parsed.symbols);
    warnings.insert(warnings.end(), parsed.warnings.begin(), parsed.warnings.end());
    symbol_files.push_back(file);
}

}  // namespace waka::automation
