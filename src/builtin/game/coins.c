#include "coins.h"

#include "assets.h"
#include "bcd.h"

#define COIN_SWITCHES (IN0_COIN_1 | IN0_COIN_2 | IN0_CREDIT)

// The meter is a solenoid: each coin turns it on for 8 frames and off for 8.
#define METER_FRAMES 16

static u8 were_closed;
static bool has_half_a_credit;
static u8 coins_to_meter;
static u8 meter_timer;

void set_up_coins(void) {
    credits = DIP_COINAGE == FREE_PLAY ? CREDITS_FREE : 0;
    coins_accepted = true;
}

static void add_credits(u8 count) {
    if (credits != CREDITS_FREE) {
        credits = add_bcd(credits, count);
    }
    play_sound(&sound_coin);
}

static void take_coin(void) {
    ++coins_to_meter;
    if (DIP_COINAGE == TWO_COINS_ONE_CREDIT) {
        add_credits(has_half_a_credit);
        has_half_a_credit = !has_half_a_credit;
    } else {
        add_credits(DIP_COINAGE == ONE_COIN_TWO_CREDITS ? 2 : 1);
    }
}

static void drive_meter(void) {
    coin_counter = meter_timer < METER_FRAMES / 2;
    if (++meter_timer == METER_FRAMES) {
        meter_timer = 0;
        --coins_to_meter;
    }
}

void read_coins(void) {
    const u8 closed = ~in0 & COIN_SWITCHES;
    if (closed != were_closed) {
        const u8 newly_closed = closed & ~were_closed;
        were_closed = closed;
        if (newly_closed & IN0_COIN_1) {
            take_coin();
        }
        if (newly_closed & IN0_COIN_2) {
            take_coin();
        }
        if (newly_closed & IN0_CREDIT) {
            add_credits(1);
        }
    }
    if (coins_to_meter) {
        drive_meter();
    }
}

bool spend_credits(u8 players) {
    if (credits < players) {
        return false;
    }
    if (credits != CREDITS_FREE) {
        credits = subtract_bcd(credits, players);
    }
    return true;
}
