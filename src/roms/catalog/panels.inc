// Where the games other than Pac-Man have their controls [MAME]. Each panel is named for the first set that has
// it. Its values are: the ports at rest, the buttons that lie as on Pac-Man, the others, whether the sticks have
// diagonals, and whether two play at once. Where a game starts with its action buttons, Start closes them too.
// clang-format off
namespace panels {

using board::ControlPanel;
using namespace board::button;

constexpr ControlPanel::Wire kAlibabaWires[] = {{first_player(1), 0x0040}, {kCoin2, 0x0080}, {second_player(1), 0x1000}};
constexpr ControlPanel kAlibaba{0xffff, 0xef3f, kAlibabaWires};

constexpr ControlPanel kBigbucks{0xffff, 0x0fef};

constexpr ControlPanel::Wire kBirdiyWires[] = {{first_player(1), 0x1000}, {second_player(1), 0x8000}};
constexpr ControlPanel kBirdiy{0xffff, 0x6fff, kBirdiyWires};

constexpr ControlPanel::Wire kBwcasinoWires[] = {{first_player(1), 0x0001}, {first_player(2), 0x0002}, {first_player(3), 0x0004}, {first_player(4), 0x0008}, {kCredit, 0x0010}, {second_player(6), 0x0080}, {second_player(1), 0x0100}, {second_player(2), 0x0200}, {second_player(3), 0x0400}, {second_player(4), 0x0800}, {second_player(5), 0x1000}, {first_player(5), 0x2000}, {first_player(6), 0x4000}};
constexpr ControlPanel kBwcasino{0xffff, 0xe020, kBwcasinoWires};

constexpr ControlPanel::Wire kAcityaWires[] = {{first_player(1), 0x0001}, {first_player(2), 0x0002}, {first_player(3), 0x0004}, {first_player(4), 0x0008}, {kCredit, 0x1010}, {first_player(5), 0x2000}, {first_player(6), 0x4000}};
constexpr ControlPanel kAcitya{0xffff, 0x6020, kAcityaWires};

constexpr ControlPanel::Wire kCannonbpWires[] = {{first_player(1), 0x0080}, {second_player(1), 0x8000}};
constexpr ControlPanel kCannonbp{0xffff, 0x6f6f, kCannonbpWires};

constexpr ControlPanel::Wire kClubpacmWires[] = {{kDown, 0x0000}, {kDown2, 0x0000}, {kLeft, 0x0000}, {kLeft2, 0x0000}, {kRight, 0x0000}, {kRight2, 0x0000}, {kUp, 0x0000}, {kUp2, 0x0000}};
constexpr ControlPanel kClubpacm{0xffff, 0xf0e0, kClubpacmWires, false, true};

constexpr ControlPanel kClubpacma{0xffff, 0xffef, {}, false, true};

constexpr ControlPanel::Wire kCrushWires[] = {{kCocktail, 0x0010}};
constexpr ControlPanel kCrush{0x6fef, 0x6fef, kCrushWires};

constexpr ControlPanel::Wire kKorosukeWires[] = {{kCocktail, 0x0010}, {second_player(1), 0x0020}, {kCoin1, 0x0040}, {first_player(1), 0x0080}};
constexpr ControlPanel kKorosuke{0x6fef, 0x6f0f, kKorosukeWires};

constexpr ControlPanel::Wire kEeekkpWires[] = {{kService, 0x0010}, {second_player(1), 0x0080}, {first_player(1), 0x4000}};
constexpr ControlPanel kEeekkp{0xffff, 0xef2f, kEeekkpWires};

constexpr ControlPanel::Wire kEggorWires[] = {{kService, 0x0010}, {kTilt, 0x0040}, {kCoin2, 0x0080}, {first_player(1), 0x1000}, {second_player(1), 0x8000}};
constexpr ControlPanel kEggor{0xffff, 0x6f2f, kEggorWires};

constexpr ControlPanel::Wire kJumpshotWires[] = {{first_player(1), 0x2000}, {second_player(1), 0x4000}};
constexpr ControlPanel kJumpshot{0xffff, 0x7fef, kJumpshotWires, true, true};

constexpr ControlPanel::Wire kLizwizWires[] = {{kService, 0x0010}, {kTilt, 0x0040}, {kCoin2, 0x0080}, {first_player(1), 0x1000}, {second_player(1), 0x8000}};
constexpr ControlPanel kLizwiz{0xffff, 0x6f2f, kLizwizWires, true, true};

constexpr ControlPanel::Wire kMspactwinWires[] = {{kRackTest, 0x8000}};
constexpr ControlPanel kMspactwin{0xffff, 0x7fef, kMspactwinWires, false, true};

constexpr ControlPanel::Wire kNumcrashWires[] = {{kRight, 0x0002}, {kLeft, 0x0004}, {first_player(1), 0x0100}, {kCoin1, 0x2000}, {kStart1, 0x4000}};
constexpr ControlPanel kNumcrash{0xffbf, 0x4019, kNumcrashWires};

constexpr ControlPanel::Wire kPonpokoWires[] = {{first_player(1), 0x0010}, {second_player(1), 0x1000}};
constexpr ControlPanel kPonpoko{0x00e0, 0x6fef, kPonpokoWires};

constexpr ControlPanel::Wire kRocktrv2Wires[] = {{kTilt, 0x0080}};
constexpr ControlPanel kRocktrv2{0xffff, 0x6f6f, kRocktrv2Wires};

constexpr ControlPanel::Wire kShootbulWires[] = {{kDown, 0x0000}, {kLeft, 0x0000}, {kRight, 0x0000}, {kUp, 0x0000}, {first_player(1), 0x2000}, {kStart1, 0x4000}};
constexpr ControlPanel kShootbul{0xffe0, 0x50e0, kShootbulWires, true};

constexpr ControlPanel::Wire kTheglobpWires[] = {{second_player(2), 0x0080}, {second_player(1), 0x1000}, {first_player(1), 0x2000}, {first_player(2), 0x4000}};
constexpr ControlPanel kTheglobp{0xffff, 0xef2f, kTheglobpWires};

}  // namespace panels
// clang-format on
