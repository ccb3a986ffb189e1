#include "roms/dumps.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <bit>
#include <random>

#include "base/crc32.hpp"

namespace waka::roms {
namespace {

/// Noise in the bits that the real chip has.
Bytes noise_for(const Chip& chip, u32 seed) {
    Bytes bytes = noise(chip.size, seed);
    if (chip.role == Role::Palette) std::fill(bytes.begin() + 16, bytes.end(), 0);
    if (chip.size == 256) {
        for (u8& byte : bytes) byte &= 0x0f;
    }
    return bytes;
}

la_ssize_t append_to_bytes(archive* /*writer*/, void* target, const void* data, std::size_t size) {
    auto& bytes = *static_cast<Bytes*>(target);
    bytes.insert(bytes.end(), static_cast<const u8*>(data), static_cast<const u8*>(data) + size);
    return static_cast<la_ssize_t>(size);
}

}  // namespace

Bytes noise(std::size_t size, u32 seed) {
    std::minstd_rand random(seed);
    Bytes bytes(size);
    for (u8& byte : bytes) byte = static_cast<u8>(random() >> 8);
    return bytes;
}

Bytes with_crc(Bytes bytes, u32 crc) {
    // Each flipped bit changes the CRC by a fixed pattern, so elimination finds the flips that are needed.
    struct Row {
        u32 change;
        u64 flips;
    };
    std::array<Row, 33> by_top_bit{};
    const auto reduce = [&](Row row) {
        while (row.change != 0 && by_top_bit[std::bit_width(row.change)].change != 0) {
            const Row& pivot = by_top_bit[std::bit_width(row.change)];
            row = {row.change ^ pivot.change, row.flips ^ pivot.flips};
        }
        return row;
    };
    const auto flip = [&](int bit) { bytes[bit / 4] ^= 1 << (bit % 4); };
    const u32 start = crc32_of(bytes);
    for (int bit = 0; bit < 64; ++bit) {
        flip(bit);
        const Row row = reduce({crc32_of(bytes) ^ start, u64{1} << bit});
        flip(bit);
        by_top_bit[std::bit_width(row.change)] = row;
    }
    const u64 flips = reduce({start ^ crc, 0}).flips;
    for (int bit = 0; bit < 64; ++bit) {
        if ((flips >> bit & 1) != 0) flip(bit);
    }
    EXPECT_EQ(crc32_of(bytes), crc);
    return bytes;
}

Files forged(std::string_view set) {
    Files files;
    for (const Chip* chip : set_named(set).chips()) {
        files[std::string(chip->name)] = with_crc(noise_for(*chip, chip->crc), chip->crc);
    }
    return files;
}

Files homebrew(std::string_view set) {
    Files files;
    for (const Chip* chip : set_named(set).chips())
        files[std::string(chip->name)] = noise_for(*chip, ~chip->crc);
    return files;
}

Files with_prefix(const std::string& prefix, const Files& files) {
    Files moved;
    for (const auto& [name, bytes] : files) moved[prefix + name] = bytes;
    return moved;
}

Files operator+(Files files, const Files& more) {
    for (const auto& [name, bytes] : more) files[name] = bytes;
    return files;
}

Bytes twice(const Bytes& bytes) {
    Bytes both = bytes;
    both.insert(both.end(), bytes.begin(), bytes.end());
    return both;
}

void rename_file(Files& files, const std::string& from, const std::string& to) {
    Bytes bytes = files.at(from);
    files.erase(from);
    files[to] = std::move(bytes);
}

Bytes packed(const Files& files, const char* format, const char* options) {
    Bytes bytes;
    archive* writer = archive_write_new();
    EXPECT_EQ(archive_write_set_format_by_name(writer, format), ARCHIVE_OK);
    EXPECT_EQ(archive_write_set_options(writer, options), ARCHIVE_OK);
    archive_write_set_passphrase(writer, "secret");
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open(writer, &bytes, nullptr, append_to_bytes, nullptr);
    for (const auto& [name, contents] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, static_cast<la_int64_t>(contents.size()));
        archive_write_header(writer, entry);
        if (!contents.empty()) archive_write_data(writer, contents.data(), contents.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

Path DumpTest::folder(const std::string& name, const Files& files) const {
    make_folders(scratch / name);
    for (const auto& [file, bytes] : files) scratch.write(Path(name) / file, bytes);
    return scratch / name;
}

}  // namespace waka::roms
