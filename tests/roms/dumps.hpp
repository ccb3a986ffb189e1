#pragma once

#include <gmock/gmock.h>

#include <map>

#include "board/kits/kits.hpp"
#include "harness/harness.hpp"
#include "roms/rom_set.hpp"

/// Stand-ins for dumps. No ROM is needed: noise can be given any CRC-32.
namespace waka::roms {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

using Files = std::map<std::string, Bytes>;

Bytes noise(std::size_t size, u32 seed);

/// `bytes`, with the low halves of its first 16 changed to give that checksum.
Bytes with_crc(Bytes bytes, u32 crc);

/// A set under MAME's names, with MAME's checksums.
Files forged(std::string_view set);

/// The same with checksums that nobody knows.
Files homebrew(std::string_view set);

Files with_prefix(const std::string& prefix, const Files& files);
Files operator+(Files files, const Files& more);
Bytes twice(const Bytes& bytes);
void rename_file(Files& files, const std::string& from, const std::string& to);

/// `format` is "zip" or "7zip"; `options` are libarchive's.
Bytes packed(const Files& files, const char* format = "zip", const char* options = "");

class DumpTest : public ::testing::Test {
protected:
    Path folder(const std::string& name, const Files& files) const;
    Path zip(const std::string& name, const Files& files) const { return scratch.write(name, packed(files)); }

    static RomSet open(const Path& path, const std::string& set = "") { return load({path.string(), set}); }
    static std::string refusal(const Path& path, const std::string& set = "") {
        return test::refusal_of([&] { open(path, set); });
    }

    /// What a whole, plainly named copy of the set loads as.
    board::RomImage image_of(const std::string& set) const {
        return open(folder("plain/" + set, forged(set))).image;
    }

    test::ScratchFolder scratch;
};

}  // namespace waka::roms
