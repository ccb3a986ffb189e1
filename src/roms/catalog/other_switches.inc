// What the games other than Pac-Man make of the DIP switches [MAME]. Each list is named for the first set
// that has it. A switch whose job is not known has no name.
// clang-format off
namespace switches {

constexpr DipChoice kMschampGameChoices[] = {
    {"champion", 0x100, "Champion Edition"}, {"zola", 0x0, "Super Zola Pac Gal"}};
constexpr Dip kMschampGame{"game", "Game", 0x100, kMschampGameChoices};
constexpr Dip kMschamp[] = {kCoinage, kLives, kBonus, kDifficulty, kMschampGame};

constexpr DipChoice kBigbucksTimeChoices[] = {
    {"15/10", 0x0, "15 and 10"}, {"20/15", 0x1, "20 and 15"}};
constexpr Dip kBigbucksTime{"time", "Seconds to bet and to answer", 0x01, kBigbucksTimeChoices};
constexpr DipChoice kBigbucksContinueChoices[] = {
    {"off", 0x0, "Off"}, {"on", 0x2, "On"}};
constexpr Dip kBigbucksContinue{"continue", "Go on after a bust", 0x02, kBigbucksContinueChoices};
constexpr DipChoice kBigbucksShowAnswerChoices[] = {
    {"off", 0x0, "Off"}, {"on", 0x4, "On"}};
constexpr Dip kBigbucksShowAnswer{"show-answer", "Show the right answer", 0x04, kBigbucksShowAnswerChoices};
constexpr DipChoice kBigbucksDemoSoundsChoices[] = {
    {"off", 0x0, "Off"}, {"on", 0x8, "On"}};
constexpr Dip kBigbucksDemoSounds{"demo-sounds", "Sound in the attract mode", 0x08, kBigbucksDemoSoundsChoices};
constexpr DipChoice kBigbucksCoinageChoices[] = {
    {"2c1c", 0x0, "2 coins, 1 credit"}, {"1c1c", 0x10, "1 coin, 1 credit"}};
constexpr Dip kBigbucksCoinage{"coinage", "Coinage", 0x10, kBigbucksCoinageChoices};
constexpr DipChoice kBigbucksCabinetChoices[] = {
    {"upright", 0x20, "Upright"}, {"cocktail", 0x0, "Cocktail"}};
constexpr Dip kBigbucksCabinet{"cabinet", "Cabinet", 0x20, kBigbucksCabinetChoices};
constexpr DipChoice kBigbucksAdultChoices[] = {
    {"off", 0x0, "Off"}, {"on", 0x1000, "On"}};
constexpr Dip kBigbucksAdult{"adult", "Adult questions", 0x1000, kBigbucksAdultChoices};
constexpr Dip kBigbucks[] = {kBigbucksTime, kBigbucksContinue, kBigbucksShowAnswer, kBigbucksDemoSounds, kBigbucksCoinage, kBigbucksCabinet, kBigbucksAdult};

constexpr DipChoice kBirdiyLivesChoices[] = {
    {"1", 0x0, "1"}, {"2", 0x4, "2"}, {"3", 0x8, "3"}, {"4", 0xc, "4"}};
constexpr Dip kBirdiyLives{"lives", "Lives", 0x0c, kBirdiyLivesChoices};
constexpr DipChoice kBirdiyCabinetChoices[] = {
    {"upright", 0x0, "Upright"}, {"cocktail", 0x10, "Cocktail"}};
constexpr Dip kBirdiyCabinet{"cabinet", "Cabinet", 0x10, kBirdiyCabinetChoices};
constexpr DipChoice kBirdiySkipScreenChoices[] = {
    {"off", 0x20, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kBirdiySkipScreen{"skip-screen", "Skip screen", 0x20, kBirdiySkipScreenChoices};
constexpr Dip kBirdiy[] = {kCoinage, kBirdiyLives, kBirdiyCabinet, kBirdiySkipScreen};

constexpr DipChoice kBwcasinoHandsChoices[] = {
    {"3", 0x1e, "3"}, {"4", 0x1c, "4"}, {"5", 0x1a, "5"}, {"6", 0x18, "6"}, {"7", 0x16, "7"},
    {"8", 0x14, "8"}, {"9", 0x12, "9"}, {"10", 0x10, "10"}, {"11", 0xe, "11"}, {"12", 0xc, "12"},
    {"13", 0xa, "13"}, {"14", 0x8, "14"}, {"15", 0x6, "15"}, {"16", 0x4, "16"}, {"17", 0x2, "17"},
    {"18", 0x0, "18"}};
constexpr Dip kBwcasinoHands{"hands", "Hands in a game", 0x1e, kBwcasinoHandsChoices};
constexpr DipChoice kBwcasinoDemoSoundsChoices[] = {
    {"off", 0x20, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kBwcasinoDemoSounds{"demo-sounds", "Sound in the attract mode", 0x20, kBwcasinoDemoSoundsChoices};
constexpr Dip kBwcasino[] = {kBwcasinoHands, kBwcasinoDemoSounds};

constexpr DipChoice kAcityaDemoSoundsChoices[] = {
    {"off", 0x1, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kAcityaDemoSounds{"demo-sounds", "Sound in the attract mode", 0x01, kAcityaDemoSoundsChoices};
constexpr Dip kAcitya[] = {kAcityaDemoSounds, kBwcasinoHands};

constexpr DipChoice kCannonbpDisplayChoices[] = {
    {"both", 0x3, "Both"}, {"scores", 0x1, "Scores"}, {"bars", 0x2, "Bars"}, {"none", 0x0, "None"}};
constexpr Dip kCannonbpDisplay{"display", "Display", 0x03, kCannonbpDisplayChoices};
constexpr DipChoice kCannonbpCabinetChoices[] = {
    {"upright", 0x4, "Upright"}, {"cocktail", 0x0, "Cocktail"}};
constexpr Dip kCannonbpCabinet{"cabinet", "Cabinet", 0x04, kCannonbpCabinetChoices};
constexpr DipChoice kCannonbpLivesChoices[] = {
    {"3", 0x0, "3"}, {"4", 0x8, "4"}, {"5", 0x10, "5"}, {"6", 0x18, "6"}};
constexpr Dip kCannonbpLives{"lives", "Lives", 0x18, kCannonbpLivesChoices};
constexpr Dip kCannonbp[] = {kCannonbpDisplay, kCannonbpCabinet, kCannonbpLives};

constexpr DipChoice kClubpacmLivesChoices[] = {
    {"3", 0x0, "3"}, {"5", 0x4, "5"}};
constexpr Dip kClubpacmLives{"lives", "Lives", 0x04, kClubpacmLivesChoices};
constexpr DipChoice kClubpacmServiceChoices[] = {
    {"off", 0x8, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kClubpacmService{"service", "Service mode", 0x08, kClubpacmServiceChoices};
constexpr DipChoice kClubpacmBonusChoices[] = {
    {"40000", 0x0, "40,000"}, {"60000", 0x10, "60,000"}, {"80000", 0x20, "80,000"}, {"never", 0x30, "None"}};
constexpr Dip kClubpacmBonus{"bonus", "Bonus life", 0x30, kClubpacmBonusChoices};
constexpr Dip kClubpacm[] = {kCoinage, kClubpacmLives, kClubpacmService, kClubpacmBonus};

constexpr DipChoice kCrushLivesChoices[] = {
    {"3", 0x0, "3"}, {"4", 0x4, "4"}, {"5", 0x8, "5"}, {"6", 0xc, "6"}};
constexpr Dip kCrushLives{"lives", "Lives", 0x0c, kCrushLivesChoices};
constexpr DipChoice kCrushFirstPatternChoices[] = {
    {"easy", 0x10, "Easy"}, {"hard", 0x0, "Hard"}};
constexpr Dip kCrushFirstPattern{"first-pattern", "First pattern", 0x10, kCrushFirstPatternChoices};
constexpr DipChoice kCrushTeleportHolesChoices[] = {
    {"off", 0x20, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kCrushTeleportHoles{"teleport-holes", "Teleport holes", 0x20, kCrushTeleportHolesChoices};
constexpr Dip kCrush[] = {kCoinage, kCrushLives, kCrushFirstPattern, kCrushTeleportHoles};

constexpr Dip kCrushbl2[] = {kCoinage, kBirdiyLives};

constexpr Dip kPainter[] = {kCoinage, kCrushLives};

constexpr DipChoice kEeekkpLivesChoices[] = {
    {"3", 0x3, "3"}, {"4", 0x2, "4"}, {"5", 0x1, "5"}, {"6", 0x0, "6"}};
constexpr Dip kEeekkpLives{"lives", "Lives", 0x03, kEeekkpLivesChoices};
constexpr DipChoice kEeekkpDifficultyChoices[] = {
    {"8", 0x0, "8 (hard)"}, {"7", 0x4, "7"}, {"6", 0x8, "6"}, {"5", 0xc, "5"}, {"4", 0x10, "4"},
    {"3", 0x14, "3"}, {"2", 0x18, "2"}, {"1", 0x1c, "1 (easy)"}};
constexpr Dip kEeekkpDifficulty{"difficulty", "Difficulty", 0x1c, kEeekkpDifficultyChoices};
constexpr Dip kEeekkp[] = {kEeekkpLives, kEeekkpDifficulty, kBwcasinoDemoSounds};

constexpr DipChoice kEggorCoinageChoices[] = {
    {"2c1c", 0x1, "2 coins, 1 credit"}, {"1c1c", 0x3, "1 coin, 1 credit"},
    {"1c2c", 0x2, "1 coin, 2 credits"}, {"free", 0x0, "Free play"}};
constexpr Dip kEggorCoinage{"coinage", "Coinage", 0x03, kEggorCoinageChoices};
constexpr DipChoice kEggorLivesChoices[] = {
    {"2", 0xc, "2"}, {"3", 0x8, "3"}, {"4", 0x4, "4"}, {"5", 0x0, "5"}};
constexpr Dip kEggorLives{"lives", "Lives", 0x0c, kEggorLivesChoices};
constexpr DipChoice kEggorBonusChoices[] = {
    {"75000", 0x30, "75,000"}, {"100000", 0x20, "100,000"}, {"125000", 0x10, "125,000"},
    {"150000", 0x0, "150,000"}};
constexpr Dip kEggorBonus{"bonus", "Bonus life", 0x30, kEggorBonusChoices};
constexpr DipChoice kEggorCabinetChoices[] = {
    {"upright", 0x40, "Upright"}, {"cocktail", 0x0, "Cocktail"}};
constexpr Dip kEggorCabinet{"cabinet", "Cabinet", 0x40, kEggorCabinetChoices};
constexpr Dip kEggor[] = {kEggorCoinage, kEggorLives, kEggorBonus, kEggorCabinet};

constexpr DipChoice kEyesBonusChoices[] = {
    {"50000", 0x30, "50,000"}, {"75000", 0x20, "75,000"}, {"100000", 0x10, "100,000"},
    {"125000", 0x0, "125,000"}};
constexpr Dip kEyesBonus{"bonus", "Bonus life", 0x30, kEyesBonusChoices};
constexpr Dip kEyes[] = {kEggorCoinage, kEggorLives, kEyesBonus, kEggorCabinet};

constexpr DipChoice kJumpshotTimeChoices[] = {
    {"2", 0x2, "2 minutes"}, {"3", 0x3, "3 minutes"}, {"4", 0x1, "4 minutes"}, {"unused0", 0x0, "Not used"}};
constexpr Dip kJumpshotTime{"time", "Time", 0x03, kJumpshotTimeChoices};
constexpr DipChoice kJumpshotSkin1Choices[] = {
    {"lighter", 0x4, "Lighter"}, {"darker", 0x0, "Darker"}};
constexpr Dip kJumpshotSkin1{"skin1", "Player 1's skin", 0x04, kJumpshotSkin1Choices};
constexpr DipChoice kJumpshotSkin2Choices[] = {
    {"lighter", 0x8, "Lighter"}, {"darker", 0x0, "Darker"}};
constexpr Dip kJumpshotSkin2{"skin2", "Player 2's skin", 0x08, kJumpshotSkin2Choices};
constexpr DipChoice kJumpshotFreePlayChoices[] = {
    {"off", 0x10, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kJumpshotFreePlay{"free-play", "Free play", 0x10, kJumpshotFreePlayChoices};
constexpr DipChoice kJumpshotTwoPlayersChoices[] = {
    {"1", 0x20, "1 credit"}, {"2", 0x0, "2 credits"}};
constexpr Dip kJumpshotTwoPlayers{"two-players", "Credits for two players", 0x20, kJumpshotTwoPlayersChoices};
constexpr Dip kJumpshot[] = {kJumpshotTime, kJumpshotSkin1, kJumpshotSkin2, kJumpshotFreePlay, kJumpshotTwoPlayers};

constexpr DipChoice kJumpshotpTimeChoices[] = {
    {"short", 0x2, "Short"}, {"average", 0x3, "Average"}, {"above-average", 0x1, "Above average"},
    {"unused0", 0x0, "Not used"}};
constexpr Dip kJumpshotpTime{"time", "Time limit", 0x03, kJumpshotpTimeChoices};
constexpr DipChoice kJumpshotpSkinChoices[] = {
    {"lighter", 0x8, "Lighter"}, {"darker", 0x0, "Darker"}};
constexpr Dip kJumpshotpSkin{"skin", "Players' skin", 0x08, kJumpshotpSkinChoices};
constexpr Dip kJumpshotp[] = {kJumpshotpTime, kJumpshotpSkin, kJumpshotFreePlay, kJumpshotTwoPlayers};

constexpr Dip kLizwiz[] = {kEggorCoinage, kEggorLives, kEggorBonus, kDifficulty};

constexpr DipChoice kMspactwinSpeedChoices[] = {
    {"slow", 0x1000, "Slow"}, {"fast", 0x0, "Fast"}};
constexpr Dip kMspactwinSpeed{"speed", "Speed", 0x1000, kMspactwinSpeedChoices};
constexpr Dip kMspactwin[] = {kCoinage, kLives, kBonus, kMspactwinSpeed};

constexpr DipChoice kNmouseBonusChoices[] = {
    {"5000", 0x0, "5,000"}, {"10000", 0x10, "10,000"}, {"15000", 0x20, "15,000"}, {"never", 0x30, "None"}};
constexpr Dip kNmouseBonus{"bonus", "Bonus life", 0x30, kNmouseBonusChoices};
constexpr Dip kNmouse[] = {kCoinage, kLives, kNmouseBonus, kDifficulty};

constexpr DipChoice kNumcrashCoinageChoices[] = {
    {"4c1c", 0x3, "4 coins, 1 credit"}, {"3c1c", 0x2, "3 coins, 1 credit"},
    {"2c1c", 0x1, "2 coins, 1 credit"}, {"1c1c", 0x0, "1 coin, 1 credit"}};
constexpr Dip kNumcrashCoinage{"coinage", "Coinage", 0x03, kNumcrashCoinageChoices};
constexpr Dip kNumcrash[] = {kNumcrashCoinage, kBirdiyLives};

constexpr DipChoice kPengojpmBonusChoices[] = {
    {"50000", 0x1, "50,000"}, {"30000", 0x0, "30,000"}};
constexpr Dip kPengojpmBonus{"bonus", "Bonus life", 0x01, kPengojpmBonusChoices};
constexpr DipChoice kPengojpmLivesChoices[] = {
    {"2", 0x6, "2"}, {"3", 0x4, "3"}, {"4", 0x2, "4"}, {"5", 0x0, "5"}};
constexpr Dip kPengojpmLives{"lives", "Lives", 0x06, kPengojpmLivesChoices};
constexpr DipChoice kPengojpmCoinageChoices[] = {
    {"3c1c", 0x8, "3 coins, 1 credit"}, {"2c1c", 0x10, "2 coins, 1 credit"},
    {"1c1c", 0x18, "1 coin, 1 credit"}, {"1c2c", 0x0, "1 coin, 2 credits"}};
constexpr Dip kPengojpmCoinage{"coinage", "Coinage", 0x18, kPengojpmCoinageChoices};
constexpr DipChoice kPengojpmDemoSoundsChoices[] = {
    {"off", 0x40, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kPengojpmDemoSounds{"demo-sounds", "Sound in the attract mode", 0x40, kPengojpmDemoSoundsChoices};
constexpr DipChoice kPengojpmRackTestChoices[] = {
    {"off", 0x80, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kPengojpmRackTest{"rack-test", "Rack test", 0x80, kPengojpmRackTestChoices};
constexpr Dip kPengojpm[] = {kPengojpmBonus, kPengojpmLives, kPengojpmCoinage, kPengojpmDemoSounds, kPengojpmRackTest};

constexpr DipChoice kPonpokoBonusChoices[] = {
    {"10000", 0x1, "10,000"}, {"30000", 0x2, "30,000"}, {"50000", 0x3, "50,000"}, {"never", 0x0, "None"}};
constexpr Dip kPonpokoBonus{"bonus", "Bonus life", 0x03, kPonpokoBonusChoices};
constexpr DipChoice kPonpokoLivesChoices[] = {
    {"2", 0x0, "2"}, {"3", 0x10, "3"}, {"4", 0x20, "4"}, {"5", 0x30, "5"}};
constexpr Dip kPonpokoLives{"lives", "Lives", 0x30, kPonpokoLivesChoices};
constexpr DipChoice kPonpokoCoinageChoices[] = {
    {"3c1c/3c1c", 0x400, "3 for 1, or 3 for 1 in slot 2"},
    {"3c1c/1c2c", 0xe00, "3 for 1, or 1 for 2 in slot 2"},
    {"3c1c/1c4c", 0xf00, "3 for 1, or 1 for 4 in slot 2"},
    {"2c1c/2c1c", 0x200, "2 for 1, or 2 for 1 in slot 2"},
    {"2c1c/1c1c", 0xd00, "2 for 1, or 1 for 1 in slot 2"},
    {"2c1c/1c3c", 0x700, "2 for 1, or 1 for 3 in slot 2"},
    {"2c1c/1c5c", 0xb00, "2 for 1, or 1 for 5 in slot 2"},
    {"2c1c/1c6c", 0xc00, "2 for 1, or 1 for 6 in slot 2"},
    {"1c1c/1c1c", 0x100, "1 for 1, or 1 for 1 in slot 2"},
    {"1c1c/4c5c", 0x600, "1 for 1, or 4 for 5 in slot 2"},
    {"1c1c/2c3c", 0x500, "1 for 1, or 2 for 3 in slot 2"},
    {"1c1c/1c3c", 0xa00, "1 for 1, or 1 for 3 in slot 2"},
    {"1c1c/1c5c", 0x800, "1 for 1, or 1 for 5 in slot 2"},
    {"1c1c/1c6c", 0x900, "1 for 1, or 1 for 6 in slot 2"},
    {"1c2c/1c2c", 0x300, "1 for 2, or 1 for 2 in slot 2"}, {"free", 0x0, "Free play"}};
constexpr Dip kPonpokoCoinage{"coinage", "Coinage", 0xf00, kPonpokoCoinageChoices};
constexpr DipChoice kPonpokoDemoSoundsChoices[] = {
    {"off", 0x4000, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kPonpokoDemoSounds{"demo-sounds", "Sound in the attract mode", 0x4000, kPonpokoDemoSoundsChoices};
constexpr Dip kPonpoko[] = {kPonpokoBonus, kPonpokoLives, kEggorCabinet, kPonpokoCoinage, kPonpokoDemoSounds};

constexpr DipChoice kRocktrv2QuestionsChoices[] = {
    {"2", 0x1c, "2"}, {"3", 0x18, "3"}, {"4", 0x14, "4"}, {"5", 0x10, "5"}, {"6", 0xc, "6"}, {"7", 0x8, "7"},
    {"8", 0x4, "8"}, {"9", 0x0, "9"}};
constexpr Dip kRocktrv2Questions{"questions", "Questions in a game", 0x1c, kRocktrv2QuestionsChoices};
constexpr DipChoice kRocktrv2ClockSpeedChoices[] = {
    {"beginner", 0x60, "Beginner"}, {"intermediate", 0x40, "Intermediate"}, {"pro", 0x20, "Pro"},
    {"super-pro", 0x0, "Super pro"}};
constexpr Dip kRocktrv2ClockSpeed{"clock-speed", "Clock speed", 0x60, kRocktrv2ClockSpeedChoices};
constexpr DipChoice kRocktrv2FreezeImageChoices[] = {
    {"off", 0x80, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kRocktrv2FreezeImage{"freeze-image", "Freeze image", 0x80, kRocktrv2FreezeImageChoices};
constexpr DipChoice kRocktrv2ModeChoices[] = {
    {"amusement", 0x100, "Amusement"}, {"credit", 0x0, "Credit"}};
constexpr Dip kRocktrv2Mode{"mode", "Mode", 0x100, kRocktrv2ModeChoices};
constexpr DipChoice kRocktrv2CabinetChoices[] = {
    {"upright", 0x200, "Upright"}, {"cocktail", 0x0, "Cocktail"}};
constexpr Dip kRocktrv2Cabinet{"cabinet", "Cabinet", 0x200, kRocktrv2CabinetChoices};
constexpr DipChoice kRocktrv2KnockoutChoices[] = {
    {"auto", 0x400, "Auto"}, {"manual", 0x0, "Manual"}};
constexpr Dip kRocktrv2Knockout{"knockout", "Knockout switch", 0x400, kRocktrv2KnockoutChoices};
constexpr DipChoice kRocktrv2ServiceChoices[] = {
    {"off", 0x800, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kRocktrv2Service{"service", "Service mode", 0x800, kRocktrv2ServiceChoices};
constexpr DipChoice kRocktrv2BonusChoices[] = {
    {"10000", 0x7000, "10,000"}, {"17500", 0x6000, "17,500"}, {"25000", 0x5000, "25,000"},
    {"32500", 0x4000, "32,500"}, {"40000", 0x3000, "40,000"}, {"47500", 0x2000, "47,500"},
    {"55000", 0x1000, "55,000"}, {"62500", 0x0, "62,500"}};
constexpr Dip kRocktrv2Bonus{"bonus", "Bonus life", 0x7000, kRocktrv2BonusChoices};
constexpr DipChoice kRocktrv2MusicChoices[] = {
    {"off", 0x0, "Off"}, {"on", 0x8000, "On"}};
constexpr Dip kRocktrv2Music{"music", "Music", 0x8000, kRocktrv2MusicChoices};
constexpr Dip kRocktrv2[] = {kEggorCoinage, kRocktrv2Questions, kRocktrv2ClockSpeed, kRocktrv2FreezeImage, kRocktrv2Mode, kRocktrv2Cabinet, kRocktrv2Knockout, kRocktrv2Service, kRocktrv2Bonus, kRocktrv2Music};

constexpr DipChoice kShootbulTimeChoices[] = {
    {"short", 0x1, "Short"}, {"average", 0x7, "Average"}, {"long", 0x3, "Long"}, {"longer", 0x5, "Longer"},
    {"longest", 0x6, "Longest"}, {"unused0", 0x0, "Not used"}, {"unused2", 0x2, "Not used"},
    {"unused4", 0x4, "Not used"}};
constexpr Dip kShootbulTime{"time", "Time", 0x07, kShootbulTimeChoices};
constexpr Dip kShootbul[] = {kShootbulTime, kBigbucksDemoSounds};

constexpr DipChoice kTheglobpDifficultyChoices[] = {
    {"easiest", 0x1c, "Easiest"}, {"very-easy", 0x18, "Very easy"}, {"easy", 0x14, "Easy"},
    {"normal", 0x10, "Normal"}, {"difficult", 0xc, "Difficult"}, {"very-difficult", 0x8, "Very difficult"},
    {"very-hard", 0x4, "Very hard"}, {"hardest", 0x0, "Hardest"}};
constexpr Dip kTheglobpDifficulty{"difficulty", "Difficulty", 0x1c, kTheglobpDifficultyChoices};
constexpr Dip kTheglobp[] = {kEeekkpLives, kTheglobpDifficulty, kBwcasinoDemoSounds};

constexpr DipChoice kWoodpeckServiceChoices[] = {
    {"off", 0x80, "Off"}, {"on", 0x0, "On"}};
constexpr Dip kWoodpeckService{"service", "Service mode", 0x80, kWoodpeckServiceChoices};
constexpr Dip kWoodpeck[] = {kCoinage, kLives, kNmouseBonus, kEggorCabinet, kWoodpeckService};

}  // namespace switches
// clang-format on
