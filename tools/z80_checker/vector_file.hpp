#pragma once

#include <array>
#include <string>
#include <vector>

#include "host/files.hpp"
#include "z80_checker/recording_bus.hpp"

namespace waka::z80_checker {

/// The published files, of 1,000 cases each, stay under 2 MiB.
constexpr std::size_t kLargestVectorFile = 16 * kMiB;

/// A register under the name that vectors give it.
struct RegisterField {
    const char* name;
    unsigned most;
    unsigned (*get)(const z80::Registers&);
    void (*set)(z80::Registers&, unsigned);
};

constexpr std::size_t kRegisterFieldCount = 25;
extern const std::array<RegisterField, kRegisterFieldCount> kRegisterFields;

struct VectorState {
    std::array<unsigned, kRegisterFieldCount> registers{};  // in the order of kRegisterFields
    std::vector<std::pair<u16, u8>> ram;
};

/// What the pins show of a machine cycle. They do not tell a fetch from a read.
struct Access {
    MachineCycle::Kind kind;
    int t_state;
    u16 address;
    u8 data;

    bool operator==(const Access&) const = default;
};

/// One instruction, in the format of the SingleStepTests project.
struct Vector {
    std::string name;
    VectorState initial, final;
    int t_states = 0;
    std::vector<Access> accesses;
    std::vector<Access> ports;  // with no T-states
};

/// Throws a UserError that names the file, and the case or the line.
std::vector<Vector> read_vector_file(const Path& file);

}  // namespace waka::z80_checker
