#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "base/text.hpp"
#include "harness/harness.hpp"
#include "z80/assembler.hpp"
#include "z80/disassembler.hpp"

namespace waka::z80 {
namespace {

i64 plain_value(std::string_view text) {
    if (text.starts_with('-')) return -plain_value(text.substr(1));
    if (text.starts_with("name_")) return static_cast<i64>(parse_hex(text.substr(5)).value());
    if (const std::optional<u64> number = parse_number(text)) return static_cast<i64>(*number);
    throw UserError("test", "no value", "");
}

Bytes assembled(std::string_view text, u16 address = 0x100) {
    return assemble(text, address, plain_value, "test");
}

// The bytes are those of Zilog's manual, and for the last few of "The Undocumented Z80 Documented".
TEST(Assembler, GivesTheUsualEncodings) {
    const std::map<std::string_view, std::string_view> cases{{"ld a,($4e14)", "3a144e"},
                                                             {"LD  HL , ( 4E14H )", "2a144e"},
                                                             {"ld bc,(1)", "ed4b0100"},
                                                             {"ld (iy-2),-1", "fd36feff"},
                                                             {"ld a,(ix)", "dd7e00"},
                                                             {"jp (ix)", "dde9"},
                                                             {"jr nz,$0100", "20fe"},
                                                             {"djnz $0181", "107f"},
                                                             {"rst 20h", "e7"},
                                                             {"im 2", "ed5e"},
                                                             {"im 0", "ed46"},
                                                             {"neg", "ed44"},
                                                             {"retn", "ed45"},
                                                             {"bit 7,(ix+1)", "ddcb017e"},
                                                             {"sub a,b", "90"},
                                                             {"add 1", "c601"},
                                                             {"ex af,af'", "08"},
                                                             {"out (0),a ; the vector", "d300"},
                                                             {"db 1,\"a,b\",-1", "01612c62ff"},
                                                             {"dw $1234,1", "34120100"},
                                                             {"ld a,ixh", "dd7c"},
                                                             {"sli b", "cb30"},
                                                             {"out (c),0", "ed71"},
                                                             {"set 1,(iy+3),c", "fdcb03c9"}};
    for (const auto& [text, hex] : cases) EXPECT_EQ(assembled(text), parse_hex_bytes(hex)) << text;
}

TEST(Assembler, RefusesWhatTheZ80Lacks) {
    for (const char* text : {"", "ld", "ld a,", "ld hl,de", "ld (hl),(hl)", "ld ixh,iyl", "ld h,ixl", "rst 1",
                             "bit 8,a", "im 3", "jr po,$100", "jr $182", "ld a,(ix+128)", "ld b,256",
                             "ld bc,65536", "db", "db 256", "nop 1", "ld a,("})
        EXPECT_NE(test::refusal_of([&] { assembled(text); }), "no error") << text;
}

TEST(Assembler, TakesBackAllThatTheDisassemblerPrints) {
    std::mt19937 random(1);
    const auto text_of = [](const Bytes& bytes, u16 address, bool named) {
        const auto name = [&](u16 at) { return named ? fmt::format("name_{:x}", at) : ""; };
        return disassemble(
            address, [&](u16 at) { return bytes.at(static_cast<u16>(at - address)); }, name);
    };
    for (const Bytes& prefix :
         std::vector<Bytes>{{}, {0xcb}, {0xed}, {0xdd}, {0xfd}, {0xdd, 0xcb, 0x80}, {0xfd, 0xcb, 0x7f}}) {
        for (int round = 0; round < 2 * 0x100; ++round) {
            Bytes bytes = prefix;
            bytes.push_back(round % 0x100);
            for (int i = 0; i < 8; ++i) bytes.push_back(random());
            const auto address = static_cast<u16>(random());
            const Instruction there = text_of(bytes, address, round >= 0x100);
            const Bytes back = assembled(there.text, address);
            // Prefixes that do nothing, and second encodings, come back in the usual form.
            ASSERT_LE(std::ssize(back), there.length) << there.text;
            ASSERT_EQ(text_of(back, address, round >= 0x100).text, there.text);
        }
    }
}

}  // namespace
}  // namespace waka::z80
