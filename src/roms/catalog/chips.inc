// The chips of the sets in known_sets.inc. Names, sizes and checksums are those of MAME 0.251.
// clang-format off
constexpr Piece kSplitProgram[] = {{0x0, 0x0, 0x4000}, {0x4000, 0x8000, 0x4000}};
constexpr Piece kInterleavedGraphics[] = {{0x0, 0x0, 0x800}, {0x800, 0x1000, 0x800}, {0x1000, 0x800, 0x800}, {0x1800, 0x1800, 0x800}};
constexpr Piece kTilesAndSpritesAlike[] = {{0x0, 0x0, 0x1000}, {0x0, 0x1000, 0x1000}};
constexpr Piece kFirstPage[] = {{0x0, 0x0, 0x100}};
constexpr Piece kMspackplsAt0000[] = {{0x0, 0x0, 0x800}, {0x800, 0x8800, 0x800}, {0x1000, 0x3000, 0x800}, {0x1800, 0x9800, 0x800}};
constexpr Piece kMspackplsAt0800[] = {{0x0, 0x2000, 0x800}, {0x800, 0x800, 0x800}, {0x1000, 0x9000, 0x800}, {0x1800, 0x1800, 0x800}};
constexpr Piece kMspackplsAt1000[] = {{0x0, 0x8000, 0x800}, {0x800, 0x2800, 0x800}, {0x1000, 0x1000, 0x800}, {0x1800, 0x3800, 0x800}};
constexpr Piece kMspacmbnAt0200[] = {{0x0, 0x2000, 0x200}, {0x0, 0xa000, 0x200}, {0x200, 0x200, 0x200}, {0x400, 0x2400, 0x200}, {0x400, 0xa400, 0x200}, {0x600, 0x600, 0xa00}};
constexpr Piece kMspacmbnAt1200[] = {{0x0, 0x3000, 0x200}, {0x0, 0xb000, 0x200}, {0x200, 0x1200, 0x200}, {0x400, 0x3400, 0x200}, {0x400, 0xb400, 0x200}, {0x600, 0x1600, 0xa00}};
constexpr Piece kMspacmbnAt0000[] = {{0x0, 0x0, 0x200}, {0x200, 0x2200, 0x200}, {0x200, 0xa200, 0x200}, {0x400, 0x400, 0x200}, {0x600, 0x2600, 0xa00}, {0x600, 0xa600, 0xa00}};
constexpr Piece kMspacmbnAt1000[] = {{0x0, 0x1000, 0x200}, {0x200, 0x3200, 0x200}, {0x200, 0xb200, 0x200}, {0x400, 0x1400, 0x200}, {0x600, 0x3600, 0xa00}, {0x600, 0xb600, 0xa00}};
constexpr Piece kMspacmbnAt8200[] = {{0x0, 0x9000, 0x200}, {0x200, 0x8200, 0x200}, {0x400, 0x9400, 0x200}, {0x600, 0x8600, 0xa00}};
constexpr Piece kMspacmbnAt8000[] = {{0x0, 0x8000, 0x200}, {0x200, 0x9200, 0x200}, {0x400, 0x8400, 0x200}, {0x600, 0x9600, 0xa00}};
constexpr Piece kCrush5At0000Art[] = {{0x0, 0x0, 0x800}, {0x800, 0x1000, 0x800}, {0x1000, 0x800, 0x800}, {0x1800, 0x1800, 0x1000}, {0x2800, 0x3000, 0x800}, {0x3000, 0x2800, 0x800}, {0x3800, 0x3800, 0x800}};
constexpr Piece kCrushrlfAt0000[] = {{0x0, 0x400, 0x400}, {0x400, 0x0, 0x400}};
constexpr Piece kCrushrlfAt0800[] = {{0x0, 0xc00, 0x400}, {0x400, 0x800, 0x400}};
constexpr Piece kCrushrlfAt1000[] = {{0x0, 0x1400, 0x400}, {0x400, 0x1000, 0x400}};
constexpr Piece kCrushrlfAt1800[] = {{0x0, 0x1c00, 0x400}, {0x400, 0x1800, 0x400}};
constexpr Piece kCrushrlfAt2000[] = {{0x0, 0x2400, 0x400}, {0x400, 0x2000, 0x400}};
constexpr Piece kCrushrlfAt2800[] = {{0x0, 0x2c00, 0x400}, {0x400, 0x2800, 0x400}};
constexpr Piece kCrushrlfAt3000[] = {{0x0, 0x3400, 0x400}, {0x400, 0x3000, 0x400}};
constexpr Piece kCrushrlfAt3800[] = {{0x0, 0x3c00, 0x400}, {0x400, 0x3800, 0x400}};
constexpr Piece kPengojpmAt0000[] = {{0x0, 0x800, 0x800}, {0x800, 0x0, 0x800}};
constexpr Piece kPengomc1At0200[] = {{0x0, 0x4000, 0x200}, {0x200, 0x200, 0xe00}};
constexpr Piece kPengomc1At0000[] = {{0x0, 0x0, 0x200}, {0x200, 0x4200, 0xe00}};
constexpr Piece kMspacmab6At0000Art[] = {{0x0, 0x0, 0x800}, {0x800, 0x1000, 0x800}};
constexpr Piece kMspacmab6At0800Art[] = {{0x0, 0x800, 0x800}, {0x800, 0x1800, 0x800}};
constexpr Piece kMspacmanbplAt0000[] = {{0x8000, 0x0, 0x4000}, {0xc000, 0x8000, 0x4000}};
constexpr Piece kMspacmanbplAt0000Art[] = {{0xc000, 0x0, 0x800}, {0xc800, 0x1000, 0x800}, {0xd000, 0x800, 0x800}, {0xd800, 0x1800, 0x800}};
constexpr Piece kMspacmanhncAt0000[] = {{0x0, 0x0, 0x1000}, {0x1000, 0x8000, 0x1000}, {0x2000, 0x1000, 0x1000}, {0x3000, 0x9000, 0x800}, {0x6000, 0x2000, 0x2000}};

// The only known dumps of these two have wrong bytes, which MAME corrects.
constexpr Mend kMspacmanbiMends[] = {{0x18b5, 0x4e}, {0x197d, 0xda}, {0x1a61, 0x21}, {0xac0d, 0xeb}};
constexpr Mend kRocktrv2Mends[] = {{0x7fee, 0x6d}, {0x7ffe, 0xa7}};

