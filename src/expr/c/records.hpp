#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "expr/c/cells.hpp"
#include "expr/c/types.hpp"

namespace waka::expr::c {

struct Variable {
    std::string name;
    const Type* type = nullptr;
    std::string module;  // of a static one outside any function
    int level = 0, block = 0;

    // The compiler names one home for it, which may be none. Only an address holds it at all times.
    std::optional<u16> address;
    std::optional<int> offset;    // of an argument its slot, and of any other from the frame's base
    std::vector<Cell> registers;  // the low byte first
    bool shares_slots = false;
};

struct Function {
    std::string name, module, file;
    u32 heading = 0;  // its line
    u16 start = 0;
    u16 body = 0;  // the first statement, after the prologue
    u32 end = 0;   // the first address after it
    int result_size = 0, frame_size = 0;
    bool is_interrupt = false;
    std::map<u16, u32> lines;  // of its own file, by where their code starts
    std::vector<Variable> locals;
};

struct Records {
    std::deque<Type> types;  // which the others point into
    std::vector<Variable> globals;
    std::map<u16, Function> functions;                  // by start
    std::set<std::string, std::less<>> function_names;  // also of those that are only declared
};

}  // namespace waka::expr::c
