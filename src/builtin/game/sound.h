// Plays the sounds of assets/sounds.txt on the board's three voices.
#pragma once

#include "types.h"

typedef struct {
    u8 frames;
    u16 pitch;  // 0 is a rest
    i16 slide;  // added to the pitch in each frame
} Note;

typedef struct {
    u8 voice;
    u8 wave;
    u8 level;  // the volume with which each note starts, in sixteenths
    u8 fade;   // taken off the level in each frame
    bool loops;
    u8 length;
    const Note *notes;
} Sound;

/// Starts a sound in place of whatever its voice was playing.
void play_sound(const Sound *sound);

/// Plays one note of a sound. The index wraps round.
void play_note(u8 index, const Sound *sound);

/// Starts a sound unless it is playing already.
void keep_playing(const Sound *sound);

void stop_sounds(void);

/// Call it once a frame.
void update_sound(void);
