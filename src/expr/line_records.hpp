#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "expr/source_files.hpp"
#include "expr/symbols.hpp"

namespace waka::expr {

/// The lines of a symbol file that make sense only once all of it has been read.
class LineRecords {
public:
    /// SDCC's assembler lists each instruction of a module, be it written by hand or by the compiler.
    void add_sdas(std::string_view module, std::string_view line, u16 address);

    /// Any address of z88dk's map. `note` is as `addr, local, , MODULE, SECTION, FILE::FUNCTION::1::2:LINE`.
    void add_z88dk(std::string_view name, std::string_view note, u16 address);

    /// `symbols` already has SDCC's lines of C.
    void add_to(Symbols& symbols, SourceFiles& sources) const;

private:
    std::map<std::string, std::map<u16, u32>, std::less<>> sdas_;  // lines by module and address
    std::vector<SourceLine> z88dk_;
    std::map<std::string, std::vector<u16>, std::less<>> z88dk_labels_;  // by module
    std::set<std::string, std::less<>> z88dk_modules_in_c_;
};

}  // namespace waka::expr
