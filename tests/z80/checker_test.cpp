#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/harness.hpp"

namespace waka::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

/// IN A,($34) with A = 12, which reads 99, written out from the manual.
constexpr std::string_view kInputVector = R"([{"name": "in",
 "initial": {"pc":256,"sp":0,"a":18,"f":0,"b":0,"c":0,"d":0,"e":0,"h":0,"l":0,"i":0,"r":0,"ix":0,"iy":0,"af_":0,
   "bc_":0,"de_":0,"hl_":0,"wz":0,"im":0,"iff1":0,"iff2":0,"ei":1,"p":1,"q":0,"ram":[[256,219],[257,52]]},
 "final": {"pc":258,"sp":0,"a":153,"f":0,"b":0,"c":0,"d":0,"e":0,"h":0,"l":0,"i":0,"r":1,"ix":0,"iy":0,"af_":0,
   "bc_":0,"de_":0,"hl_":0,"wz":4661,"im":0,"iff1":0,"iff2":0,"ei":0,"p":0,"q":0,"ram":[[257,52],[256,219]]},
 "cycles": [[256,null,"----"],[256,null,"r-m-"],[0,219,"----"],[0,null,"----"],
   [257,null,"----"],[257,null,"r-m-"],[257,52,"----"],
   [4660,null,"----"],[4660,null,"----"],[4660,null,"r--i"],[4660,153,"----"]],
 "ports": [[4660,153,"r"]]}])";

Outcome run_checker(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), binary_path("waka-z80"));
    return run_program(arguments);
}

struct Alteration {
    std::string_view from, to, message;
};

Outcome run_altered_vector(const Alteration& alteration) {
    std::string text(kInputVector);
    text.replace(text.find(alteration.from), alteration.from.size(), alteration.to);
    const ScratchFolder folder;
    folder.write("a.json", kInputVector);
    folder.write("b.json", text);
    folder.write("LICENSE", "not a vector");
    return run_checker({"vectors", folder.path()});
}

Outcome run_cpm(const Bytes& program) {
    const ScratchFolder folder;
    return run_checker({"cpm", folder.write("program.com", program), "--max-t-states", "300000000"});
}

TEST(Vectors, AllThePublishedOnesPass) {
    const std::optional<Path> archive = reference_path("data/z80-vectors.tar.xz");
    if (!archive) GTEST_SKIP() << "The reference data has no z80-vectors.tar.xz.";
    const ScratchFolder folder;
    ASSERT_EQ(run_program({"tar", "-xf", *archive, "-C", folder.path()}).status, 0);
    const Outcome outcome = run_checker({"vectors", folder / "z80-vectors"});
    EXPECT_EQ(outcome.out, "160400 passed, 0 failed\n");
    EXPECT_EQ(outcome.status, 0);
}

TEST(Vectors, EachKindOfDifferenceFailsAndIsNamed) {
    constexpr auto kAlterations = std::to_array<Alteration>({
        {R"("a":153)", R"("a":154)", "`in`: a is 99, expected 9a"},
        {R"("wz":4661)", R"("wz":1)", "wz is 1235, expected 0001"},
        {R"("p":0,"q":0)", R"("p":1,"q":8)", "p is 0, expected 1; q is 00, expected 08"},
        {"[[257,52],", "[[257,53],", "ram 0101 is 34, expected 35"},
        {R"([257,null,"r-m-"])", R"([258,null,"r-m-"])", "expected read 0102=34 in T-state 5"},
        {R"([257,52,"----"])", R"([257,0,"----"])", "expected read 0101=00 in T-state 5"},
        {R"([0,null,"----"],)", "",
         "access 2 is read 0101=34 in T-state 5, expected read 0101=34 in T-state 4"},
        {R"([4660,153,"----"])", R"([4660,153,"----"],[0,null,"----"])", "took 11 T-states, expected 12"},
        {R"([4660,153,"r"])", R"([52,153,"r"])", "port access 1 is in 1234=99, expected in 0034=99"},
    });
    for (const Alteration& alteration : kAlterations) {
        const Outcome outcome = run_altered_vector(alteration);
        EXPECT_THAT(outcome.out, HasSubstr(alteration.message));
        EXPECT_THAT(outcome.out, EndsWith("\n1 passed, 1 failed\n"));
        EXPECT_EQ(outcome.status, 1);
    }
}

