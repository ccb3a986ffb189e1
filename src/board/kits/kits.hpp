#pragma once

#include "board/kits/kit.hpp"

/// Every kit, for the rows of the catalog. Each family has a file here.
namespace waka::board {

extern const Kit kMsPacmanKit, kMsPacmanBootlegKit;
extern const Kit kPacPlusKit, kJumpShotKit, kShootTheBullKit;
extern const Kit kHighRomKit, kPonpokoKit, kWoodpeckerKit, kEyesKit, kPiranhaKit, kNaughtyMouseKit;
extern const Kit kMissPackmanKit, kLatchedAddressKit, kInvertedAddressKit;
extern const Kit kCrushRollerKit, kMagicBrushKit, kOrcaKit, kCannonBallKit;
extern const Kit kGlobKit, kCasinoKit, kEeekkKit;
extern const Kit kChampionKit, kTwtCrushKit, kSuperAbcKit;
extern const Kit kClubKit, kSharedStickClubKit, kTwinKit;
extern const Kit kAliBabaKit;
extern const Kit kBirdiyKit, kNumberCrashKit, kPengoKit, kInvertedPengoKit;
extern const Kit kBigBucksKit, kRockTriviaKit;

}  // namespace waka::board