constexpr Chip kNamcoProms[] = {
    {"pm1-1.7f", 0x20, 0x2fc650bd, Palette, 0x0},            {"pm1-4.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"pm1-3.1m", 0x100, 0xa9cc86bf, Waves, 0x0},             {"pm1-2.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kPuckman[] = {
    {"pm1_prg1.6e", 0x800, 0xf36e88ab, Program, 0x0},        {"pm1_prg2.6k", 0x800, 0x618bd9b3, Program, 0x800},
    {"pm1_prg3.6f", 0x800, 0x7d177853, Program, 0x1000},     {"pm1_prg4.6m", 0x800, 0xd3e8914c, Program, 0x1800},
    {"pm1_prg5.6h", 0x800, 0x6bf4f625, Program, 0x2000},     {"pm1_prg6.6n", 0x800, 0xa948ce83, Program, 0x2800},
    {"pm1_prg7.6j", 0x800, 0xb6289b26, Program, 0x3000},     {"pm1_prg8.6p", 0x800, 0x17a88c13, Program, 0x3800},
    {"pm1_chg1.5e", 0x800, 0x2066a0b7, Graphics, 0x0},       {"pm1_chg2.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"pm1_chg3.5f", 0x800, 0x9e39323a, Graphics, 0x1000},    {"pm1_chg4.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kMidwayProms[] = {
    {"82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"82s126.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kPacman[] = {
    {"pacman.6e", 0x1000, 0xc1e6ab10, Program, 0x0},         {"pacman.6f", 0x1000, 0x1a6fb2d4, Program, 0x1000},
    {"pacman.6h", 0x1000, 0xbcdd1beb, Program, 0x2000},      {"pacman.6j", 0x1000, 0x817d94e3, Program, 0x3000},
    {"pacman.5e", 0x1000, 0x0c944964, Graphics, 0x0},        {"pacman.5f", 0x1000, 0x958fedf9, Graphics, 0x1000},
};
constexpr Chip kBaracuda[] = {
    {"bcuda_prg1.bin", 0x1000, 0x5fe8610a, Program, 0x0},    {"bcuda_prg2.bin", 0x1000, 0x61d38c6c, Program, 0x1000},
    {"bcuda_prg3.bin", 0x1000, 0x4e7ef99f, Program, 0x2000}, {"bcuda_prg4.bin", 0x1000, 0x55e86c2b, Program, 0x3000},
    {"bcuda_gfx1.bin", 0x800, 0x3fc4030c, Graphics, 0x0},    {"bcuda_gfx2.bin", 0x800, 0xf3e9c9d5, Graphics, 0x1000},
    {"bcuda_gfx3.bin", 0x800, 0xea7fba5e, Graphics, 0x800},  {"bcuda_gfx4.bin", 0x800, 0x133d720d, Graphics, 0x1800},
};
constexpr Chip kBucaner[] = {
    {"buc1.6e", 0x800, 0x2c0fa0ab, Program, 0x0},            {"buc5.6k", 0x800, 0xafeca2f1, Program, 0x800},
    {"buc2.6f", 0x800, 0x6b53ada9, Program, 0x1000},         {"buc6.6m", 0x800, 0x35f3ca84, Program, 0x1800},
    {"buc3.6h", 0x800, 0x9045a44c, Program, 0x2000},         {"buc7.6n", 0x800, 0x888f3c3e, Program, 0x2800},
    {"buc4.6j", 0x800, 0x292de161, Program, 0x3000},         {"buc8.6p", 0x800, 0x884af858, Program, 0x3800},
    {"buc9.5e", 0x800, 0x4060c077, Graphics, 0x0},           {"buc11.5h", 0x800, 0xe3861283, Graphics, 0x800},
    {"buc10.5f", 0x800, 0x09f66dec, Graphics, 0x1000},       {"buc12.5j", 0x800, 0x653314e7, Graphics, 0x1800},
};
constexpr Chip kBucanera[] = {
    {"1.6e", 0x800, 0x2c0fa0ab, Program, 0x0},               {"5.6k", 0x800, 0xafeca2f1, Program, 0x800},
    {"2.6f", 0x800, 0x6b53ada9, Program, 0x1000},            {"6.6m", 0x800, 0x35f3ca84, Program, 0x1800},
    {"3.6h", 0x800, 0x9045a44c, Program, 0x2000},            {"7.6n", 0x800, 0x888f3c3e, Program, 0x2800},
    {"4.6j", 0x800, 0x292de161, Program, 0x3000},            {"8.6p", 0x800, 0xe037834d, Program, 0x3800},
    {"9.5e", 0x800, 0xf814796f, Graphics, 0x0},              {"11.5h", 0x800, 0xe3861283, Graphics, 0x800},
    {"10.5f", 0x800, 0x09f66dec, Graphics, 0x1000},          {"12.5j", 0x800, 0x653314e7, Graphics, 0x1800},
};
constexpr Chip kCrockman[] = {
    {"p1.6e", 0x800, 0x2c0fa0ab, Program, 0x0},              {"p5.6k", 0x800, 0xafeca2f1, Program, 0x800},
    {"p2.6f", 0x800, 0x7d177853, Program, 0x1000},           {"p6.6m", 0x800, 0xd3e8914c, Program, 0x1800},
    {"p3.6h", 0x800, 0x9045a44c, Program, 0x2000},           {"p7.6n", 0x800, 0x93f344c5, Program, 0x2800},
    {"p4.6j", 0x800, 0xbed4a077, Program, 0x3000},           {"p8.6p", 0x800, 0x800be41e, Program, 0x3800},
    {"p9.5e", 0x800, 0xa10218c4, Graphics, 0x0},             {"p11.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"p10.5f", 0x800, 0x9e39323a, Graphics, 0x1000},         {"p12.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kCrockmnf[] = {
    {"crockmc_01.bin", 0x800, 0x2c0fa0ab, Program, 0x0},     {"crockmc_05.bin", 0x800, 0xafeca2f1, Program, 0x800},
    {"crockmc_02.bin", 0x800, 0x7d177853, Program, 0x1000},  {"crockmc_06.bin", 0x800, 0xd3e8914c, Program, 0x1800},
    {"crockmc_03.bin", 0x800, 0x9045a44c, Program, 0x2000},  {"crockmc_07.bin", 0x800, 0x93f344c5, Program, 0x2800},
    {"crockmc_04.bin", 0x800, 0xbed4a077, Program, 0x3000},  {"crockmc_08.bin", 0x800, 0x800be41e, Program, 0x3800},
    {"crockmc_09.bin", 0x800, 0x581d0c11, Graphics, 0x0},    {"crockmc_11.bin", 0x800, 0x3591b89d, Graphics, 0x800},
    {"crockmc_10.bin", 0x800, 0x9e39323a, Graphics, 0x1000}, {"crockmc_12.bin", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kCtrpllrp[] = {
    {"c1.bin", 0x800, 0x9d027c4a, Program, 0x0},             {"c5.bin", 0x800, 0xf39846d3, Program, 0x800},
    {"c2.bin", 0x800, 0xafa149a8, Program, 0x1000},          {"c6.bin", 0x800, 0xbaf5461e, Program, 0x1800},
    {"c3.bin", 0x800, 0x6bb282a1, Program, 0x2000},          {"c7.bin", 0x800, 0xfa2140f5, Program, 0x2800},
    {"c4.bin", 0x800, 0x86c91e0e, Program, 0x3000},          {"c8.bin", 0x800, 0x3d28134e, Program, 0x3800},
    {"c9.bin", 0x800, 0x1c4617be, Graphics, 0x0},            {"c11.bin", 0x800, 0x46f72fef, Graphics, 0x800},
    {"c10.bin", 0x800, 0xba9ec199, Graphics, 0x1000},        {"c12.bin", 0x800, 0x41c09655, Graphics, 0x1800},
};
constexpr Chip kHangly[] = {
    {"hangly.6e", 0x1000, 0x5fe8610a, Program, 0x0},         {"hangly.6f", 0x1000, 0x73726586, Program, 0x1000},
    {"hangly.6h", 0x1000, 0x4e7ef99f, Program, 0x2000},      {"hangly.6j", 0x1000, 0x7f4147e6, Program, 0x3000},
    {"pacman.5e", 0x1000, 0x0c944964, Graphics, 0x0},        {"pacman.5f", 0x1000, 0x958fedf9, Graphics, 0x1000},
};
constexpr Chip kHangly2[] = {
    {"hangly.6e", 0x1000, 0x5fe8610a, Program, 0x0},         {"hangly2.6f", 0x800, 0x5ba228bb, Program, 0x1000},
    {"hangly2.6m", 0x800, 0xbaf5461e, Program, 0x1800},      {"hangly.6h", 0x1000, 0x4e7ef99f, Program, 0x2000},
    {"hangly2.6j", 0x800, 0x51305374, Program, 0x3000},      {"hangly2.6p", 0x800, 0x427c9d4d, Program, 0x3800},
    {"pacmanh.5e", 0x1000, 0x299fb17a, Graphics, 0x0},       {"pacman.5f", 0x1000, 0x958fedf9, Graphics, 0x1000},
};
constexpr Chip kHangly3[] = {
    {"hm1.6e", 0x800, 0x9d027c4a, Program, 0x0},             {"hm5.6k", 0x800, 0x194c7189, Program, 0x800},
    {"hangly2.6f", 0x800, 0x5ba228bb, Program, 0x1000},      {"hangly2.6m", 0x800, 0xbaf5461e, Program, 0x1800},
    {"hm3.6h", 0x800, 0x08419c4a, Program, 0x2000},          {"hm7.6n", 0x800, 0xab74b51f, Program, 0x2800},
    {"hm4.6j", 0x800, 0x5039b082, Program, 0x3000},          {"hm8.6p", 0x800, 0x931770d7, Program, 0x3800},
    {"hm9.5e", 0x800, 0x5f4be3cc, Graphics, 0x0},            {"hm11.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"hm10.5f", 0x800, 0x9e39323a, Graphics, 0x1000},        {"hm12.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kJoyman[] = {
    {"joy1.6e", 0x800, 0xd844b679, Program, 0x0},            {"joy5.6k", 0x800, 0xab9c8f29, Program, 0x800},
    {"joy2.6f", 0x800, 0x7d177853, Program, 0x1000},         {"joy6.6m", 0x800, 0xb3c8d32e, Program, 0x1800},
    {"joy3.6h", 0x800, 0x9045a44c, Program, 0x2000},         {"joy7.6n", 0x800, 0x888f3c3e, Program, 0x2800},
    {"joy4.6j", 0x800, 0x00b553f8, Program, 0x3000},         {"joy8.6p", 0x800, 0x5d5ce992, Program, 0x3800},
    {"joy9.5e", 0x800, 0x39b557bc, Graphics, 0x0},           {"joy11.5h", 0x800, 0x33e0289e, Graphics, 0x800},
    {"joy10.5f", 0x800, 0x338771a6, Graphics, 0x1000},       {"joy12.5j", 0x800, 0xf4f0add5, Graphics, 0x1800},
};
constexpr Chip kNewpuc2[] = {
    {"6e.cpu", 0x800, 0x69496a98, Program, 0x0},             {"6k.cpu", 0x800, 0x158fc01c, Program, 0x800},
    {"6f.cpu", 0x800, 0x7d177853, Program, 0x1000},          {"6m.cpu", 0x800, 0x70810ccf, Program, 0x1800},
    {"6h.cpu", 0x800, 0x81719de8, Program, 0x2000},          {"6n.cpu", 0x800, 0x3f250c58, Program, 0x2800},
    {"6j.cpu", 0x800, 0xe6675736, Program, 0x3000},          {"6p.cpu", 0x800, 0x1f81e765, Program, 0x3800},
    {"5e.cpu", 0x800, 0x2066a0b7, Graphics, 0x0},            {"5h.cpu", 0x800, 0x777c70d3, Graphics, 0x800},
    {"5f.cpu", 0x800, 0xca8c184c, Graphics, 0x1000},         {"5j.cpu", 0x800, 0x7dc75a81, Graphics, 0x1800},
};
constexpr Chip kNewpuc2b[] = {
    {"np2b1.bin", 0x800, 0x9d027c4a, Program, 0x0},          {"6k.cpu", 0x800, 0x158fc01c, Program, 0x800},
    {"6f.cpu", 0x800, 0x7d177853, Program, 0x1000},          {"6m.cpu", 0x800, 0x70810ccf, Program, 0x1800},
    {"np2b3.bin", 0x800, 0xf5e4b2b1, Program, 0x2000},       {"6n.cpu", 0x800, 0x3f250c58, Program, 0x2800},
    {"np2b4.bin", 0x800, 0xf068e009, Program, 0x3000},       {"np2b8.bin", 0x800, 0x1fadcc2f, Program, 0x3800},
    {"5e.cpu", 0x800, 0x2066a0b7, Graphics, 0x0},            {"5h.cpu", 0x800, 0x777c70d3, Graphics, 0x800},
    {"5f.cpu", 0x800, 0xca8c184c, Graphics, 0x1000},         {"5j.cpu", 0x800, 0x7dc75a81, Graphics, 0x1800},
};
constexpr Chip kNewpuckx[] = {
    {"puckman.6e", 0x1000, 0xa8ae23c5, Program, 0x0},        {"pacman.6f", 0x1000, 0x1a6fb2d4, Program, 0x1000},
    {"puckman.6h", 0x1000, 0x197443f8, Program, 0x2000},     {"puckman.6j", 0x1000, 0x2e64a3ba, Program, 0x3000},
    {"pacman.5e", 0x1000, 0x0c944964, Graphics, 0x0},        {"pacman.5f", 0x1000, 0x958fedf9, Graphics, 0x1000},
};
constexpr Chip kPacheart[] = {
    {"pacheart1.6e", 0x800, 0xd844b679, Program, 0x0},       {"pacheart.pg2", 0x800, 0xb9152a38, Program, 0x800},
    {"pacheart2.6f", 0x800, 0x7d177853, Program, 0x1000},    {"pacheart.pg4", 0x800, 0x842d6574, Program, 0x1800},
    {"pacheart3.6h", 0x800, 0x9045a44c, Program, 0x2000},    {"pacheart7.6n", 0x800, 0x888f3c3e, Program, 0x2800},
    {"pacheart.pg7", 0x800, 0xf5265c10, Program, 0x3000},    {"pacheart.pg8", 0x800, 0x1a21a381, Program, 0x3800},
    {"pacheart.ch1", 0x800, 0xc62bbabf, Graphics, 0x0},      {"chg2", 0x800, 0x3591b89d, Graphics, 0x800},
    {"pacheart.ch3", 0x800, 0xca8c184c, Graphics, 0x1000},   {"pacheart.ch4", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPacmanf[] = {
    {"pacman.6e", 0x1000, 0xc1e6ab10, Program, 0x0},         {"pacfast.6f", 0x1000, 0x720dc3ee, Program, 0x1000},
    {"pacman.6h", 0x1000, 0xbcdd1beb, Program, 0x2000},      {"pacman.6j", 0x1000, 0x817d94e3, Program, 0x3000},
    {"pacman.5e", 0x1000, 0x0c944964, Graphics, 0x0},        {"pacman.5f", 0x1000, 0x958fedf9, Graphics, 0x1000},
};
constexpr Chip kPacmanfm[] = {
    {"pacfama_01.bin", 0x800, 0xf36e88ab, Program, 0x0},     {"pacfama_05.bin", 0x800, 0x618bd9b3, Program, 0x800},
    {"pacfama_02.bin", 0x800, 0x7d177853, Program, 0x1000},  {"pacfama_06.bin", 0x800, 0xd3e8914c, Program, 0x1800},
    {"pacfama_03.bin", 0x800, 0x6bf4f625, Program, 0x2000},  {"pacfama_07.bin", 0x800, 0xa948ce83, Program, 0x2800},
    {"pacfama_04.bin", 0x800, 0xb6289b26, Program, 0x3000},  {"pacfama_08.bin", 0x800, 0x17a88c13, Program, 0x3800},
    {"pacfama_09.bin", 0x800, 0x7a7b48b3, Graphics, 0x0},    {"pacfama_11.bin", 0x800, 0x3591b89d, Graphics, 0x800},
    {"pacfama_10.bin", 0x800, 0x9e39323a, Graphics, 0x1000}, {"pacfama_12.bin", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPacmanjpm[] = {
    {"jpm1", 0x800, 0x2c0fa0ab, Program, 0x0},               {"jpm5", 0x800, 0xafeca2f1, Program, 0x800},
    {"jpm2", 0x800, 0x7d177853, Program, 0x1000},            {"jpm6", 0x800, 0xd3e8914c, Program, 0x1800},
    {"jpm3", 0x800, 0x9045a44c, Program, 0x2000},            {"jpm7", 0x800, 0x93f344c5, Program, 0x2800},
    {"jpm4", 0x800, 0x258580a2, Program, 0x3000},            {"jpm8", 0x800, 0xb4d7ee8c, Program, 0x3800},
    {"jpm9", 0x800, 0x2066a0b7, Graphics, 0x0},              {"jpm11", 0x800, 0x3591b89d, Graphics, 0x800},
    {"jpm10", 0x800, 0x9e39323a, Graphics, 0x1000},          {"jpm12", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPacmanpe[] = {
    {"come1.6e", 0x800, 0x183d235a, Program, 0x0},           {"come5.6k", 0x800, 0x2771c530, Program, 0x800},
    {"come2.6f", 0x800, 0x7d177853, Program, 0x1000},        {"come6.6m", 0x800, 0xd3e8914c, Program, 0x1800},
    {"come3.6h", 0x800, 0xcc92abb1, Program, 0x2000},        {"come7.6n", 0x800, 0x8810b38e, Program, 0x2800},
    {"come4.6j", 0x800, 0xa02ce07f, Program, 0x3000},        {"come8.6p", 0x800, 0x34e9566d, Program, 0x3800},
    {"come9.5e", 0x800, 0x2229ab07, Graphics, 0x0},          {"come11.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"come10.5f", 0x800, 0x9e39323a, Graphics, 0x1000},      {"come12.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPacmanso[] = {
    {"pm-1r.6e", 0x800, 0x76dbed21, Program, 0x0},           {"pm-5r.6k", 0x800, 0x965bb9b2, Program, 0x800},
    {"pm-2r.6f", 0x800, 0x7d177853, Program, 0x1000},        {"pm-6r.6m", 0x800, 0xd3e8914c, Program, 0x1800},
    {"pm-3r.6h", 0x800, 0xa5af382c, Program, 0x2000},        {"pm-7r.6n", 0x800, 0xa948ce83, Program, 0x2800},
    {"pm-4r.6j", 0x800, 0xcd03135a, Program, 0x3000},        {"pm-8r.6p", 0x800, 0xfb397ced, Program, 0x3800},
    {"pm-9s.5e", 0x800, 0x2ee076d2, Graphics, 0x0},          {"pm-11s.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"pm-10s.5f", 0x800, 0x9e39323a, Graphics, 0x1000},      {"pm-12s.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPacmansp[] = {
    {"1.bin", 0x8000, 0xf2404b4d, Program, 0x0, kSplitProgram}, {"2.bin", 0x2000, 0x7a75b696, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kUGamesProms[] = {
    {"sig82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},        {"mmi6301-1j.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"mmi6301-1j.1m", 0x100, 0xa9cc86bf, Waves, 0x0},        {"mmi63s141j.3m", 0x100, 0xdeadc015, Timing, 0x0},
};
constexpr Chip kPacmanug[] = {
    {"1p.6e", 0x800, 0xf36e88ab, Program, 0x0},              {"5p.6k", 0x800, 0x618bd9b3, Program, 0x800},
    {"2p.6f", 0x800, 0x7d177853, Program, 0x1000},           {"6p.6m", 0x800, 0xd3e8914c, Program, 0x1800},
    {"3p.6h", 0x800, 0x6bf4f625, Program, 0x2000},           {"7p.6n", 0x800, 0xa948ce83, Program, 0x2800},
    {"4p.6j", 0x800, 0xb6289b26, Program, 0x3000},           {"8p.6p", 0x800, 0x17a88c13, Program, 0x3800},
    {"p9bfz.5e", 0x800, 0xdc9f2a7b, Graphics, 0x0},          {"11p.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"10p.5f", 0x800, 0x9e39323a, Graphics, 0x1000},         {"12p.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPacmanvg[] = {
    {"pm-1r.6e", 0x800, 0x76dbed21, Program, 0x0},           {"pm-5r.6k", 0x800, 0x965bb9b2, Program, 0x800},
    {"pm-2r.6f", 0x800, 0x7d177853, Program, 0x1000},        {"pm-6r.6m", 0x800, 0xd3e8914c, Program, 0x1800},
    {"pm-3r.6h", 0x800, 0xa5af382c, Program, 0x2000},        {"pm-7r.6n", 0x800, 0xa948ce83, Program, 0x2800},
    {"pm-4r.6j", 0x800, 0x7c42d9be, Program, 0x3000},        {"pm-8r.6p", 0x800, 0x68a7300d, Program, 0x3800},
    {"pm-9s.5e", 0x800, 0x2229ab07, Graphics, 0x0},          {"pm-11s.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"pm-10s.5f", 0x800, 0x9e39323a, Graphics, 0x1000},      {"pm-12s.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPacmod[] = {
    {"pacmanh.6e", 0x1000, 0x3b2ec270, Program, 0x0},        {"pacman.6f", 0x1000, 0x1a6fb2d4, Program, 0x1000},
    {"pacmanh.6h", 0x1000, 0x18811780, Program, 0x2000},     {"pacmanh.6j", 0x1000, 0x5c96a733, Program, 0x3000},
    {"pacmanh.5e", 0x1000, 0x299fb17a, Graphics, 0x0},       {"pacman.5f", 0x1000, 0x958fedf9, Graphics, 0x1000},
};
constexpr Chip kPacuman[] = {
    {"pacuman01.bin", 0x800, 0xec8c1ed8, Program, 0x0},      {"pacuman02.bin", 0x800, 0x40edaf56, Program, 0x800},
    {"pacuman03.bin", 0x800, 0xdb4f702b, Program, 0x1000},   {"pacuman04.bin", 0x800, 0x28f7257d, Program, 0x1800},
    {"pacuman05.bin", 0x800, 0x212acb41, Program, 0x2000},   {"pacuman06.bin", 0x800, 0xe73dd1b9, Program, 0x2800},
    {"pacuman07.bin", 0x800, 0x908a2cb2, Program, 0x3000},   {"pacuman08.bin", 0x800, 0xcf4ba26c, Program, 0x3800},
    {"pm1chg1.bin", 0x800, 0x2066a0b7, Graphics, 0x0},       {"pm1chg2.bin", 0x800, 0x3591b89d, Graphics, 0x800},
    {"pm1chg3.bin", 0x800, 0x9e39323a, Graphics, 0x1000},    {"pm1chg4.bin", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPiranhah[] = {
    {"pr1.cpu", 0x1000, 0xbc5ad024, Program, 0x0},           {"pacman.6f", 0x1000, 0x1a6fb2d4, Program, 0x1000},
    {"pr3.cpu", 0x1000, 0x473c379d, Program, 0x2000},        {"pr4.cpu", 0x1000, 0x63fbf895, Program, 0x3000},
    {"pr5.cpu", 0x800, 0x3fc4030c, Graphics, 0x0},           {"pr7.cpu", 0x800, 0x30b9a010, Graphics, 0x800},
    {"pr6.cpu", 0x800, 0xf3e9c9d5, Graphics, 0x1000},        {"pr8.cpu", 0x800, 0x133d720d, Graphics, 0x1800},
};
constexpr Chip kPopeyeman[] = {
    {"pop1.6e", 0x800, 0x9d027c4a, Program, 0x0},            {"pop5.6k", 0x800, 0x194c7189, Program, 0x800},
    {"pop2.6f", 0x800, 0x5ba228bb, Program, 0x1000},         {"pop6.6m", 0x800, 0xbaf5461e, Program, 0x1800},
    {"pop3.6h", 0x800, 0x08419c4a, Program, 0x2000},         {"pop7.6n", 0x800, 0xab74b51f, Program, 0x2800},
    {"pop4.6j", 0x800, 0x5039b082, Program, 0x3000},         {"pop8.6p", 0x800, 0x931770d7, Program, 0x3800},
    {"pop9.5e", 0x800, 0xb569c4c1, Graphics, 0x0},           {"pop11.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"pop10.5f", 0x800, 0x014fb5a4, Graphics, 0x1000},       {"pop12.5j", 0x800, 0x21b91c64, Graphics, 0x1800},
};
constexpr Chip kPuckmanb[] = {
    {"namcopac.6e", 0x1000, 0xfee263b3, Program, 0x0},       {"namcopac.6f", 0x1000, 0x39d1fc83, Program, 0x1000},
    {"namcopac.6h", 0x1000, 0x02083b03, Program, 0x2000},    {"namcopac.6j", 0x1000, 0x7a36fe55, Program, 0x3000},
    {"pacman.5e", 0x1000, 0x0c944964, Graphics, 0x0},        {"pacman.5f", 0x1000, 0x958fedf9, Graphics, 0x1000},
};
constexpr Chip kPuckmanf[] = {
    {"namcopac.6e", 0x1000, 0xfee263b3, Program, 0x0},       {"nampfast.6f", 0x1000, 0x51b38db9, Program, 0x1000},
    {"namcopac.6h", 0x1000, 0x02083b03, Program, 0x2000},    {"namcopac.6j", 0x1000, 0x7a36fe55, Program, 0x3000},
    {"pacman.5e", 0x1000, 0x0c944964, Graphics, 0x0},        {"pacman.5f", 0x1000, 0x958fedf9, Graphics, 0x1000},
};
constexpr Chip kPuckmanh[] = {
    {"pm01.6e", 0x1000, 0x5fe8610a, Program, 0x0},           {"pm02.6f", 0x1000, 0x61d38c6c, Program, 0x1000},
    {"pm03.6h", 0x1000, 0x4e7ef99f, Program, 0x2000},        {"pm04.6j", 0x1000, 0x8939ddd2, Program, 0x3000},
    {"pm9.5e", 0x800, 0x2229ab07, Graphics, 0x0},            {"pm11.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"pm10.5f", 0x800, 0x9e39323a, Graphics, 0x1000},        {"pm12.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPuckmod[] = {
    {"namcopac.6e", 0x1000, 0xfee263b3, Program, 0x0},       {"namcopac.6f", 0x1000, 0x39d1fc83, Program, 0x1000},
    {"namcopac.6h", 0x1000, 0x02083b03, Program, 0x2000},    {"npacmod.6j", 0x1000, 0x7d98d5f5, Program, 0x3000},
    {"pacman.5e", 0x1000, 0x0c944964, Graphics, 0x0},        {"pacman.5f", 0x1000, 0x958fedf9, Graphics, 0x1000},
};
constexpr Chip kMspacman[] = {
    {"pacman.6e", 0x1000, 0xc1e6ab10, Program, 0x0},         {"pacman.6f", 0x1000, 0x1a6fb2d4, Program, 0x1000},
    {"pacman.6h", 0x1000, 0xbcdd1beb, Program, 0x2000},      {"pacman.6j", 0x1000, 0x817d94e3, Program, 0x3000},
    {"u5", 0x800, 0xf45fbbcd, Program, 0x8000},              {"u6", 0x1000, 0xa90e7000, Program, 0x9000},
    {"u7", 0x1000, 0xc82cd714, Program, 0xb000},             {"5e", 0x1000, 0x5c281d01, Graphics, 0x0},
    {"5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMspacmnf[] = {
    {"pacman.6e", 0x1000, 0xc1e6ab10, Program, 0x0},         {"pacfast.6f", 0x1000, 0x720dc3ee, Program, 0x1000},
    {"pacman.6h", 0x1000, 0xbcdd1beb, Program, 0x2000},      {"pacman.6j", 0x1000, 0x817d94e3, Program, 0x3000},
    {"u5", 0x800, 0xf45fbbcd, Program, 0x8000},              {"u6", 0x1000, 0xa90e7000, Program, 0x9000},
    {"u7", 0x1000, 0xc82cd714, Program, 0xb000},             {"5e", 0x1000, 0x5c281d01, Graphics, 0x0},
    {"5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMspacmab[] = {
    {"boot1", 0x1000, 0xd16b31b7, Program, 0x0},             {"boot2", 0x1000, 0x0d32de5e, Program, 0x1000},
    {"boot3", 0x1000, 0x1821ee0b, Program, 0x2000},          {"boot4", 0x1000, 0x165a9dd8, Program, 0x3000},
    {"boot5", 0x1000, 0x8c3e6de6, Program, 0x8000},          {"boot6", 0x1000, 0x368cb165, Program, 0x9000},
    {"5e", 0x1000, 0x5c281d01, Graphics, 0x0},               {"5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMsheartb[] = {
    {"pacman.6e", 0x1000, 0xc1e6ab10, Program, 0x0},         {"pacman.6f", 0x1000, 0x1a6fb2d4, Program, 0x1000},
    {"pacman.6h", 0x1000, 0xbcdd1beb, Program, 0x2000},      {"pacman.6j", 0x1000, 0x817d94e3, Program, 0x3000},
    {"u5", 0x800, 0xf45fbbcd, Program, 0x8000},              {"u6", 0x1000, 0xa90e7000, Program, 0x9000},
    {"u7", 0x1000, 0xc82cd714, Program, 0xb000},             {"5e", 0x1000, 0x5431d4c4, Graphics, 0x0},
    {"5f", 0x1000, 0xceb50654, Graphics, 0x1000},
};
constexpr Chip kMspacmancrProms[] = {
    {"mb7051.7f", 0x20, 0xff344446, Palette, 0x0},           {"82s126.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspacmancr[] = {
    {"pacman.6e", 0x1000, 0xc1e6ab10, Program, 0x0},         {"pacman.6f", 0x1000, 0x1a6fb2d4, Program, 0x1000},
    {"pacman.6h", 0x1000, 0xbcdd1beb, Program, 0x2000},      {"pacman.6j", 0x1000, 0x817d94e3, Program, 0x3000},
    {"u5", 0x800, 0xf45fbbcd, Program, 0x8000},              {"u6", 0x1000, 0xa90e7000, Program, 0x9000},
    {"3.u7", 0x1000, 0xbd972c0c, Program, 0xb000},           {"5.5e", 0x1000, 0xc45d4857, Graphics, 0x0},
    {"5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMspacmat[] = {
    {"pacman.6e", 0x1000, 0xc1e6ab10, Program, 0x0},         {"pacman.6f", 0x1000, 0x1a6fb2d4, Program, 0x1000},
    {"pacman.6h", 0x1000, 0xbcdd1beb, Program, 0x2000},      {"pacman.6j", 0x1000, 0x817d94e3, Program, 0x3000},
    {"u5", 0x800, 0xf45fbbcd, Program, 0x8000},              {"u6pacatk", 0x1000, 0xf6d83f4d, Program, 0x9000},
    {"u7", 0x1000, 0xc82cd714, Program, 0xb000},             {"5e", 0x1000, 0x5c281d01, Graphics, 0x0},
    {"5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kPacgal2[] = {
    {"pmg1.bin", 0x800, 0x8167fffc, Program, 0x0},           {"pmg5.bin", 0x800, 0x618bd9b3, Program, 0x800},
    {"pmg2.bin", 0x800, 0x7d177853, Program, 0x1000},        {"pmg6.bin", 0x800, 0x4f91d245, Program, 0x1800},
    {"pmg3.bin", 0x800, 0xd0f20748, Program, 0x2000},        {"pmg7.bin", 0x800, 0xa948ce83, Program, 0x2800},
    {"pmg4.bin", 0x800, 0x4c842da6, Program, 0x3000},        {"pmg8.bin", 0x800, 0x022764dc, Program, 0x3800},
    {"u5.bin", 0x800, 0xf45fbbcd, Program, 0x8000},          {"u6a.bin", 0x1000, 0x3fdcb271, Program, 0x9000},
    {"u7a.bin", 0x1000, 0x5fafec7c, Program, 0xb000},        {"pmg9.bin", 0x800, 0x93933d1d, Graphics, 0x0},
    {"pmg11.bin", 0x800, 0x7409fbec, Graphics, 0x800},       {"pmg10.bin", 0x800, 0x22b0188a, Graphics, 0x1000},
    {"pmg12.bin", 0x800, 0x50c7477d, Graphics, 0x1800},
};
constexpr Chip kMspacmanlaiProms[] = {
    {"82s123-cpu.7f", 0x20, 0x2fc650bd, Palette, 0x0},       {"82s129-vid.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"82s129-vid.1m", 0x100, 0xa9cc86bf, Waves, 0x0},        {"82s129-vid.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspacmanlai[] = {
    {"1-cpu.6e", 0x1000, 0xd16b31b7, Program, 0x0},          {"2-cpu.6f", 0x1000, 0x0d32de5e, Program, 0x1000},
    {"3-cpu.6h", 0x1000, 0x1821ee0b, Program, 0x2000},       {"4-cpu.6j", 0x1000, 0xe30f2dae, Program, 0x3000},
    {"5-cpu.6k", 0x1000, 0x8c3e6de6, Program, 0x8000},       {"6-cpu.6m", 0x800, 0x286041cf, Program, 0x9000},
    {"4-vid.5e", 0x800, 0x93933d1d, Graphics, 0x0},          {"2-vid.5h", 0x800, 0xec7caeba, Graphics, 0x800},
    {"3-vid.5f", 0x800, 0x22b0188a, Graphics, 0x1000},       {"1-vid.5j", 0x800, 0x50c7477d, Graphics, 0x1800},
};
constexpr Chip kMspacmbmc[] = {
    {"misspacmanfalgas_0.bin", 0x1000, 0xd16b31b7, Program, 0x0}, {"misspacmanfalgas_1.bin", 0x1000, 0x0d32de5e, Program, 0x1000},
    {"misspacmanfalgas_2.bin", 0x1000, 0x1821ee0b, Program, 0x2000}, {"misspacmanfalgas_3.bin", 0x1000, 0xe086219d, Program, 0x3000},
    {"misspacmanfalgas_4.bin", 0x1000, 0x8c3e6de6, Program, 0x8000}, {"misspacmanfalgas_5.bin", 0x1000, 0x206a9623, Program, 0x9000},
    {"5e", 0x1000, 0x5c281d01, Graphics, 0x0},               {"5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMspacpls[] = {
    {"boot1", 0x1000, 0xd16b31b7, Program, 0x0},             {"mspacatk.2", 0x1000, 0x0af09d31, Program, 0x1000},
    {"boot3", 0x1000, 0x1821ee0b, Program, 0x2000},          {"boot4", 0x1000, 0x165a9dd8, Program, 0x3000},
    {"mspacatk.5", 0x1000, 0xe6e06954, Program, 0x8000},     {"mspacatk.6", 0x1000, 0x3b5db308, Program, 0x9000},
    {"5e", 0x1000, 0x5c281d01, Graphics, 0x0},               {"5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kPlusProms[] = {
    {"pacplus.7f", 0x20, 0x063dd53a, Palette, 0x0},          {"pacplus.4a", 0x100, 0xe271a166, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kPacplus[] = {
    {"pacplus.6e", 0x1000, 0xd611ef68, Program, 0x0},        {"pacplus.6f", 0x1000, 0xc7207556, Program, 0x1000},
    {"pacplus.6h", 0x1000, 0xae379430, Program, 0x2000},     {"pacplus.6j", 0x1000, 0x5a6dff7b, Program, 0x3000},
    {"pacplus.5e", 0x1000, 0x022c35da, Graphics, 0x0},       {"pacplus.5f", 0x1000, 0x4de65cdd, Graphics, 0x1000},
};
constexpr Chip kPiranha[] = {
    {"pir1.7e", 0x800, 0x69a3e6ea, Program, 0x0},            {"pir5.6e", 0x800, 0x245e753f, Program, 0x800},
    {"pir2.7f", 0x800, 0x62cb6954, Program, 0x1000},         {"pir6.6f", 0x800, 0xcb0700bc, Program, 0x1800},
    {"pir3.7h", 0x800, 0x843fbfe5, Program, 0x2000},         {"pir7.6h", 0x800, 0x73084d5e, Program, 0x2800},
    {"pir4.7j", 0x800, 0x4cdf6704, Program, 0x3000},         {"pir8.6j", 0x800, 0xb86fedb3, Program, 0x3800},
    {"pir9.5e", 0x800, 0x0f19eb28, Graphics, 0x0},           {"pir11.5h", 0x800, 0x5f8bdabe, Graphics, 0x800},
    {"pir10.5f", 0x800, 0xd19399fb, Graphics, 0x1000},       {"pir12.5j", 0x800, 0xcfb4403d, Graphics, 0x1800},
};
constexpr Chip kPiranhaProms[] = {
    {"82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"piranha.4a", 0x100, 0x08c9447b, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kAbscam[] = {
    {"as0.bin", 0x800, 0x0b102302, Program, 0x0},            {"as4.bin", 0x800, 0x3116a8ec, Program, 0x800},
    {"as1.bin", 0x800, 0xbc0281e0, Program, 0x1000},         {"as5.bin", 0x800, 0x428ee2e8, Program, 0x1800},
    {"as2.bin", 0x800, 0xe05d46ad, Program, 0x2000},         {"as6.bin", 0x800, 0x3ae9a8cb, Program, 0x2800},
    {"as3.bin", 0x800, 0xb39eb940, Program, 0x3000},         {"as7.bin", 0x800, 0x16cf1c67, Program, 0x3800},
    {"as8.bin", 0x800, 0x61daabe5, Graphics, 0x0},           {"as10.bin", 0x800, 0x81d50c98, Graphics, 0x800},
    {"as9.bin", 0x800, 0xa3bd1613, Graphics, 0x1000},        {"as11.bin", 0x800, 0x9d802b68, Graphics, 0x1800},
};
constexpr Chip kAbscamProms[] = {
    {"82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"as4a.bin", 0x100, 0x1605b324, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspacmab3[] = {
    {"p1.6ef", 0x1000, 0x50b38941, Program, 0x0},            {"p2.7ef", 0x1000, 0x195883b8, Program, 0x1000},
    {"p3.bin", 0x1000, 0x124a4507, Program, 0x2000},         {"p4.bin", 0x1000, 0x08ac65da, Program, 0x3000},
    {"d5.6fh", 0x1000, 0x50b29f09, Program, 0x8000},         {"d6.6j", 0x800, 0x33b09ed9, Program, 0x9000},
    {"d7.5de", 0x800, 0xb5d8c872, Graphics, 0x0},            {"d9.5fh", 0x800, 0x9b2b936c, Graphics, 0x800},
    {"d8.5ef", 0x800, 0xa70a6ac4, Graphics, 0x1000},         {"d10.5j", 0x800, 0x53368498, Graphics, 0x1800},
};
constexpr Chip kMspacmab3Proms[] = {
    {"6331.8h", 0x20, 0x2fc650bd, Palette, 0x0},              {"6301.4a", 0x200, 0x720528b4, Lookup, 0x0, kFirstPage},
    {"63s141.1k", 0x200, 0x459d2618, Waves, 0x0, kFirstPage}, {"63s141.3k", 0x200, 0xfcc24d5d, Timing, 0x0, kFirstPage},
};
constexpr Chip kPiranhao[] = {
    {"p1.7e", 0x800, 0xc6ce1bfc, Program, 0x0},              {"p5.6e", 0x800, 0xa2655a33, Program, 0x800},
    {"pir2.7f", 0x800, 0x62cb6954, Program, 0x1000},         {"pir6.6f", 0x800, 0xcb0700bc, Program, 0x1800},
    {"pir3.7h", 0x800, 0x843fbfe5, Program, 0x2000},         {"pir7.6h", 0x800, 0x73084d5e, Program, 0x2800},
    {"p4.7j", 0x800, 0x9363a4d1, Program, 0x3000},           {"p8.6j", 0x800, 0x2769979c, Program, 0x3800},
    {"p9.5e", 0x800, 0x94eb7563, Graphics, 0x0},             {"p11.5h", 0x800, 0xa3606973, Graphics, 0x800},
    {"p10.5f", 0x800, 0x84165a2c, Graphics, 0x1000},         {"p12.5j", 0x800, 0x2699ba9e, Graphics, 0x1800},
};
constexpr Chip kTitanpac[] = {
    {"t101.7e", 0x800, 0x5538c288, Program, 0x0},            {"t105.7e", 0x800, 0x095f5a5f, Program, 0x800},
    {"t102.7f", 0x800, 0x8117a6a2, Program, 0x1000},         {"t106.6f", 0x800, 0xcb0700bc, Program, 0x1800},
    {"t103.7h", 0x800, 0x060e514e, Program, 0x2000},         {"t107.6h", 0x800, 0x9209882a, Program, 0x2800},
    {"t104.7j", 0x800, 0x2c8c7299, Program, 0x3000},         {"t108.6j", 0x800, 0xff943d70, Program, 0x3800},
    {"t109.5e", 0x800, 0x412e723e, Graphics, 0x0},           {"t111.5h", 0x800, 0x87d28931, Graphics, 0x800},
    {"t110.5f", 0x800, 0x3be1601b, Graphics, 0x1000},        {"t112.5j", 0x800, 0xf773cb8b, Graphics, 0x1800},
};
constexpr Chip kTitanpacProms[] = {
    {"82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"titan.4a", 0x100, 0xb67a0c10, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMschamp[] = {
    {"9fg.bin", 0x10000, 0x04dba113, Program, 0x0},          {"8e.bin", 0x2000, 0x17435f53, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMschamps[] = {
    {"pm4.bin", 0x10000, 0x7d6b6303, Program, 0x0},          {"pm5.bin", 0x2000, 0x7fe6b9e2, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacii[] = {
    {"p3.6e", 0x1000, 0xdf673b57, Program, 0x0},             {"p4.6f", 0x1000, 0x7591f606, Program, 0x1000},
    {"p5.6h", 0x1000, 0xc8ef1a7f, Program, 0x2000},          {"p6.6j", 0x1000, 0xd498f435, Program, 0x3000},
    {"p7.s1", 0x1000, 0xfbbc3d2e, Program, 0x8000},          {"p8.s2", 0x1000, 0xaba3096d, Program, 0x9000},
    {"p1.5e", 0x1000, 0x04333722, Graphics, 0x0},            {"p2.5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMspacii2[] = {
    {"p3.bin", 0x1000, 0xdf673b57, Program, 0x0},            {"p4.bin", 0x1000, 0x7591f606, Program, 0x1000},
    {"p5.bin", 0x1000, 0xc8ef1a7f, Program, 0x2000},         {"p6.bin", 0x1000, 0xd498f435, Program, 0x3000},
    {"p2.bin", 0x1000, 0xfbbc3d2e, Program, 0x8000},         {"p1.bin", 0x1000, 0xaa3887c5, Program, 0x9000},
    {"p7.bin", 0x1000, 0x04333722, Graphics, 0x0},           {"p8.bin", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMspackpls[] = {
    {"rom-h.bin", 0x2000, 0x88c89824, Program, 0x0, kMspackplsAt0000},    {"rom-f.bin", 0x2000, 0x19620d5d, Program, 0x800, kMspackplsAt0800},
    {"rom-e.bin", 0x2000, 0x59cb7ea0, Program, 0x1000, kMspackplsAt1000}, {"5e", 0x1000, 0x5c281d01, Graphics, 0x0},
    {"5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMspacmab2[] = {
    {"2764_a.a", 0x2000, 0x39ae7b16, Program, 0x0},          {"2764_b.b", 0x2000, 0x09d86ef8, Program, 0x2000},
    {"2764_c.c", 0x2000, 0x9921d46f, Program, 0x8000},       {"2732_e.5e", 0x1000, 0x5c281d01, Graphics, 0x0},
    {"2732_f.5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMspacmab2Proms[] = {
    {"tbp18s030_p1.7f", 0x20, 0x2fc650bd, Palette, 0x0},     {"pac.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"63s141.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspacmab4[] = {
    {"sub1.bin", 0x2000, 0x3ed9d3ca, Program, 0x0},          {"sub2.bin", 0x2000, 0x988db4af, Program, 0x2000},
    {"sub3.bin", 0x2000, 0x9921d46f, Program, 0x8000},       {"5e", 0x1000, 0x5c281d01, Graphics, 0x0},
    {"5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMspacmanbcc[] = {
    {"comecocos.bin", 0x8000, 0x220eccae, Program, 0x0, kSplitProgram}, {"10.e5", 0x8000, 0xf2c5da43, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmanbccProms[] = {
    {"82s123.h7", 0x20, 0x3545e7e9, Palette, 0x0},           {"82s129-3.d1", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"82s129-1.a9", 0x100, 0xa9cc86bf, Waves, 0x0},          {"82s129-2.c9", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspacmanbco[] = {
    {"cs.11", 0x8000, 0x1ba81f43, Program, 0x0, kSplitProgram}, {"c13.13", 0x8000, 0xf2c5da43, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmanbg[] = {
    {"9.g5", 0x8000, 0x97c64918, Program, 0x0, kSplitProgram}, {"10.e5", 0x8000, 0xf2c5da43, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmanbg2[] = {
    {"11-prg.bin", 0x8000, 0xe11d4132, Program, 0x0, kSplitProgram}, {"13-chr.bin", 0x4000, 0x8ee4a3b0, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmanbgd[] = {
    {"27256.01", 0x8000, 0x5bcc195e, Program, 0x0, kSplitProgram}, {"10.e5", 0x8000, 0xf2c5da43, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmanbhe[] = {
    {"11.g5", 0x8000, 0xb256540f, Program, 0x0, kSplitProgram}, {"13.e5", 0x4000, 0x8ee4a3b0, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmanbi[] = {
    {"2.bin", 0x8000, 0x03905a76, Program, 0x0, kSplitProgram}, {"1.bin", 0x4000, 0x8ee4a3b0, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmanblt[] = {
    {"triunvi.1.bin", 0x8000, 0xd9da2917, Program, 0x0, kSplitProgram}, {"triunvi.2.bin", 0x2000, 0xe6446f49, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmanblt2[] = {
    {"11.bin", 0x8000, 0x763c2abb, Program, 0x0, kSplitProgram}, {"13.bin", 0x8000, 0xf2c5da43, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmbe[] = {
    {"boot1", 0x1000, 0xd16b31b7, Program, 0x0},             {"2.bin", 0x1000, 0x04e6c486, Program, 0x1000},
    {"boot3", 0x1000, 0x1821ee0b, Program, 0x2000},          {"boot4", 0x1000, 0x165a9dd8, Program, 0x3000},
    {"boot5", 0x1000, 0x8c3e6de6, Program, 0x8000},          {"6.bin", 0x1000, 0x206a9623, Program, 0x9000},
    {"5e", 0x1000, 0x5c281d01, Graphics, 0x0},               {"5f", 0x1000, 0x615af909, Graphics, 0x1000},
};
constexpr Chip kMspacmbn[] = {
    {"3_sub.bin", 0x1000, 0x40257a62, Program, 0x0, kMspacmbnAt0000},    {"1_sub.bin", 0x1000, 0x0839a86e, Program, 0x200, kMspacmbnAt0200},
    {"4_sub.bin", 0x1000, 0x269e0bdb, Program, 0x1000, kMspacmbnAt1000}, {"2_sub.bin", 0x1000, 0xf40b1ce9, Program, 0x1200, kMspacmbnAt1200},
    {"6_sub.bin", 0x1000, 0xd0c0f66b, Program, 0x8000, kMspacmbnAt8000}, {"5_sub.bin", 0x1000, 0x370b55a4, Program, 0x8200, kMspacmbnAt8200},
    {"7.bin", 0x800, 0x93933d1d, Graphics, 0x0},                         {"8.bin", 0x800, 0x7409fbec, Graphics, 0x800},
    {"9.bin", 0x800, 0x22b0188a, Graphics, 0x1000},                      {"10.bin", 0x800, 0x50c7477d, Graphics, 0x1800},
};
constexpr Chip kPacgal[] = {
    {"boot1", 0x1000, 0xd16b31b7, Program, 0x0},             {"boot2", 0x1000, 0x0d32de5e, Program, 0x1000},
    {"pacman.7fh", 0x1000, 0x513f4d5c, Program, 0x2000},     {"pacman.7hj", 0x1000, 0x70694c8e, Program, 0x3000},
    {"boot5", 0x1000, 0x8c3e6de6, Program, 0x8000},          {"boot6", 0x1000, 0x368cb165, Program, 0x9000},
    {"5e", 0x1000, 0x5c281d01, Graphics, 0x0},               {"pacman.5ef", 0x800, 0x65a3ee71, Graphics, 0x1000},
    {"pacman.5hj", 0x800, 0x50c7477d, Graphics, 0x1800},
};
constexpr Chip kPacgalProms[] = {
    {"82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"82s129.4a", 0x100, 0x63efb927, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kAlibaba[] = {
    {"6e", 0x1000, 0x38d701aa, Program, 0x0},                {"6f", 0x1000, 0x3d0e35f3, Program, 0x1000},
    {"6h", 0x1000, 0x823bee89, Program, 0x2000},             {"6k", 0x1000, 0x474d032f, Program, 0x3000},
    {"6l", 0x1000, 0x5ab315c1, Program, 0x8000},             {"6m", 0x800, 0x438d0357, Program, 0xa000},
    {"5e", 0x800, 0x85bcb8f8, Graphics, 0x0},                {"5h", 0x800, 0x38e50862, Graphics, 0x800},
    {"5f", 0x800, 0xb5715c86, Graphics, 0x1000},             {"5k", 0x800, 0x713086b3, Graphics, 0x1800},
};
constexpr Chip kAlibabaProms[] = {
    {"82s123.e7", 0x20, 0x2fc650bd, Palette, 0x0},           {"82s129.a4", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kAlibabab[] = {
    {"6e", 0x1000, 0x38d701aa, Program, 0x0},                {"6f", 0x1000, 0x3d0e35f3, Program, 0x1000},
    {"6h", 0x1000, 0x823bee89, Program, 0x2000},             {"6k", 0x1000, 0x474d032f, Program, 0x3000},
    {"ab5.bin", 0x1000, 0xae2f4aac, Program, 0x8000},        {"6m", 0x800, 0x438d0357, Program, 0xa000},
    {"5e", 0x800, 0x85bcb8f8, Graphics, 0x0},                {"5h", 0x800, 0x38e50862, Graphics, 0x800},
    {"5f", 0x800, 0xb5715c86, Graphics, 0x1000},             {"5k", 0x800, 0x713086b3, Graphics, 0x1800},
};
constexpr Chip kBigbucks[] = {
    {"p.rom", 0x4000, 0xeea6c1c9, Program, 0x0},                          {"m.rom", 0x2000, 0xbb8f7363, Program, 0x8000},
    {"rom1.rom", 0x8000, 0x90b7785f, Program, 0x10000},                   {"rom2.rom", 0x8000, 0x60172d77, Program, 0x18000},
    {"rom3.rom", 0x8000, 0xa2207320, Program, 0x20000},                   {"rom4.rom", 0x8000, 0x5a74c1f9, Program, 0x28000},
    {"rom5.rom", 0x8000, 0x93bc1080, Program, 0x30000},                   {"rom6.rom", 0x8000, 0xeea2423f, Program, 0x38000},
    {"rom7.rom", 0x8000, 0x96694055, Program, 0x40000},                   {"rom8.rom", 0x8000, 0xe68ebf8e, Program, 0x48000},
    {"rom9.rom", 0x8000, 0xfd20921d, Program, 0x50000},                   {"rom10.rom", 0x8000, 0x5091b951, Program, 0x58000},
    {"rom11.rom", 0x8000, 0x705128db, Program, 0x60000},                  {"rom12.rom", 0x8000, 0x74c776e7, Program, 0x68000},
    {"5e.cpu", 0x1000, 0x18442c37, Graphics, 0x0, kTilesAndSpritesAlike},
};
constexpr Chip kBirdiy[] = {
    {"a6.6a", 0x1000, 0x3a58f8ad, Program, 0x0},             {"c6.6c", 0x1000, 0xfec61ea2, Program, 0x1000},
    {"a4.4a", 0x1000, 0x3392783b, Program, 0x2000},          {"c4.4c", 0x1000, 0x2391d83d, Program, 0x3000},
    {"c1.1c", 0x1000, 0x8f6bf54f, Graphics, 0x0},            {"c3.3c", 0x1000, 0x10b55440, Graphics, 0x1000},
};
constexpr Chip kBirdiyProms[] = {
    {"n82s123n.10n", 0x20, 0xff344446, Palette, 0x0},        {"n82s129n.9m", 0x100, 0x63efb927, Lookup, 0x0},
    {"n82s129n.4k", 0x100, 0xa9cc86bf, Waves, 0x0},          {"n82s129n.6l", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kBwcasino[] = {
    {"u_2_boardwalk_casino_pp09144.u2", 0x2000, 0xe2eea868, Program, 0x0},
    {"u_3_boardwalk_casino_pp09144.u3", 0x2000, 0xa935571e, Program, 0x2000},
    {"5_e_boardwalk_casino_pp09144.5e", 0x1000, 0xe334c01e, Graphics, 0x0, kTilesAndSpritesAlike},
};
constexpr Chip kBwcasinoProms[] = {
    {"7_f_b.w.c.7f", 0x20, 0x133bb744, Palette, 0x0},        {"4_a_b.w.c.4a", 0x100, 0x8e29208f, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kAcitya[] = {
    {"aca_u2.bin", 0x2000, 0x261c2fdc, Program, 0x0},                         {"aca_u3.bin", 0x2000, 0x05fab4ca, Program, 0x2000},
    {"aca_5e.bin", 0x1000, 0x7f2dd2c9, Graphics, 0x0, kTilesAndSpritesAlike},
};
constexpr Chip kAcityaProms[] = {
    {"aca_7f.bin", 0x20, 0x133bb744, Palette, 0x0},          {"aca_4a.bin", 0x100, 0x8e29208f, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kCannonbp[] = {
    {"n1-6e", 0x800, 0xc68878c7, Program, 0x0},              {"n2-6k", 0x800, 0xff3951a5, Program, 0x800},
    {"n3-6f", 0x800, 0x2329079d, Program, 0x1000},           {"n4-6m", 0x800, 0xfcc57ecb, Program, 0x1800},
    {"n5-6h", 0x800, 0x52846c9d, Program, 0x2000},           {"n6-6n", 0x800, 0x59e890dd, Program, 0x2800},
    {"z1-5e", 0x800, 0x125779e0, Graphics, 0x0},             {"z3-5h", 0x800, 0x78f866c0, Graphics, 0x800},
    {"z2-5f", 0x800, 0xfbd2c99d, Graphics, 0x1000},          {"z4-5j", 0x800, 0x8734c904, Graphics, 0x1800},
};
constexpr Chip kCannonbpProms[] = {
    {"colorprom_1", 0x20, 0x08f8ae7e, Palette, 0x0},         {"colorprom_2", 0x100, 0x359a15dc, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kClubpacm[] = {
    {"prg.6f", 0x8000, 0x9baa78a2, Program, 0x0, kSplitProgram}, {"12.5e", 0x800, 0x93933d1d, Graphics, 0x0},
    {"14.5h", 0x800, 0x7409fbec, Graphics, 0x800},               {"13.5f", 0x800, 0x22b0188a, Graphics, 0x1000},
    {"15.5j", 0x800, 0x50c7477d, Graphics, 0x1800},
};
constexpr Chip kClubpacmProms[] = {
    {"n82s123n.7f", 0x20, 0x2fc650bd, Palette, 0x0},         {"m7611.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"m7611.1m", 0x100, 0xa9cc86bf, Waves, 0x0},             {"m7611.3m", 0x100, 0x0e307106, Timing, 0x0},
};
constexpr Chip kClubpacma[] = {
    {"new_club.bin", 0x8000, 0x6d79d3f2, Program, 0x0, kSplitProgram}, {"12.5e", 0x800, 0x93933d1d, Graphics, 0x0},
    {"14.5h", 0x800, 0x7409fbec, Graphics, 0x800},                     {"13.5f", 0x800, 0x22b0188a, Graphics, 0x1000},
    {"15.5j", 0x800, 0x50c7477d, Graphics, 0x1800},
};
constexpr Chip kCrush[] = {
    {"crushkrl.6e", 0x1000, 0xa8dd8f54, Program, 0x0},       {"crushkrl.6f", 0x1000, 0x91387299, Program, 0x1000},
    {"crushkrl.6h", 0x1000, 0xd4455f27, Program, 0x2000},    {"crushkrl.6j", 0x1000, 0xd59fc251, Program, 0x3000},
    {"maketrax.5e", 0x1000, 0x91bad2da, Graphics, 0x0},      {"maketrax.5f", 0x1000, 0xaea79f55, Graphics, 0x1000},
};
constexpr Chip kCrushProms[] = {
    {"82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"2s140.4a", 0x100, 0x63efb927, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kCrush2[] = {
    {"tp1", 0x800, 0xf276592e, Program, 0x0},                {"tp5a", 0x800, 0x3d302abe, Program, 0x800},
    {"tp2", 0x800, 0x25f42e70, Program, 0x1000},             {"tp6", 0x800, 0x98279cbe, Program, 0x1800},
    {"tp3", 0x800, 0x8377b4cb, Program, 0x2000},             {"tp7", 0x800, 0xd8e76c8c, Program, 0x2800},
    {"tp4", 0x800, 0x90b28fa3, Program, 0x3000},             {"tp8", 0x800, 0x10854e1b, Program, 0x3800},
    {"tpa", 0x800, 0xc7617198, Graphics, 0x0},               {"tpc", 0x800, 0xe129d76a, Graphics, 0x800},
    {"tpb", 0x800, 0xd1899f05, Graphics, 0x1000},            {"tpd", 0x800, 0xd35d1caf, Graphics, 0x1800},
};
constexpr Chip kCrush3[] = {
    {"1.6e", 0x1000, 0x50a1a776, Program, 0x0},              {"2.6f", 0x1000, 0x5b03c1f8, Program, 0x1000},
    {"3.6h", 0x1000, 0xae5b39fb, Program, 0x2000},           {"4.6j", 0x1000, 0xddf63743, Program, 0x3000},
    {"5.5e", 0x1000, 0xb1c86cd7, Graphics, 0x0},             {"6.5f", 0x1000, 0xb5c14376, Graphics, 0x1000},
};
constexpr Chip kCrush3Proms[] = {
    {"82s123.7f", 0x20, 0xff344446, Palette, 0x0},           {"82s129.4a", 0x100, 0x63efb927, Lookup, 0x0},
    {"82s129.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s129.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kCrush4[] = {
    {"unkmol.4e", 0x800, 0x49150ddf, Program, 0x0},          {"unkmol.6e", 0x800, 0x21f47e17, Program, 0x800},
    {"unkmol.4f", 0x800, 0x9b6dd592, Program, 0x1000},       {"unkmol.6f", 0x800, 0x755c1452, Program, 0x1800},
    {"unkmol.4h", 0x800, 0xed30a312, Program, 0x2000},       {"unkmol.6h", 0x800, 0xfe4bb0eb, Program, 0x2800},
    {"unkmol.4j", 0x800, 0x072b91c9, Program, 0x3000},       {"unkmol.6j", 0x800, 0x66fba07d, Program, 0x3800},
    {"unkmol.5e", 0x800, 0x338880a0, Graphics, 0x0},         {"unkmol.5h", 0x800, 0x4ce9c81f, Graphics, 0x800},
    {"unkmol.5f", 0x800, 0x752e3780, Graphics, 0x1000},      {"unkmol.5j", 0x800, 0x6e00d2ac, Graphics, 0x1800},
};
constexpr Chip kCrush5[] = {
    {"crtwt.2", 0x10000, 0xadbd21f7, Program, 0x0},          {"crtwt.1", 0x4000, 0x4250a9ea, Graphics, 0x0, kCrush5At0000Art},
};
constexpr Chip kCrush5Proms[] = {
    {"82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"82s129.bin", 0x100, 0x2bc5d339, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kCrushbl[] = {
    {"cr1.bin", 0x1000, 0xe2e84cd1, Program, 0x0},           {"cr2.bin", 0x1000, 0xec020e6f, Program, 0x1000},
    {"cr3.bin", 0x1000, 0xd4455f27, Program, 0x2000},        {"cr4.bin", 0x1000, 0x9936ae06, Program, 0x3000},
    {"maketrax.5e", 0x1000, 0x91bad2da, Graphics, 0x0},      {"maketrax.5f", 0x1000, 0xaea79f55, Graphics, 0x1000},
};
constexpr Chip kCrushbl2[] = {
    {"cr5.7d", 0x1000, 0x4954d51d, Program, 0x0},            {"cr6.7e", 0x1000, 0x27eb4299, Program, 0x1000},
    {"cr7.7h", 0x1000, 0xd297108e, Program, 0x2000},         {"cr8.7j", 0x1000, 0xbcc40eaf, Program, 0x3000},
    {"cr1.5e", 0x800, 0xc7617198, Graphics, 0x0},            {"cr3.5h", 0x800, 0xc15b6967, Graphics, 0x800},
    {"cr2.5f", 0x800, 0xd5bc5cb8, Graphics, 0x1000},         {"cr4.5j", 0x800, 0xd35d1caf, Graphics, 0x1800},
};
constexpr Chip kCrushbl2Proms[] = {
    {"74s288.8a", 0x20, 0xff344446, Palette, 0x0},           {"2s140.4a", 0x100, 0x63efb927, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kCrushbl3[] = {
    {"cre.bin", 0x1000, 0xe1ecc4da, Program, 0x0},           {"crf.bin", 0x1000, 0xb5193960, Program, 0x1000},
    {"crg.bin", 0x1000, 0x964b9f24, Program, 0x2000},        {"crh.bin", 0x1000, 0xdfd2380e, Program, 0x3000},
    {"cr1.5e", 0x800, 0xc7617198, Graphics, 0x0},            {"cr3.5h", 0x800, 0xc15b6967, Graphics, 0x800},
    {"cr2.5f", 0x800, 0xd5bc5cb8, Graphics, 0x1000},         {"cr4.5j", 0x800, 0xd35d1caf, Graphics, 0x1800},
};
constexpr Chip kCrushrlf[] = {
    {"pin1cc_6e.bin", 0x800, 0x65e469cf, Program, 0x0, kCrushrlfAt0000},    {"pin5cc_6k.bin", 0x800, 0x15f0415b, Program, 0x800, kCrushrlfAt0800},
    {"pin2cc_6f.bin", 0x800, 0x653f726d, Program, 0x1000, kCrushrlfAt1000}, {"pin6cc_6m.bin", 0x800, 0x4536ea5b, Program, 0x1800, kCrushrlfAt1800},
    {"pin3cc_6h.bin", 0x800, 0x55e15863, Program, 0x2000, kCrushrlfAt2000}, {"pin7cc_6n.bin", 0x800, 0x409111ec, Program, 0x2800, kCrushrlfAt2800},
    {"pin4cc_6j.bin", 0x800, 0x4fc4b582, Program, 0x3000, kCrushrlfAt3000}, {"pin8cc_6p.bin", 0x800, 0x0d97a047, Program, 0x3800, kCrushrlfAt3800},
    {"pin9cc_5e.bin", 0x800, 0xb6551507, Graphics, 0x0},                    {"pin11cc_5h.bin", 0x800, 0xe129d76a, Graphics, 0x800},
    {"pin10cc_5f.bin", 0x800, 0xd106da36, Graphics, 0x1000},                {"pin12cc_5j.bin", 0x800, 0xd35d1caf, Graphics, 0x1800},
};
constexpr Chip kKorosuke[] = {
    {"kr.6e", 0x1000, 0x69f6e2da, Program, 0x0},             {"kr.6f", 0x1000, 0xabf34d23, Program, 0x1000},
    {"kr.6h", 0x1000, 0x76a2e2e2, Program, 0x2000},          {"kr.6j", 0x1000, 0x33e0e3bb, Program, 0x3000},
    {"kr.5e", 0x1000, 0xe0380be8, Graphics, 0x0},            {"kr.5f", 0x1000, 0x63fec9ee, Graphics, 0x1000},
};
constexpr Chip kMaketrax[] = {
    {"maketrax.6e", 0x1000, 0x0150fb4a, Program, 0x0},       {"maketrax.6f", 0x1000, 0x77531691, Program, 0x1000},
    {"maketrax.6h", 0x1000, 0xa2cdc51e, Program, 0x2000},    {"maketrax.6j", 0x1000, 0x0b4b5e0a, Program, 0x3000},
    {"maketrax.5e", 0x1000, 0x91bad2da, Graphics, 0x0},      {"maketrax.5f", 0x1000, 0xaea79f55, Graphics, 0x1000},
};
constexpr Chip kMaketrxb[] = {
    {"maketrax.6e", 0x1000, 0x0150fb4a, Program, 0x0},       {"maketrax.6f", 0x1000, 0x77531691, Program, 0x1000},
    {"maketrxb.6h", 0x1000, 0x6ad342c9, Program, 0x2000},    {"maketrxb.6j", 0x1000, 0xbe27f729, Program, 0x3000},
    {"maketrax.5e", 0x1000, 0x91bad2da, Graphics, 0x0},      {"maketrax.5f", 0x1000, 0xaea79f55, Graphics, 0x1000},
};
constexpr Chip kMbrush[] = {
    {"mbrush.6e", 0x1000, 0x750fbff7, Program, 0x0},         {"mbrush.6f", 0x1000, 0x27eb4299, Program, 0x1000},
    {"mbrush.6h", 0x1000, 0xd297108e, Program, 0x2000},      {"mbrush.6j", 0x1000, 0x6fd719d0, Program, 0x3000},
    {"tpa", 0x800, 0xc7617198, Graphics, 0x0},               {"mbrush.5h", 0x800, 0xc15b6967, Graphics, 0x800},
    {"mbrush.5f", 0x800, 0xd5bc5cb8, Graphics, 0x1000},      {"tpd", 0x800, 0xd35d1caf, Graphics, 0x1800},
};
constexpr Chip kPainter[] = {
    {"pain1.6e", 0x1000, 0xfb2eb6dc, Program, 0x0},          {"pain2.6f", 0x1000, 0x39f92fb0, Program, 0x1000},
    {"pain3.6h", 0x1000, 0xf80435b1, Program, 0x2000},       {"pain4-pennello2.6j", 0x1000, 0x0cb678dc, Program, 0x3000},
    {"pain5.5e", 0x1000, 0xbd819afc, Graphics, 0x0},         {"pain6.5f", 0x1000, 0x014e5ed3, Graphics, 0x1000},
};
constexpr Chip kPainterProms[] = {
    {"mb7051.7f", 0x20, 0xff344446, Palette, 0x0},           {"n82s129n.4a", 0x100, 0x63efb927, Lookup, 0x0},
    {"mb7052.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"mb7052.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kPaintrlr[] = {
    {"paintrlr.1", 0x800, 0x556d20b5, Program, 0x0},         {"paintrlr.5", 0x800, 0x4598a965, Program, 0x800},
    {"paintrlr.2", 0x800, 0x2da29c81, Program, 0x1000},      {"paintrlr.6", 0x800, 0x1f561c54, Program, 0x1800},
    {"paintrlr.3", 0x800, 0xe695b785, Program, 0x2000},      {"paintrlr.7", 0x800, 0x00e6eec0, Program, 0x2800},
    {"paintrlr.4", 0x800, 0x0fd5884b, Program, 0x3000},      {"paintrlr.8", 0x800, 0x4900114a, Program, 0x3800},
    {"tpa", 0x800, 0xc7617198, Graphics, 0x0},               {"mbrush.5h", 0x800, 0xc15b6967, Graphics, 0x800},
    {"mbrush.5f", 0x800, 0xd5bc5cb8, Graphics, 0x1000},      {"tpd", 0x800, 0xd35d1caf, Graphics, 0x1800},
};
constexpr Chip kEeekkp[] = {
    {"u_2_eeekk_pg03094.u2", 0x2000, 0x701e37f2, Program, 0x0},  {"u_3_eeekk_pg03094.u3", 0x2000, 0xbcf524ae, Program, 0x2000},
    {"5_e_eeekk_pg03094.5e", 0x1000, 0x780183a8, Graphics, 0x0}, {"5_f_eeekk_pg03094.5f", 0x1000, 0x418526e4, Graphics, 0x1000},
};
constexpr Chip kEeekkpProms[] = {
    {"7_f_eeekk.7f", 0x20, 0xc64c8a53, Palette, 0x0},        {"4_a_eeekk.4a", 0x100, 0xa5044ded, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kEggor[] = {
    {"1.bin", 0x800, 0x818ed154, Program, 0x0},              {"5.bin", 0x800, 0xa4b21d93, Program, 0x800},
    {"2.bin", 0x800, 0x5d7a23ed, Program, 0x1000},           {"6.bin", 0x800, 0xe9dbca8d, Program, 0x1800},
    {"3.bin", 0x800, 0x4318ab85, Program, 0x2000},           {"7.bin", 0x800, 0x03214d7f, Program, 0x2800},
    {"4.bin", 0x800, 0xdc805be4, Program, 0x3000},           {"8.bin", 0x800, 0xf9ae204b, Program, 0x3800},
    {"9.bin", 0x800, 0x96ad8626, Graphics, 0x0},             {"11.bin", 0x800, 0xcc324017, Graphics, 0x800},
    {"10.bin", 0x800, 0x7c97f513, Graphics, 0x1000},         {"12.bin", 0x800, 0x2e930602, Graphics, 0x1800},
};
constexpr Chip kEyes[] = {
    {"d7", 0x1000, 0x3b09ac89, Program, 0x0},                {"e7", 0x1000, 0x97096855, Program, 0x1000},
    {"f7", 0x1000, 0x731e294e, Program, 0x2000},             {"h7", 0x1000, 0x22f7a719, Program, 0x3000},
    {"d5", 0x1000, 0xd6af0030, Graphics, 0x0},               {"e5", 0x1000, 0xa42b5201, Graphics, 0x1000},
};
constexpr Chip kEyesProms[] = {
    {"82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"82s129.4a", 0x100, 0xd8d78829, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kEyes2[] = {
    {"g38201.7d", 0x1000, 0x2cda7185, Program, 0x0},         {"g38202.7e", 0x1000, 0xb9fe4f59, Program, 0x1000},
    {"g38203.7f", 0x1000, 0xd618ba66, Program, 0x2000},      {"g38204.7h", 0x1000, 0xcf038276, Program, 0x3000},
    {"g38205.5d", 0x1000, 0x03b1b4c7, Graphics, 0x0},        {"g38206.5e", 0x1000, 0xa42b5201, Graphics, 0x1000},
};
constexpr Chip kEyesb[] = {
    {"1.bin", 0x800, 0x339d279a, Program, 0x0},              {"5.bin", 0x800, 0x1b68a61d, Program, 0x800},
    {"2.bin", 0x800, 0xd4f9aaf8, Program, 0x1000},           {"6.bin", 0x800, 0x6b41bb80, Program, 0x1800},
    {"3.bin", 0x800, 0x748e0e48, Program, 0x2000},           {"7.bin", 0x800, 0x7b7f4a74, Program, 0x2800},
    {"4.bin", 0x800, 0x367a3884, Program, 0x3000},           {"8.bin", 0x800, 0x2baaadae, Program, 0x3800},
    {"9.bin", 0x800, 0x342c0653, Graphics, 0x0},             {"12.bin", 0x800, 0x99af4b30, Graphics, 0x800},
    {"10.bin", 0x800, 0xb247b82c, Graphics, 0x1000},         {"11.bin", 0x800, 0xaaa7a537, Graphics, 0x1800},
};
constexpr Chip kEyesbProms[] = {
    {"7051.bin", 0x20, 0x2c3cc909, Palette, 0x0},            {"7051-3.bin", 0x100, 0xd8d78829, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"7051-2.bin", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kEyeszac[] = {
    {"1.7e", 0x1000, 0xe555b265, Program, 0x0},              {"2.7f", 0x1000, 0xd6d73eb5, Program, 0x1000},
    {"3.7h", 0x1000, 0x604c940c, Program, 0x2000},           {"4.7i", 0x1000, 0xacc9cd8b, Program, 0x3000},
    {"5.5d", 0x1000, 0xd6af0030, Graphics, 0x0},             {"6.5f", 0x1000, 0xa42b5201, Graphics, 0x1000},
};
constexpr Chip kEyeszacb[] = {
    {"zacb_1.bin", 0x800, 0xa4a9d7a0, Program, 0x0},         {"zacb_5.bin", 0x800, 0xc32b3f73, Program, 0x800},
    {"zacb_2.bin", 0x800, 0x195b9473, Program, 0x1000},      {"zacb_6.bin", 0x800, 0x292886cb, Program, 0x1800},
    {"zacb_3.bin", 0x800, 0xff94b015, Program, 0x2000},      {"zacb_7.bin", 0x800, 0x9271c58c, Program, 0x2800},
    {"zacb_4.bin", 0x800, 0x965cf32b, Program, 0x3000},      {"zacb_8.bin", 0x800, 0xc254e92e, Program, 0x3800},
    {"x.bin", 0x800, 0x59dce22e, Graphics, 0x0},             {"c.bin", 0x800, 0xaaa7a537, Graphics, 0x800},
    {"b.bin", 0x800, 0x1969792b, Graphics, 0x1000},          {"p.bin", 0x800, 0x99af4b30, Graphics, 0x1800},
};
constexpr Chip kJumpshot[] = {
    {"6e", 0x1000, 0xf00def9a, Program, 0x0},                {"6f", 0x1000, 0xf70deae2, Program, 0x1000},
    {"6h", 0x1000, 0x894d6f68, Program, 0x2000},             {"6j", 0x1000, 0xf15a108a, Program, 0x3000},
    {"5e", 0x1000, 0xd9fa90f5, Graphics, 0x0},               {"5f", 0x1000, 0x2ec711c1, Graphics, 0x1000},
};
constexpr Chip kJumpshotProms[] = {
    {"prom.7f", 0x20, 0x872b42f3, Palette, 0x0},             {"prom.4a", 0x100, 0x0399f39f, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kJumpshotp[] = {
    {"js6e.bin", 0x1000, 0xacc5e15e, Program, 0x0},          {"js6f.bin", 0x1000, 0x62b48ba4, Program, 0x1000},
    {"js6h.bin", 0x1000, 0x7c9b5e30, Program, 0x2000},       {"js6j.bin", 0x1000, 0x9f0c39f6, Program, 0x3000},
    {"5e", 0x1000, 0xd9fa90f5, Graphics, 0x0},               {"5f", 0x1000, 0x2ec711c1, Graphics, 0x1000},
};
constexpr Chip kLizwiz[] = {
    {"6e.cpu", 0x1000, 0x32bc1990, Program, 0x0},            {"6f.cpu", 0x1000, 0xef24b414, Program, 0x1000},
    {"6h.cpu", 0x1000, 0x30bed83d, Program, 0x2000},         {"6j.cpu", 0x1000, 0xdd09baeb, Program, 0x3000},
    {"wiza", 0x1000, 0xf6dea3a6, Program, 0x8000},           {"wizb", 0x1000, 0xf27fb5a8, Program, 0x9000},
    {"5e.cpu", 0x1000, 0x45059e73, Graphics, 0x0},           {"5f.cpu", 0x1000, 0xd2469717, Graphics, 0x1000},
};
constexpr Chip kLizwizProms[] = {
    {"7f.cpu", 0x20, 0x7549a947, Palette, 0x0},              {"4a.cpu", 0x100, 0x5fdca536, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMrtnt[] = {
    {"tnt.1", 0x1000, 0x0e836586, Program, 0x0},             {"tnt.2", 0x1000, 0x779c4c5b, Program, 0x1000},
    {"tnt.3", 0x1000, 0xad6fc688, Program, 0x2000},          {"tnt.4", 0x1000, 0xd77557b3, Program, 0x3000},
    {"tnt.5", 0x1000, 0x3038cc0e, Graphics, 0x0},            {"tnt.6", 0x1000, 0x97634d8b, Graphics, 0x1000},
};
constexpr Chip kGorkans[] = {
    {"gorkans8.rom", 0x800, 0x55100b18, Program, 0x0},       {"gorkans4.rom", 0x800, 0xb5c604bf, Program, 0x800},
    {"gorkans7.rom", 0x800, 0xb8c6def4, Program, 0x1000},    {"gorkans3.rom", 0x800, 0x4602c840, Program, 0x1800},
    {"gorkans6.rom", 0x800, 0x21412a62, Program, 0x2000},    {"gorkans2.rom", 0x800, 0xa013310b, Program, 0x2800},
    {"gorkans5.rom", 0x800, 0x122969b2, Program, 0x3000},    {"gorkans1.rom", 0x800, 0xf2524b11, Program, 0x3800},
    {"gorkgfx4.rom", 0x800, 0x39cd0dbc, Graphics, 0x0},      {"gorkgfx2.rom", 0x800, 0x33d52535, Graphics, 0x800},
    {"gorkgfx3.rom", 0x800, 0x4b6b7970, Graphics, 0x1000},   {"gorkgfx1.rom", 0x800, 0xed70bb3c, Graphics, 0x1800},
};
constexpr Chip kGorkansProms[] = {
    {"gorkprom.4", 0x20, 0x2fc650bd, Palette, 0x0},          {"gorkprom.1", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"gorkprom.3", 0x100, 0xa9cc86bf, Waves, 0x0},           {"gorkprom.2", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspactwin[] = {
    {"m27256.bin", 0x8000, 0x77a99184, Program, 0x0, kSplitProgram}, {"4__2716.5d", 0x800, 0x483c1d1c, Graphics, 0x0},
    {"2__2716.5g", 0x800, 0xc08d73a2, Graphics, 0x800},              {"3__2516.5f", 0x800, 0x22b0188a, Graphics, 0x1000},
    {"1__2516.5j", 0x800, 0x0a8c46a0, Graphics, 0x1800},
};
constexpr Chip kMspactwinProms[] = {
    {"mb7051.8h", 0x20, 0xff344446, Palette, 0x0},           {"82s129.4a", 0x100, 0xa8202d0d, Lookup, 0x0},
    {"mb7052.1k", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s129.3k", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kNmouse[] = {
    {"naumouse.d7", 0x800, 0xe447ecfa, Program, 0x0},        {"naumouse.d6", 0x800, 0x2e6f13d9, Program, 0x800},
    {"naumouse.e7", 0x800, 0x44a80f97, Program, 0x1000},     {"naumouse.e6", 0x800, 0x9c7a46bd, Program, 0x1800},
    {"naumouse.h7", 0x800, 0x5bc94c5d, Program, 0x2000},     {"naumouse.h6", 0x800, 0x1af29e22, Program, 0x2800},
    {"naumouse.j7", 0x800, 0xcc3be185, Program, 0x3000},     {"naumouse.j6", 0x800, 0x66b3e5dc, Program, 0x3800},
    {"naumouse.d5", 0x800, 0x2ea7cc3f, Graphics, 0x0},       {"naumouse.h5", 0x800, 0x0511fcea, Graphics, 0x800},
    {"naumouse.e5", 0x800, 0xf5a627cd, Graphics, 0x1000},    {"naumouse.j5", 0x800, 0x65f2580e, Graphics, 0x1800},
};
constexpr Chip kNmouseProms[] = {
    {"82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"naumouse.a4", 0x100, 0xd8772167, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kNmouseb[] = {
    {"naumouse.d7", 0x800, 0xe447ecfa, Program, 0x0},        {"naumouse.d6", 0x800, 0x2e6f13d9, Program, 0x800},
    {"naumouse.e7", 0x800, 0x44a80f97, Program, 0x1000},     {"naumouse.e6", 0x800, 0x9c7a46bd, Program, 0x1800},
    {"snatch2.bin", 0x800, 0x405aa389, Program, 0x2000},     {"snatch6.bin", 0x800, 0xf58e7df4, Program, 0x2800},
    {"snatch3.bin", 0x800, 0x06fb18ec, Program, 0x3000},     {"snatch7.bin", 0x800, 0xd187b82b, Program, 0x3800},
    {"naumouse.d5", 0x800, 0x2ea7cc3f, Graphics, 0x0},       {"naumouse.h5", 0x800, 0x0511fcea, Graphics, 0x800},
    {"naumouse.e5", 0x800, 0xf5a627cd, Graphics, 0x1000},    {"snatch11.bin", 0x800, 0x330230a5, Graphics, 0x1800},
};
constexpr Chip kNumcrash[] = {
    {"nc-1.6e", 0x800, 0xc85a79ba, Program, 0x0},            {"nc-5.6k", 0x800, 0x20e6c64d, Program, 0x800},
    {"nc-2.6f", 0x800, 0xa9d50002, Program, 0x1000},         {"nc-6.6m", 0x800, 0x7b8de692, Program, 0x1800},
    {"nc-3.6h", 0x800, 0xe47f7cf3, Program, 0x2000},         {"nc-4.6j", 0x800, 0xd9dee8cd, Program, 0x3000},
    {"nc-7.6n", 0x1000, 0x440c67e4, Program, 0x8000},        {"nc-8.6p", 0x1000, 0x7dabb3e5, Program, 0x9000},
    {"nc-9.5e", 0x800, 0x6a30b507, Graphics, 0x0},           {"nc-11.5h", 0x800, 0x5f54d8e6, Graphics, 0x800},
    {"nc-10.5f", 0x800, 0xbdd352db, Graphics, 0x1000},       {"nc-12.5j", 0x800, 0xb104a8a9, Graphics, 0x1800},
};
constexpr Chip kNumcrashProms[] = {
    {"7051p1.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"7052.4a", 0x100, 0x2bc5d339, Lookup, 0x0},
    {"7611p3.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"7611p2.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kPengojpm[] = {
    {"pengo5.bin", 0x1000, 0x7458f816, Program, 0x0, kPengojpmAt0000}, {"pengo1.bin", 0x1000, 0x1519d59b, Program, 0x4000},
    {"pengo2.bin", 0x1000, 0x1b90c32c, Program, 0x5000},               {"pengo3.bin", 0x1000, 0xaff4fba1, Program, 0x6000},
    {"pengo4.bin", 0x1000, 0x1628eb6d, Program, 0x7000},               {"pengoa.bin", 0x800, 0xad88978a, Graphics, 0x0},
    {"pengoc.bin", 0x800, 0xcb208b9f, Graphics, 0x800},                {"pengob.bin", 0x800, 0xbae319a3, Graphics, 0x1000},
    {"pengod.bin", 0x800, 0x5a5190e8, Graphics, 0x1800},
};
constexpr Chip kPengojpmProms[] = {
    {"pr1633.78", 0x20, 0x3a5844ec, Palette, 0x0},           {"pr1634.88", 0x400, 0x766b139b, Lookup, 0x0, kFirstPage},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kPengomc1[] = {
    {"pengomc_02.bin", 0x1000, 0xdfe9640e, Program, 0x0, kPengomc1At0000}, {"pengomc_01.bin", 0x1000, 0xea415ede, Program, 0x200, kPengomc1At0200},
    {"pengomc_03.bin", 0x1000, 0x0ac08ae4, Program, 0x5000},               {"pengomc_04.bin", 0x1000, 0x1717a7d9, Program, 0x6000},
    {"pengomc_05.bin", 0x1000, 0xcb6eb19c, Program, 0x7000},               {"pengomc_09.bin", 0x800, 0xad88978a, Graphics, 0x0},
    {"pengomc_11.bin", 0x800, 0xcb208b9f, Graphics, 0x800},                {"pengomc_10.bin", 0x800, 0xbae319a3, Graphics, 0x1000},
    {"pengomc_12.bin", 0x800, 0x5a5190e8, Graphics, 0x1800},
};
constexpr Chip kPengomc2[] = {
    {"pengomc2_02.bin", 0x1000, 0x41dccc7c, Program, 0x0, kPengomc1At0000}, {"pengomc2_01.bin", 0x1000, 0x4ebc5a8b, Program, 0x200, kPengomc1At0200},
    {"pengomc2_03.bin", 0x1000, 0x1b90c32c, Program, 0x5000},               {"pengomc2_04.bin", 0x1000, 0xaff4fba1, Program, 0x6000},
    {"pengomc2_05.bin", 0x1000, 0x1628eb6d, Program, 0x7000},               {"pengomc_09.bin", 0x800, 0xad88978a, Graphics, 0x0},
    {"pengomc_11.bin", 0x800, 0xcb208b9f, Graphics, 0x800},                 {"pengomc_10.bin", 0x800, 0xbae319a3, Graphics, 0x1000},
    {"pengomc_12.bin", 0x800, 0x5a5190e8, Graphics, 0x1800},
};
constexpr Chip kPengopac[] = {
    {"pengopac.0", 0x800, 0x56f1718b, Program, 0x0},         {"pengopac.1", 0x800, 0x013d450e, Program, 0x800},
    {"pengopac.4", 0x1000, 0x1519d59b, Program, 0x4000},     {"pengopac.5", 0x1000, 0x1b90c32c, Program, 0x5000},
    {"pengopac.6", 0x2000, 0x8d2994ee, Program, 0x6000},     {"pengopac.5e", 0x800, 0xad88978a, Graphics, 0x0},
    {"pengopac.5f", 0x800, 0xcb208b9f, Graphics, 0x800},     {"pengopac.5h", 0x800, 0xbae319a3, Graphics, 0x1000},
    {"pengopac.5j", 0x800, 0x5a5190e8, Graphics, 0x1800},
};
constexpr Chip kPengopacProms[] = {
    {"pr1633.78", 0x20, 0x3a5844ec, Palette, 0x0},           {"pengopac.4a", 0x100, 0xef283be2, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kPinguinos[] = {
    {"pg0_2732.bin", 0x1000, 0x1a79436c, Program, 0x0},      {"pg4_2732.bin", 0x1000, 0x6210c06f, Program, 0x4000},
    {"pg5_2732.bin", 0x1000, 0x7c83d678, Program, 0x5000},   {"pg6_2732.bin", 0x1000, 0xae646d36, Program, 0x6000},
    {"pg7_2732.bin", 0x1000, 0x1628eb6d, Program, 0x7000},   {"pg9_mb8516.e6", 0x800, 0xad88978a, Graphics, 0x0},
    {"pg11.h6", 0x800, 0xcee7cb9a, Graphics, 0x800},         {"pg10_mb8516.f6", 0x800, 0xbae319a3, Graphics, 0x1000},
    {"pg12_2716.j6", 0x800, 0x5a5190e8, Graphics, 0x1800},
};
constexpr Chip kPonpoko[] = {
    {"ppokoj1.bin", 0x1000, 0xffa3c004, Program, 0x0},       {"ppokoj2.bin", 0x1000, 0x4a496866, Program, 0x1000},
    {"ppokoj3.bin", 0x1000, 0x17da6ca3, Program, 0x2000},    {"ppokoj4.bin", 0x1000, 0x9d39a565, Program, 0x3000},
    {"ppoko5.bin", 0x1000, 0x54ca3d7d, Program, 0x8000},     {"ppoko6.bin", 0x1000, 0x3055c7e0, Program, 0x9000},
    {"ppoko7.bin", 0x1000, 0x3cbe47ca, Program, 0xa000},     {"ppokoj8.bin", 0x1000, 0x04b63fc6, Program, 0xb000},
    {"ppoko9.bin", 0x1000, 0xb73e1a06, Graphics, 0x0},       {"ppoko10.bin", 0x1000, 0x62069b5d, Graphics, 0x1000},
};
constexpr Chip kCandory[] = {
    {"ppokoj1.bin", 0x1000, 0xffa3c004, Program, 0x0},       {"ppokoj2.bin", 0x1000, 0x4a496866, Program, 0x1000},
    {"ppokoj3.bin", 0x1000, 0x17da6ca3, Program, 0x2000},    {"ppokoj4.bin", 0x1000, 0x9d39a565, Program, 0x3000},
    {"ppoko5.bin", 0x1000, 0x54ca3d7d, Program, 0x8000},     {"ppoko6.bin", 0x1000, 0x3055c7e0, Program, 0x9000},
    {"ppoko7.bin", 0x1000, 0x3cbe47ca, Program, 0xa000},     {"ppokoj8.bin", 0x1000, 0x04b63fc6, Program, 0xb000},
    {"candory.v2", 0x1000, 0x7d16bdff, Graphics, 0x0},       {"candory.v1", 0x1000, 0xe08ac188, Graphics, 0x1000},
};
constexpr Chip kPonpokov[] = {
    {"ppoko1.bin", 0x1000, 0x49077667, Program, 0x0},        {"ppoko2.bin", 0x1000, 0x5101781a, Program, 0x1000},
    {"ppoko3.bin", 0x1000, 0xd790ed22, Program, 0x2000},     {"ppoko4.bin", 0x1000, 0x4e449069, Program, 0x3000},
    {"ppoko5.bin", 0x1000, 0x54ca3d7d, Program, 0x8000},     {"ppoko6.bin", 0x1000, 0x3055c7e0, Program, 0x9000},
    {"ppoko7.bin", 0x1000, 0x3cbe47ca, Program, 0xa000},     {"ppoko8.bin", 0x1000, 0xb39be27d, Program, 0xb000},
    {"ppoko9.bin", 0x1000, 0xb73e1a06, Graphics, 0x0},       {"ppoko10.bin", 0x1000, 0x62069b5d, Graphics, 0x1000},
};
constexpr Chip kRocktrv2[] = {
    {"1.aux", 0x4000, 0xd182947b, Program, 0x0},                          {"2.aux", 0x2000, 0x27a7461d, Program, 0x6000},
    {"3.aux", 0x4000, 0x5b117ca6, Program, 0x10000},                      {"4.aux", 0x4000, 0x81bfd4c3, Program, 0x14000},
    {"5.aux", 0x4000, 0xe976423c, Program, 0x18000},                      {"6.aux", 0x4000, 0x425946bf, Program, 0x1c000},
    {"7.aux", 0x4000, 0x7056fc8f, Program, 0x20000},                      {"8.aux", 0x4000, 0x8b86464f, Program, 0x24000},
    {"9.aux", 0x4000, 0x17d8eba4, Program, 0x28000},                      {"10.aux", 0x4000, 0x398c8eb4, Program, 0x2c000},
    {"11.aux", 0x4000, 0x7f376424, Program, 0x30000},                     {"12.aux", 0x4000, 0x8d5bbf81, Program, 0x34000},
    {"13.aux", 0x4000, 0x99fe2c21, Program, 0x38000},                     {"14.aux", 0x4000, 0xdf4cf5e7, Program, 0x3c000},
    {"15.aux", 0x4000, 0x2a32de26, Program, 0x40000},                     {"16.aux", 0x4000, 0xfcd42187, Program, 0x44000},
    {"17.aux", 0x4000, 0x24d5c388, Program, 0x48000},                     {"18.aux", 0x4000, 0xfeb195fd, Program, 0x4c000},
    {"5e.cpu", 0x1000, 0x0a6cc43b, Graphics, 0x0, kTilesAndSpritesAlike},
};
constexpr Chip kRocktrv2Proms[] = {
    {"7f.cpu", 0x20, 0x7549a947, Palette, 0x0},              {"4a.cpu", 0x100, 0xddd5d88e, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kShootbul[] = {
    {"sb6e.cpu", 0x1000, 0x25daa5e9, Program, 0x0},          {"sb6f.cpu", 0x1000, 0x92144044, Program, 0x1000},
    {"sb6h.cpu", 0x1000, 0x43b7f99d, Program, 0x2000},       {"sb6j.cpu", 0x1000, 0xbc4d3bbf, Program, 0x3000},
    {"sb5e.cpu", 0x1000, 0x07c6c5aa, Graphics, 0x0},         {"sb5f.cpu", 0x1000, 0xeaec6837, Graphics, 0x1000},
};
constexpr Chip kShootbulProms[] = {
    {"7f.rom", 0x20, 0xec578b98, Palette, 0x0},              {"4a.rom", 0x100, 0x81a6b30f, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kSuperabc[] = {
    {"superabc.u14", 0x80000, 0xa560efe6, Program, 0x0},     {"char5e5f.u1", 0x20000, 0x45caace0, Graphics, 0x0},
};
constexpr Chip kSuperabcProms[] = {
    {"82s123.7f", 0x20, 0x3a188666, Palette, 0x0},           {"82s129.4a", 0x100, 0x4382c049, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kSuperabco[] = {
    {"superabco.u14", 0x80000, 0x62565ad8, Program, 0x0},    {"char5e5f.u1", 0x20000, 0x45caace0, Graphics, 0x0},
};
constexpr Chip kTheglobp[] = {
    {"u 2 the glob pg02284 eagle.u2", 0x2000, 0x829d0bea, Program, 0x0},  {"u 3 the glob pg02284 eagle.u3", 0x2000, 0x31de6628, Program, 0x2000},
    {"5 e the glob pg02284 eagle.5e", 0x1000, 0x53688260, Graphics, 0x0}, {"5 f the glob pg02284 eagle.5f", 0x1000, 0x051f59c7, Graphics, 0x1000},
};
constexpr Chip kTheglobpProms[] = {
    {"7 f the glob.7f", 0x20, 0x1f617527, Palette, 0x0},     {"4 a the glob.4a", 0x100, 0x28faa769, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kBeastfp[] = {
    {"bf-u2.bin", 0x2000, 0x3afc517b, Program, 0x0},         {"bf-u3.bin", 0x2000, 0x8dbd76d0, Program, 0x2000},
    {"beastf.5e", 0x1000, 0x5654dc34, Graphics, 0x0},        {"beastf.5f", 0x1000, 0x1b30ca61, Graphics, 0x1000},
};
constexpr Chip kBeastfpProms[] = {
    {"7_f_the_glob.7f", 0x20, 0x1f617527, Palette, 0x0},     {"4_a_the_glob.4a", 0x100, 0x28faa769, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kSprglbpg[] = {
    {"ic8.1", 0x1000, 0xa2df2073, Program, 0x0},             {"ic7.2", 0x1000, 0x3d2c22d9, Program, 0x1000},
    {"ic15.3", 0x1000, 0xa252047f, Program, 0x2000},         {"ic14.4", 0x1000, 0x7efa81f1, Program, 0x3000},
    {"ic92.5", 0x2000, 0xe54f484d, Graphics, 0x0},
};
constexpr Chip kSprglbpgProms[] = {
    {"ic78.prm", 0x20, 0x1f617527, Palette, 0x0},            {"ic88.prm", 0x100, 0x28faa769, Lookup, 0x0},
    {"ic51.prm", 0x100, 0xc29dea27, Waves, 0x0},             {"ic70.prm", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kSprglobp[] = {
    {"u 2 the glob pg02284 eagle.u2", 0x2000, 0x829d0bea, Program, 0x0}, {"u 3 the glob pg02284 eagle.u3", 0x2000, 0x31de6628, Program, 0x2000},
    {"5e_2532.dat", 0x1000, 0x1aa16109, Graphics, 0x0},                  {"5f_2532.dat", 0x1000, 0xafe72a89, Graphics, 0x1000},
};
constexpr Chip kTheglobme[] = {
    {"globo_1-8_a.6e", 0x4000, 0x57252220, Program, 0x0},    {"globo-10_b.5e", 0x800, 0x36408c76, Graphics, 0x0},
    {"globo-12_b.5h", 0x800, 0xb8ba069c, Graphics, 0x800},   {"globo-11_b.5f", 0x800, 0x890b8ebf, Graphics, 0x1000},
    {"globo-13_b.5j", 0x800, 0x7c4456a4, Graphics, 0x1800},
};
constexpr Chip kTheglobmeProms[] = {
    {"n82s123an_a.7f", 0x20, 0x1f617527, Palette, 0x0},      {"n82s129n_b.4a", 0x100, 0x28faa769, Lookup, 0x0},
    {"63s141_b.1m", 0x100, 0xa9cc86bf, Waves, 0x0},          {"63s141_b.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kWoodpeck[] = {
    {"f.bin", 0x1000, 0x37ea66ca, Program, 0x0},             {"i.bin", 0x1000, 0xcd115dba, Program, 0x8000},
    {"e.bin", 0x1000, 0xd40b2321, Program, 0x9000},          {"g.bin", 0x1000, 0x024092f4, Program, 0xa000},
    {"h.bin", 0x1000, 0x18ef0fc8, Program, 0xb000},          {"a.5e", 0x800, 0x15a87f62, Graphics, 0x0},
    {"c.5h", 0x800, 0xab4abd88, Graphics, 0x800},            {"b.5f", 0x800, 0x5b9ba95b, Graphics, 0x1000},
    {"d.5j", 0x800, 0xd7b80a45, Graphics, 0x1800},
};
constexpr Chip kWoodpeckProms[] = {
    {"pr.8h", 0x20, 0x2fc650bd, Palette, 0x0},               {"pr.4a", 0x100, 0xd8772167, Lookup, 0x0},
    {"pr.1k", 0x100, 0xa9cc86bf, Waves, 0x0},                {"pr.3k", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kWoodpeca[] = {
    {"0", 0x1000, 0xb5ee8bca, Program, 0x0},                 {"1", 0x1000, 0xc5ec2de6, Program, 0x8000},
    {"2", 0x1000, 0x07ea534e, Program, 0x9000},              {"3", 0x1000, 0xa3a3253a, Program, 0xa000},
    {"4", 0x1000, 0x6c50546b, Program, 0xb000},              {"10.5f", 0x1000, 0x0bf52102, Graphics, 0x0},
    {"11.5h", 0x1000, 0x0ed8def8, Graphics, 0x1000},
};

// From later releases of MAME, and from FBNeo.
constexpr Chip kPacmanmr[] = {
    {"pacm.7f", 0x800, 0x2c0fa0ab, Program, 0x0},            {"pacm.7l", 0x800, 0xafeca2f1, Program, 0x800},
    {"pacm.7h", 0x800, 0x7d177853, Program, 0x1000},         {"pacm.7m", 0x800, 0xd3e8914c, Program, 0x1800},
    {"pacm.7j", 0x800, 0x9045a44c, Program, 0x2000},         {"pacm.7n-1", 0x800, 0x93f344c5, Program, 0x2800},
    {"pacm.7k", 0x800, 0xcd9f1fa7, Program, 0x3000},         {"pacm.7p", 0x800, 0x124d8ddf, Program, 0x3800},
    {"pacm-0.5e", 0x800, 0x3ed40275, Graphics, 0x0},         {"pacm-1.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"pacm-0.5f", 0x800, 0x9e39323a, Graphics, 0x1000},      {"pacm-1.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPacmanmrProms[] = {
    {"pacm.8h", 0x20, 0x2c3cc909, Palette, 0x0},             {"pacm.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"pacm.1m", 0x100, 0x3cb61034, Waves, 0x0},              {"pacm.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kPuckmana[] = {
    {"1.6e", 0x800, 0x2c0fa0ab, Program, 0x0},               {"5.6k", 0x800, 0xafeca2f1, Program, 0x800},
    {"2.6f", 0x800, 0x7d177853, Program, 0x1000},            {"6.6m", 0x800, 0xd3e8914c, Program, 0x1800},
    {"3.6h", 0x800, 0x9045a44c, Program, 0x2000},            {"7.6n", 0x800, 0x93f344c5, Program, 0x2800},
    {"4.6j", 0x800, 0xbed4a077, Program, 0x3000},            {"8.6p", 0x800, 0x800be41e, Program, 0x3800},
    {"9a.5e", 0x800, 0x35de2118, Graphics, 0x0},             {"11.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"10.5f", 0x800, 0x9e39323a, Graphics, 0x1000},          {"12.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPuckmanaProms[] = {
    {"mb7051.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"6301.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"6301.1m", 0x100, 0xa9cc86bf, Waves, 0x0},              {"6301.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kPuckmanb3[] = {
    {"1.6e", 0x800, 0x2c0fa0ab, Program, 0x0},               {"2.6k", 0x800, 0xafeca2f1, Program, 0x800},
    {"3.6f", 0x800, 0x7d177853, Program, 0x1000},            {"4.6m", 0x800, 0xd3e8914c, Program, 0x1800},
    {"5.6h", 0x800, 0x9045a44c, Program, 0x2000},            {"6.6n", 0x800, 0x93f344c5, Program, 0x2800},
    {"7.6j", 0x800, 0x727ea0e9, Program, 0x3000},            {"8.6p", 0x800, 0x64cf4fd2, Program, 0x3800},
    {"9.5e", 0x800, 0x2229ab07, Graphics, 0x0},              {"10.5h", 0x800, 0x3591b89d, Graphics, 0x800},
    {"11.5f", 0x800, 0x9e39323a, Graphics, 0x1000},          {"12.5j", 0x800, 0x1b1d9096, Graphics, 0x1800},
};
constexpr Chip kPuckmanb3Proms[] = {
    {"prom.7f", 0x20, 0x2fc650bd, Palette, 0x0},             {"prom.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"prom.1m", 0x100, 0xa9cc86bf, Waves, 0x0},              {"prom.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspacmab5[] = {
    {"d1.d7", 0x1000, 0x50b38941, Program, 0x0},             {"d2.e7", 0x1000, 0x713af282, Program, 0x1000},
    {"d3.g7", 0x1000, 0x124a4507, Program, 0x2000},          {"d4.j7", 0x1000, 0x08ac65da, Program, 0x3000},
    {"d5.g6", 0x1000, 0x50b29f09, Program, 0x8000},          {"d6.j6", 0x800, 0x33b09ed9, Program, 0x9000},
    {"d7.d5", 0x800, 0xb5d8c872, Graphics, 0x0},             {"d9.g5", 0x800, 0x9b2b936c, Graphics, 0x800},
    {"d8.e5", 0x800, 0xa70a6ac4, Graphics, 0x1000},          {"d10.j5", 0x800, 0x53368498, Graphics, 0x1800},
};
constexpr Chip kMspacmab5Proms[] = {
    {"6331.8h", 0x20, 0x2fc650bd, Palette, 0x0},             {"6301.4a", 0x100, 0x08c9447b, Lookup, 0x0},
    {"63s141.1k", 0x100, 0xa9cc86bf, Waves, 0x0},            {"63s141.3k", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspacmab6[] = {
    {"1.7c", 0x1000, 0xd16b31b7, Program, 0x0},                       {"2_faspac.7d", 0x1000, 0xa8d6c227, Program, 0x1000},
    {"3.7e", 0x1000, 0x1821ee0b, Program, 0x2000},                    {"4.7f", 0x1000, 0x66e68887, Program, 0x3000},
    {"5.7h", 0x1000, 0x8c3e6de6, Program, 0x8000},                    {"6.7k", 0x1000, 0x368cb165, Program, 0x9000},
    {"7.5e", 0x1000, 0x0a91fe67, Graphics, 0x0, kMspacmab6At0000Art}, {"8.5f", 0x1000, 0x112b5ed2, Graphics, 0x800, kMspacmab6At0800Art},
};
constexpr Chip kMspacmab6Proms[] = {
    {"82s123.8h", 0x20, 0x2fc650bd, Palette, 0x0},           {"mb7052.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"mb7052.1k", 0x100, 0xa9cc86bf, Waves, 0x0},            {"mb7052.3k", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspacmane2[] = {
    {"mpe1.6e", 0x1000, 0x3ad0ae2f, Program, 0x0},           {"mpe2.6f", 0x1000, 0x0d32de5e, Program, 0x1000},
    {"mpe3.6h", 0x1000, 0x1821ee0b, Program, 0x2000},        {"mpe4.6j", 0x1000, 0xd5e5d2aa, Program, 0x3000},
    {"mpe5.6l", 0x1000, 0x8c3e6de6, Program, 0x8000},        {"mpe6.6m", 0x1000, 0x375f0693, Program, 0x9000},
    {"mpe7.5e", 0x800, 0x93933d1d, Graphics, 0x0},           {"mpe9.5h", 0x800, 0x7409fbec, Graphics, 0x800},
    {"mpe8.5f", 0x800, 0x22b0188a, Graphics, 0x1000},        {"mpe10.5j", 0x800, 0x50c7477d, Graphics, 0x1800},
};
constexpr Chip kMspacmane2Proms[] = {
    {"8h", 0x20, 0x2c3cc909, Palette, 0x0},                  {"4a", 0x100, 0x4c8e83a4, Lookup, 0x0},
    {"1m", 0x100, 0x7b1f9b71, Waves, 0x0},                   {"3m", 0x100, 0x05197026, Timing, 0x0},
};
constexpr Chip kMspacmanbgc[] = {
    {"9cl.g5", 0x8000, 0xa846bd10, Program, 0x0, kSplitProgram}, {"10.e5", 0x8000, 0xf2c5da43, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmanbgf[] = {
    {"ic11.bin", 0x8000, 0x6573a470, Program, 0x0, kSplitProgram}, {"ic13.bin", 0x4000, 0x8ee4a3b0, Graphics, 0x0, kInterleavedGraphics},
};
constexpr Chip kMspacmanbpl[] = {
    {"playmark.ic12", 0x10000, 0x31e24ca4, Program, 0x0, kMspacmanbplAt0000}, {"playmark.ic13", 0x10000, 0x3944ea2d, Graphics, 0x0, kMspacmanbplAt0000Art},
};
constexpr Chip kMspacmanbplProms[] = {
    {"82s123.h7", 0x20, 0x3545e7e9, Palette, 0x0},           {"82s129-3.d1", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspacmane[] = {
    {"7f", 0x1000, 0xd16b31b7, Program, 0x0},                {"7h", 0x1000, 0x0d32de5e, Program, 0x1000},
    {"7j", 0x1000, 0x1821ee0b, Program, 0x2000},             {"7k", 0x1000, 0x629c4399, Program, 0x3000},
    {"7m", 0x1000, 0x8c3e6de6, Program, 0x8000},             {"7n", 0x800, 0x286041cf, Program, 0x9000},
    {"5e", 0x800, 0x93933d1d, Graphics, 0x0},                {"5h", 0x800, 0x7409fbec, Graphics, 0x800},
    {"5f", 0x800, 0x22b0188a, Graphics, 0x1000},             {"5l", 0x800, 0x50c7477d, Graphics, 0x1800},
};
constexpr Chip kMspacmaneProms[] = {
    {"8h", 0x20, 0x2c3cc909, Palette, 0x0},                  {"4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"1m", 0x100, 0x0922b031, Waves, 0x0},                   {"3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kMspacmanhnc[] = {
    {"6f.bin", 0x8000, 0xdb164116, Program, 0x0, kMspacmanhncAt0000}, {"5e.bin", 0x800, 0x93933d1d, Graphics, 0x0},
    {"5h.bin", 0x800, 0x7409fbec, Graphics, 0x800},                   {"5f.bin", 0x800, 0x22b0188a, Graphics, 0x1000},
    {"5j.bin", 0x800, 0x50c7477d, Graphics, 0x1800},
};
constexpr Chip kMspactwina[] = {
    {"6_db.u4", 0x8000, 0xa0fb55ba, Program, 0x0, kSplitProgram}, {"1.5e", 0x800, 0x483c1d1c, Graphics, 0x0},
    {"3.5h", 0x800, 0x703912f5, Graphics, 0x800},                 {"2.5f", 0x800, 0x22b0188a, Graphics, 0x1000},
    {"4.5j", 0x800, 0x0a8c46a0, Graphics, 0x1800},
};
constexpr Chip kTheglobpa[] = {
    {"1-2516.bin", 0x800, 0x760f4764, Program, 0x0},         {"2-2516.bin", 0x800, 0x7d556bc6, Program, 0x800},
    {"3-2516.bin", 0x800, 0xca9dafca, Program, 0x1000},      {"4-2516.bin", 0x800, 0xfff64f47, Program, 0x1800},
    {"5-2716.bin", 0x800, 0x3c352e0f, Program, 0x2000},      {"6-2716.bin", 0x800, 0x5a7ba8b0, Program, 0x2800},
    {"7-2716.bin", 0x800, 0x09f6b061, Program, 0x3000},      {"8-2716.bin", 0x800, 0x192b6d61, Program, 0x3800},
    {"9-2716.bin", 0x800, 0x36408c76, Graphics, 0x0},        {"11-2716.bin", 0x800, 0xb8ba069c, Graphics, 0x800},
    {"10-2716.bin", 0x800, 0xe0478b4e, Graphics, 0x1000},    {"12-2716.bin", 0x800, 0xffb30caf, Graphics, 0x1800},
};
constexpr Chip kTheglobpaProms[] = {
    {"tbp18s030.8h", 0x20, 0x1f617527, Palette, 0x0},        {"82s129.4a", 0x100, 0x28faa769, Lookup, 0x0},
    {"63s141.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"63s141.3m", 0x100, 0x2ee34ade, Timing, 0x0},
};
constexpr Chip kBeastfpa[] = {
    {"u2_beastie_feastie_pb02864.u2", 0x2000, 0x97a2041b, Program, 0x0}, {"u3_beastie_feastie_pb02864.u3", 0x2000, 0xd379bbeb, Program, 0x2000},
    {"beastf.5e", 0x1000, 0x5654dc34, Graphics, 0x0},                    {"beastf.5f", 0x1000, 0x1b30ca61, Graphics, 0x1000},
};
constexpr Chip kLazybug[] = {
    {"lazybug.1", 0x1000, 0x8cee62ee, Program, 0x0},         {"lazybug.2", 0x1000, 0xc17a5571, Program, 0x1000},
    {"lazybug.3", 0x1000, 0xac53ee82, Program, 0x2000},      {"lazybug.4", 0x1000, 0x22a4e136, Program, 0x3000},
    {"lazybug.5", 0x1000, 0xba11a997, Program, 0x8000},      {"lazybug.6", 0x1000, 0xc8b79a5b, Program, 0x9000},
    {"lazybug.5e", 0x1000, 0x4e72e4f5, Graphics, 0x0},       {"lazybug.5f", 0x1000, 0x35eaf3a5, Graphics, 0x1000},
};
constexpr Chip kWavybug[] = {
    {"lazybug.1", 0x1000, 0x8cee62ee, Program, 0x0},         {"lazybug.2", 0x1000, 0xc17a5571, Program, 0x1000},
    {"lazybug.3", 0x1000, 0xac53ee82, Program, 0x2000},      {"wavybug.4", 0x1000, 0x830c47fc, Program, 0x3000},
    {"lazybug.5", 0x1000, 0xba11a997, Program, 0x8000},      {"lazybug.6", 0x1000, 0xc8b79a5b, Program, 0x9000},
    {"lazybug.5e", 0x1000, 0x4e72e4f5, Graphics, 0x0},       {"lazybug.5f", 0x1000, 0x35eaf3a5, Graphics, 0x1000},
};
constexpr Chip kCrashh[] = {
    {"crashh.1", 0x1000, 0x04353b41, Program, 0x0},          {"crashh.2", 0x1000, 0xe03205c0, Program, 0x1000},
    {"crashh.3", 0x1000, 0xb0fa8e46, Program, 0x2000},       {"crashh.4", 0x1000, 0xbfa4d2fe, Program, 0x3000},
    {"crashh.5", 0x1000, 0x12f2f224, Program, 0x8000},       {"pacman.6j", 0x1000, 0x817d94e3, Program, 0x9000},
    {"crashh.5e", 0x1000, 0x0a25969b, Graphics, 0x0},        {"crashh.5f", 0x1000, 0x447ea79c, Graphics, 0x1000},
};
constexpr Chip kCrashhProms[] = {
    {"82s123.7f", 0x20, 0x2fc650bd, Palette, 0x0},           {"crush.4a", 0x100, 0x2bc5d339, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
constexpr Chip kPacminer[] = {
    {"pacminer.6e", 0x1000, 0x11dee14e, Program, 0x0},       {"pacminer.6f", 0x1000, 0x8c449bd7, Program, 0x1000},
    {"pacminer.6h", 0x1000, 0xa0e62570, Program, 0x2000},    {"pacminer.5e", 0x1000, 0x9b3cc7cd, Graphics, 0x0},
    {"pacminer.5f", 0x1000, 0xc1b2dc90, Graphics, 0x1000},
};
constexpr Chip kChuckieegg[] = {
    {"ppokoj1.bin", 0x1000, 0xf2ba04fd, Program, 0x0},       {"ppokoj2.bin", 0x1000, 0x161510d3, Program, 0x1000},
    {"ppokoj3.bin", 0x1000, 0x5c594671, Program, 0x2000},    {"ppokoj4.bin", 0x1000, 0x25d4fc4f, Program, 0x3000},
    {"ppoko5.bin", 0x1000, 0x54ca3d7d, Program, 0x8000},     {"ppoko6.bin", 0x1000, 0x3055c7e0, Program, 0x9000},
    {"ppoko7.bin", 0x1000, 0x3cbe47ca, Program, 0xa000},     {"ppokoj8.bin", 0x1000, 0x04b63fc6, Program, 0xb000},
    {"ppoko9.bin", 0x1000, 0x7394bd6d, Graphics, 0x0},       {"ppoko10.bin", 0x1000, 0x0024afe1, Graphics, 0x1000},
};
constexpr Chip kChuckieeggProms[] = {
    {"82s123.7f", 0x20, 0xf2f2cbfb, Palette, 0x0},           {"82s126.4a", 0x100, 0x3eb3a8e4, Lookup, 0x0},
    {"82s126.1m", 0x100, 0xa9cc86bf, Waves, 0x0},            {"82s126.3m", 0x100, 0x77245b66, Timing, 0x0},
};
// clang-format on
