#pragma once

#include "roms/readers/dump.hpp"

namespace waka::roms {

/// One way to take a file as a chip: as it is, or with a usual fault of dumps put right.
struct Reading {
    const DumpFile* file;
    const DumpFile* second_half = nullptr;  // of two 2 KB chips that stand for one of 4 KB
    std::string name;                       // see DumpFile::base_name
    std::string_view socket;
    u64 size;
    u32 crc;
    bool known;          // whether it is a chip of some known set
    std::string repair;  // what was done, for a note
    Bytes rewritten;     // the contents, unless they are simply the start of the file

    [[nodiscard]] ByteView contents() const;
};

/// Whether files are also tried cut otherwise: pairs of 2 KB as one chip, and then large files as several.
enum class Cut : u8 { AsGiven, Joined, JoinedAndSplit };

/// They point into `dump`. A file that cannot be a chip has one too, so that it can be named as too short.
std::vector<Reading> readings_of(const Dump& dump, Cut cut);

/// The lookup and wave PROMs have four data lines, so a dump's other bits mean nothing.
Bytes low_nibbles(ByteView prom);
constexpr std::string_view kMaskedRepair = "has junk in its high four bits, which is masked off";

}  // namespace waka::roms
