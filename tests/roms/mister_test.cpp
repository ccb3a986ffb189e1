#include <fmt/format.h>

#include "base/text.hpp"
#include "host/xml.hpp"
#include "roms/dumps.hpp"

namespace waka::roms {
namespace {

// The orders of the parts are those of the MRA files that come with MiSTer's core.
constexpr std::string_view kPacmanProgram = "pacman.6e pacman.6f pacman.6h pacman.6j ";
constexpr std::string_view kPacmanArt = "pacman.5e pacman.5f pacman.5f pacman.5f ";
constexpr std::string_view kMidwayProms = "82s126.1m 82s126.4a 82s126.3m 82s123.7f";

std::string parts_named(std::string_view names) {
    std::string parts;
    for (const std::string_view name : split_words(names))
        parts += fmt::format("<part name=\"{}\"/>\n", name);
    return parts;
}

std::string pacman_parts() {
    return parts_named(fmt::format("{0}{0}{1}{2}", kPacmanProgram, kPacmanArt, kMidwayProms));
}

class Mister : public DumpTest {
protected:
    Mister() { zip("pacman.zip", forged("pacman")); }

    Path mra(const std::string& parts, const std::string& more = "", const std::string& zips = "pacman.zip",
             const Path& name = "game.mra") const {
        return scratch.write(name,
                             fmt::format("<misterromdescription>{}<rom index=\"0\" zip=\"{}\">\n{}</rom>"
                                         "</misterromdescription>\n",
                                         more, zips, parts));
    }
};

TEST_F(Mister, EachKindOfGameLoadsFromItsMraAndItsRom) {
    struct Case {
        std::string set, variant, names;
    };
    const std::string puckman =
        "pm1_prg1.6e pm1_prg2.6k pm1_prg3.6f pm1_prg4.6m pm1_prg5.6h pm1_prg6.6n pm1_prg7.6j pm1_prg8.6p ";
    const std::string plus = "pacplus.6e pacplus.6f pacplus.6h pacplus.6j ";
    const std::vector<Case> cases{
        {"pacman", "", fmt::format("{0}{0}{1}{2}", kPacmanProgram, kPacmanArt, kMidwayProms)},
        {"puckman", "00",
         fmt::format("{0}{0}pm1_chg1.5e pm1_chg2.5h {1}{1}{1}{1}pm1-3.1m pm1-4.4a pm1-2.3m pm1-1.7f", puckman,
                     "pm1_chg3.5f pm1_chg4.5j ")},
        {"mspacman", "05", fmt::format("{}u5 u5 u6 u7 u7 5e 5f 5f 5f {}", kPacmanProgram, kMidwayProms)},
        {"mspacmab", "",
         fmt::format("boot1 boot2 boot3 boot4 boot5 boot6 boot3 boot4 5e 5f 5f 5f {}", kMidwayProms)},
        {"pacplus", "01",
         fmt::format("{0}{0}pacplus.5e {1}{1}{1}82s126.1m pacplus.4a 82s126.3m pacplus.7f", plus,
                     "pacplus.5f ")},
    };
    for (const Case& c : cases) {
        const Files files = forged(c.set);
        zip(c.set + ".zip", files);
        Bytes rom;
        for (const std::string_view name : split_words(c.names))
            std::ranges::copy(files.at(std::string(name)), std::back_inserter(rom));
        const std::string variant = "<rom index=\"1\"><part>" + c.variant + "</part></rom>";
        for (const Path& path :
             {mra(parts_named(c.names), variant, c.set + ".zip"), scratch.write("a.rom", rom)}) {
            const RomSet set = open(path);
            EXPECT_EQ(set.name, c.set) << path;
            EXPECT_EQ(set.image, image_of(c.set)) << c.set << " " << path;
        }
    }
}

TEST_F(Mister, PartsComeByCrcOrInHexAndArePatched) {
    zip("extra.zip", {{"deep/odd.bin", Bytes{9, 1, 2, 3, 9}}});
    const std::string parts =
        "<part crc=\"C1E6AB10\" name=\"renamed.6e\"/><part crc=\"1a6fb2d4\"/><PART NAME=\"PACMAN.6H\"/>"
        "<part zip=\"extra.zip\" name=\"odd.bin\" offset=\"1\" length=\"0x3\"/><part>0a0B,c\n 0d</part>"
        "<part repeat=\"4089\">FF</part>" +
        parts_named(fmt::format("{}{}{}", kPacmanProgram, kPacmanArt, kMidwayProms)) +
        "<patch offset=\"0x3007\">11 22</patch><patch offset=\"12288\" operation=\"xor\">F0</patch>";
    const RomSet set =
        open(mra(parts, "<name>Cat & Mouse</name><!-- a -- b --><switches default=\"FF,FF,CD\"/>",
                 "absent.zip|/hbmame/pacman.zip"));
    board::RomImage expected = image_of("pacman");
    std::fill_n(&expected.program[0x3000], 0x1000, 0xff);
    std::ranges::copy(Bytes{0xf1, 2, 3, 0x0a, 0x0b, 0x0c, 0x0d, 0x11, 0x22}, &expected.program[0x3000]);
    EXPECT_EQ(set.image, expected);
    EXPECT_EQ(set.default_dsw, 0xcd);
    EXPECT_THAT(set.title, AllOf(HasSubstr("Cat"), HasSubstr("Mouse")));
    EXPECT_THAT(set.files, ElementsAre(scratch / "game.mra", scratch / "pacman.zip", scratch / "extra.zip"));
}

TEST_F(Mister, ArchivesAreFoundWhereMisterKeepsThemOrInALookUpFolder) {
    const Path path = mra(pacman_parts(), "", "game.zip", "card/_Arcade/_alternatives/_Pac-Man/a.mra");
    EXPECT_THAT(refusal(path), HasSubstr("a.mra:2: needs `pacman.6e` from `game.zip`, which was not found"));
    zip("roms/game.zip", forged("pacman"));
    EXPECT_EQ(load({path.string(), "", {scratch / "roms"}}).name, "pacman");
    zip("card/games/mame/game.zip", forged("pacman"));
    EXPECT_EQ(open(path).name, "pacman");
}

TEST_F(Mister, AnotherRomIsTriedAndAnotherCrcIsWarnedOf) {
    EXPECT_EQ(open(mra(pacman_parts(), "<rom index=\"0\" zip=\"absent.zip\"><part name=\"a\"/></rom>")).name,
              "pacman");
    std::string parts = pacman_parts();
    parts.insert(parts.find("name"), "crc=\"12345678\" ");
    EXPECT_THAT(open(mra(parts)).warnings, ElementsAre(HasSubstr("asks for 12345678")));
}

TEST_F(Mister, FaultsAreNamed) {
    const auto refusal_with = [&](const std::string& part, const std::string& more = "") {
        return refusal(mra(part + pacman_parts(), more));
    };
    EXPECT_THAT(refusal_with("<part name=\"x\"/>"), HasSubstr("needs `x`, which is not in `pacman.zip`"));
    EXPECT_THAT(refusal_with("<part>0g</part>"), HasSubstr("game.mra:2: `0g` is not bytes in hex"));
    EXPECT_THAT(refusal_with("<part repeat=\"-1\">00</part>"), HasSubstr("is not a number"));
    EXPECT_THAT(refusal_with("<part repeat=\"0xffffffffffff\">00</part>"), HasSubstr("limit of 64 KiB"));
    EXPECT_THAT(refusal_with("<part name=\"pacman.6e\" offset=\"4097\"/>"), HasSubstr("starts past the end"));
    EXPECT_THAT(refusal_with("<patch offset=\"0\">00</patch>"), HasSubstr("patches bytes"));
    EXPECT_THAT(refusal_with("<interleave output=\"16\"/>"), HasSubstr("interleaves"));
    EXPECT_THAT(refusal_with("<part>"), HasSubstr("is not sound XML"));
    EXPECT_THAT(refusal_with("", "<rbf>galaga</rbf>"), HasSubstr("core `galaga`"));
    EXPECT_THAT(refusal_with("", "<name>Ponpoko</name><rom index=\"1\"><part>0B</part></rom>"),
                HasSubstr("`Ponpoko`, whose MRA file waka does not read"));
    EXPECT_THAT(refusal_with("", std::string(kMaxXmlSize, ' ')), HasSubstr("limit of 1 MiB"));
    EXPECT_THAT(refusal(mra("<part>00</part>")), HasSubstr("makes a ROM of 1 bytes"));
    EXPECT_THAT(refusal(scratch.write("a.mra", "<html/>")), HasSubstr("not an MRA file"));
    EXPECT_THAT(refusal(scratch.write("a.mra", "")), HasSubstr("is not sound XML"));
    EXPECT_THAT(refusal(scratch.write("a.mra", "<!DOCTYPE a [<!ENTITY b SYSTEM 'b.txt'>]><a>&b;</a>")),
                HasSubstr("declares an entity"));
}

}  // namespace
}  // namespace waka::roms