TEST(Vectors, ABadFileIsRefusedByName) {
    constexpr auto kAlterations = std::to_array<Alteration>({
        {R"("a":18)", R"("a":300)", "b.json: case 1 has a value for `a` that is not a number from 0 to 255"},
        {R"("a":18)", R"("a":1e999)", "b.json: holds a number that is far too large"},
        {R"("final")", R"("end")", "b.json: case 1 lacks `final`"},
        {"[256,219]", "[256]", "`ram` that is not a list of lists of 2 items"},
        {"r--i", "rw-i", "has the pins `rw-i`"},
        {R"("final":)", R"("final")", "b.json:4: is not JSON"},
        {"]]}]", "", "b.json:9: ends too early"},
    });
    for (const Alteration& alteration : kAlterations) {
        const Outcome outcome = run_altered_vector(alteration);
        EXPECT_THAT(outcome.err, HasSubstr(alteration.message));
        EXPECT_EQ(outcome.status, 2);
    }
}

TEST(Vectors, RunningNoneIsNoSuccess) {
    const ScratchFolder folder;
    EXPECT_THAT(run_checker({"vectors", folder.path()}).err, HasSubstr("holds no vectors"));
    EXPECT_EQ(run_checker({"vectors", folder / "absent"}).status, 2);
    EXPECT_EQ(run_checker({"vectors"}).status, 2);
}

TEST(Cpm, PrintsAndCountsTStates) {
    const Outcome outcome = run_cpm({
        0x2a, 0x06, 0x00, 0xf9,                          // ld hl,(6); ld sp,hl: 16 + 6
        0x0e, 0x09, 0x11, 0x16, 0x01, 0xcd, 0x05, 0x00,  // print the string: 7 + 10 + 17, and 10 for RET
        0x0e, 0x02, 0x1e, '!',  0xcd, 0x05, 0x00,        // print a character: 7 + 7 + 17 + 10
        0xc3, 0x00, 0x00,                                // jp 0: 10
        'h',  'i',  '$',
    });
    EXPECT_EQ(outcome.out, "hi!\nT-states: 117\n");
    EXPECT_EQ(outcome.status, 0);
}

TEST(Cpm, AlsoEndsByReturningOrByFunction0) {
    EXPECT_EQ(run_cpm({0xfb, 0xc9}).out, "T-states: 14\n");
    EXPECT_EQ(run_cpm({0x0e, 0x00, 0xcd, 0x05, 0x00, 0x18, 0xf9}).out, "T-states: 24\n");
}

TEST(Cpm, AProgramThatCannotFinishIsToldWhy) {
    const std::vector<std::pair<Bytes, std::string>> cases = {
        {{}, "is empty"},
        {Bytes(0x10000, 0), "program.com"},
        {{0x00, 0x76}, "halts at 0101"},
        {{0x00, 0x18, 0xfe}, "loops for ever at 0101"},
        {{0x23, 0x18, 0xfd}, "is still running"},
        {{0x0e, 0x0f, 0xcd, 0x05, 0x00}, "calls BDOS function 15"},
        {{0x0e, 0x09, 0xcd, 0x05, 0x00}, "a string at 0000 that has no end"},
    };
    for (const auto& [program, message] : cases) {
        const Outcome outcome = run_cpm(program);
        EXPECT_THAT(outcome.err, HasSubstr(message));
        EXPECT_EQ(outcome.out, "");
        EXPECT_EQ(outcome.status, 2);
    }
}

}  // namespace
}  // namespace waka::test
