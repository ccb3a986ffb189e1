#include "roms/readers/intel_hex.hpp"

#include <fmt/format.h>

#include "roms/dumps.hpp"

namespace waka::roms {
namespace {

using IntelHex = DumpTest;

constexpr std::string_view kEnd = ":00000001FF\n";

std::string records_for(std::size_t address, ByteView bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 32, address += 32) {
        const ByteView data = bytes.subspan(at, std::min<std::size_t>(32, bytes.size() - at));
        std::size_t sum = data.size() + (address >> 8) + address;
        text += fmt::format(":{:02X}{:04X}00", data.size(), address);
        for (const u8 byte : data) {
            text += fmt::format("{:02X}", byte);
            sum += byte;
        }
        text += fmt::format("{:02X}\n", (0 - sum) & 0xff);
    }
    return text;
}

TEST_F(IntelHex, RecordsGoToTheirAddressesInAnyOrder) {
    const Bytes expected{0xc3, 0x10, 0x00, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x18, 0xfe};
    for (const std::string_view text : {
             ":03000000C310002A\n:0200100018FED8\n:00000001FF\n",
             "\xef\xbb\xbf; a remark\r\n:0200100018fed8\r\n\r\n:03000000c310002a\r\n:0000000000\r\n\x1a\x1a",
             ":020000040000FA\n:03000000C310002A\n:020000020001FB\n:0200000018FEE8\n:0400000300000000F9\n:"
             "00000001FF",
             ":03000000C310002A\n:00000001FF\n:0200100018FED8\n:00000001FF\n",
         }) {
        EXPECT_TRUE(is_intel_hex(bytes_of(text))) << text;
        EXPECT_EQ(parse_intel_hex(bytes_of(text), "a.hex"), expected) << text;
    }
    EXPECT_FALSE(is_intel_hex(Bytes{0x3a, 0x00, 0x50, 0x32, 0xc0, 0x50, 0x18, 0xf8, 0x00}));
}

TEST_F(IntelHex, LoadsAsTheSameBytesWouldFlat) {
    zip("mspacmab.zip", forged("mspacmab"));
    const Bytes small = noise(5000, 1), whole = noise(0x6300, 2), bootleg = noise(0x6000, 3);
    const auto check = [&](const Bytes& flat, const std::string& records, const std::string& set) {
        const RomSet loaded = open(scratch.write("game.ihx", records + std::string(kEnd)), set);
        EXPECT_EQ(loaded.image, open(scratch.write("game.bin", flat), set).image);
        return loaded.warnings;
    };
    EXPECT_THAT(check(small, records_for(0, small), "builtin"), IsEmpty());
    EXPECT_THAT(check(whole, records_for(0, whole), ""), IsEmpty());
    EXPECT_THAT(check(bootleg,
                      records_for(0, ByteView(bootleg).first(0x4000)) +
                          records_for(0x8000, ByteView(bootleg).last(0x2000)),
                      "mspacmab"),
                IsEmpty());
    EXPECT_THAT(check(small, records_for(0, small) + records_for(0x4c00, Bytes(9)), "builtin"), IsEmpty());
    EXPECT_THAT(check(small, records_for(0, small) + records_for(0x4c00, Bytes{1, 2}), "builtin"),
                ElementsAre(HasSubstr("left out")));
}

TEST_F(IntelHex, FaultsAreNamedWithTheirLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {":03000000C310002A\n:0200100018FED9\n", "a.hex:2: has the checksum D9, but its bytes call for D8"},
        {":03000000C310002A\n:0200100018\n", "a.hex:2: has 0 bytes of data, but says 2"},
        {":03000000C310002A\n:0200100018FGD8\n", "a.hex:2: `:0200100018FGD8` is not a record"},
        {":03000000C310002A\n", "is truncated"},
        {":00000001FF\n", "holds no data"},
        {":00000006FA\n", "no kind of record"},
        {":020000040001F9\n:03000000C310002A\n", "past the Z80's last address"},
        {records_for(0x8000, Bytes{1}) + std::string(kEnd), "has bytes up to 8000"},
        {std::string(kEnd) + std::string(kMaxHexFileSize, '\n'), "limit of 1 MiB"},
    };
    for (const auto& [text, message] : cases)
        EXPECT_THAT(refusal(scratch.write("a.hex", text), "builtin"), HasSubstr(message));
}

}  // namespace
}  // namespace waka::roms
