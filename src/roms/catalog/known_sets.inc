// The sets that waka runs. Names, sizes and checksums are those of MAME 0.251.
// clang-format off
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

constexpr KnownSet kKnownSets[] = {
    // name, parent, title, family, kit, switches, their default, EPROMs, PROMs, crossed coin slots
    {"puckman", "", "Puck Man (Japan set 1)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPuckman, kNamcoProms},
    {"pacman", "puckman", "Pac-Man (Midway)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPacman, kMidwayProms},
    {"baracuda", "puckman", "Barracuda", PacMan, &kNoKit, switches::kUsual, 0xc9, kBaracuda, kMidwayProms},
    {"bucaner", "puckman", "Buccaneer (set 1)", PacMan, &kNoKit, switches::kUsual, 0xc9, kBucaner, kMidwayProms},
    {"bucanera", "puckman", "Buccaneer (set 2)", PacMan, &kNoKit, switches::kUsual, 0xc9, kBucanera, kMidwayProms},
    {"crockman", "puckman", "Crock-Man", PacMan, &kNoKit, switches::kUsual, 0xc9, kCrockman, kMidwayProms},
    {"crockmnf", "puckman", "Crock-Man (Marti Colls bootleg of Rene Pierre Crock-Man)", PacMan, &kNoKit, switches::kUsual, 0xc9, kCrockmnf, kMidwayProms},
    {"ctrpllrp", "puckman", "Caterpillar Pacman Hack", PacMan, &kNoKit, switches::kUsual, 0xc9, kCtrpllrp, kMidwayProms},
    {"hangly", "puckman", "Hangly-Man (set 1)", PacMan, &kNoKit, switches::kUsual, 0xc9, kHangly, kMidwayProms},
    {"hangly2", "puckman", "Hangly-Man (set 2)", PacMan, &kNoKit, switches::kUsual, 0xc9, kHangly2, kMidwayProms},
    {"hangly3", "puckman", "Hangly-Man (set 3)", PacMan, &kNoKit, switches::kUsual, 0xc9, kHangly3, kMidwayProms},
    {"joyman", "puckman", "Joyman", PacMan, &kNoKit, switches::kUsual, 0xc9, kJoyman, kMidwayProms},
    {"newpuc2", "puckman", "Newpuc2 (set 1)", PacMan, &kNoKit, switches::kNewpuc2, 0xc9, kNewpuc2, kMidwayProms},
    {"newpuc2b", "puckman", "Newpuc2 (set 2)", PacMan, &kNoKit, switches::kNewpuc2b, 0xc9, kNewpuc2b, kMidwayProms},
    {"newpuckx", "puckman", "New Puck-X", PacMan, &kNoKit, switches::kUsual, 0xc9, kNewpuckx, kMidwayProms},
    {"pacheart", "puckman", "Pac-Man (Hearts)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPacheart, kMidwayProms},
    {"pacmanf", "puckman", "Pac-Man (Midway, speedup hack)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPacmanf, kMidwayProms},
    {"pacmanfm", "puckman", "Pac Man (FAMARE S.A. bootleg of Puck Man)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPacmanfm, kNamcoProms},
    {"pacmanjpm", "puckman", "Pac-Man (JPM bootleg)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPacmanjpm, kMidwayProms},
    {"pacmanpe", "puckman", "Come Come (Petaco SA bootleg of Puck Man)", PacMan, &kNoKit, switches::kPetaco, 0xcc, kPacmanpe, kNamcoProms, true},
    {"pacmanso", "puckman", "Pac-Man (SegaSA / Sonic)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPacmanso, kNamcoProms},
    {"pacmansp", "puckman", "Puck Man (Spanish, 'Made in Greece' bootleg)", PacMan, &kNoKit, switches::kMadeInGreece, 0xc9, kPacmansp, kMidwayProms},
    {"pacmanug", "puckman", "Pac Man (U.Games bootleg of Puck Man)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPacmanug, kUGamesProms},
    {"pacmanvg", "puckman", "Pac-Man (bootleg, Video Game SA)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPacmanvg, kNamcoProms},
    {"pacmod", "puckman", "Pac-Man (Midway, harder)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPacmod, kMidwayProms},
    {"pacuman", "puckman", "Pacu-Man (Spanish bootleg of Puck Man)", PacMan, &kNoKit, switches::kPacuman, 0xc8, kPacuman, kMidwayProms},
    {"piranhah", "puckman", "Piranha (hack)", PacMan, &kNoKit, switches::kNoNames, 0xc9, kPiranhah, kMidwayProms},
    {"popeyeman", "puckman", "Popeye-Man", PacMan, &kNoKit, switches::kUsual, 0xc9, kPopeyeman, kMidwayProms},
    {"puckmanb", "puckman", "Puck Man (bootleg set 1)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPuckmanb, kMidwayProms},
    {"puckmanf", "puckman", "Puck Man (speedup hack)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPuckmanf, kMidwayProms},
    {"puckmanh", "puckman", "Puck Man (bootleg set 2)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPuckmanh, kMidwayProms},
    {"puckmod", "puckman", "Puck Man (Japan set 2)", PacMan, &kNoKit, switches::kUsual, 0xc9, kPuckmod, kMidwayProms},
    {"mspacman", "", "Ms. Pac-Man", MsPacMan, &kMsPacmanKit, switches::kNoNames, 0xc9, kMspacman, kMidwayProms},
    {"mspacmnf", "mspacman", "Ms. Pac-Man (speedup hack)", MsPacMan, &kMsPacmanKit, switches::kNoNames, 0xc9, kMspacmnf, kMidwayProms},
    {"mspacmab", "mspacman", "Ms. Pac-Man (bootleg, set 1)", MsPacMan, &kMsPacmanBootlegKit, switches::kNoNames, 0xc9, kMspacmab, kMidwayProms},
    {"pacplus", "", "Pac-Man Plus", PacPlus, &kPacPlusKit, switches::kUsual, 0xc9, kPacplus, kPlusProms},
    {"msheartb", "mspacman", "Ms. Pac-Man Heart Burn", MsPacMan, &kMsPacmanKit, switches::kNoNames, 0xc9, kMsheartb, kMidwayProms},
    {"mspacmancr", "mspacman", "Ms. Pac-Man (bootleg on Crush Roller Hardware)", MsPacMan, &kMsPacmanKit, switches::kNoNames, 0xc9, kMspacmancr, kMspacmancrProms},
    {"mspacmat", "mspacman", "Ms. Pac Attack", MsPacMan, &kMsPacmanKit, switches::kNoNames, 0xc9, kMspacmat, kMidwayProms},
    {"pacgal2", "mspacman", "Pac-Gal (set 2)", MsPacMan, &kMsPacmanKit, switches::kNoNames, 0xc9, kPacgal2, kMidwayProms},
    {"mspacmanlai", "mspacman", "Ms. Pac-Man (Leisure and Allied bootleg)", MsPacMan, &kMsPacmanBootlegKit, switches::kNoNames, 0xc9, kMspacmanlai, kMspacmanlaiProms},
    {"mspacmbmc", "mspacman", "Ms. Pac-Man (Marti Colls bootleg)", MsPacMan, &kMsPacmanBootlegKit, switches::kNoNames, 0xc9, kMspacmbmc, kMidwayProms},
    {"mspacpls", "mspacman", "Ms. Pac-Man Plus", MsPacMan, &kMsPacmanBootlegKit, switches::kNoNames, 0xc9, kMspacpls, kMidwayProms},
};
// clang-format on
