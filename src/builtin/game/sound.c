#include "sound.h"

#include "board.h"

#define VOICES 3

// A voice's registers, counted from sound_registers + 5 * voice.
#define REGISTERS_PER_VOICE 5
#define WAVE_REGISTER 0x05
#define PITCH_REGISTERS 0x11
#define VOLUME_REGISTER 0x15

// A field at a time, so that the compiler can reach a voice whose number it knows without a pointer.
static const Sound *playing[VOICES];
static const Note *next_note[VOICES];
static u8 notes_left[VOICES];
static u8 frames_left[VOICES];  // 0 while the voice is silent
static u8 loudness[VOICES];
static u8 fade[VOICES];
static u16 pitch[VOICES];
static i16 slide[VOICES];

#define REGISTER(voice, offset) sound_registers[(u8)(REGISTERS_PER_VOICE * (voice) + (offset))]

void play_sound(const Sound *sound) {
    const u8 voice = sound->voice;
    playing[voice] = sound;
    next_note[voice] = sound->notes;
    notes_left[voice] = sound->length;
    fade[voice] = sound->fade;
    frames_left[voice] = 1;
    REGISTER(voice, WAVE_REGISTER) = sound->wave;
}

void play_note(u8 index, const Sound *sound) {
    const u8 length = sound->length;
    while (index >= length) {
        index -= length;
    }
    play_sound(sound);
    next_note[sound->voice] += index;
    notes_left[sound->voice] = 1;
}

void keep_playing(const Sound *sound) {
    if (playing[sound->voice] != sound) {
        play_sound(sound);
    }
}

static void silence(u8 voice) {
    playing[voice] = 0;
    frames_left[voice] = 0;
    REGISTER(voice, VOLUME_REGISTER) = 0;
}

void stop_sounds(void) {
    for (u8 voice = 0; voice < VOICES; ++voice) {
        silence(voice);
    }
}

/// The registers keep only the low four bits of what is written.
static void write_pitch(u8 voice, u16 value) {
    volatile u8 *nibble = &REGISTER(voice, PITCH_REGISTERS);
    *nibble++ = (u8)value;
    *nibble++ = (u8)value >> 4;
    *nibble++ = (u8)(value >> 8);
    *nibble = (u8)(value >> 8) >> 4;
}

static void start_next_note(u8 voice) {
    const Sound *sound = playing[voice];
    if (notes_left[voice] == 0) {
        if (!sound->loops) {
            silence(voice);
            return;
        }
        play_sound(sound);
    }
    --notes_left[voice];
    const Note *note = next_note[voice]++;
    frames_left[voice] = note->frames;
    pitch[voice] = note->pitch;
    slide[voice] = note->slide;
    loudness[voice] = note->pitch ? sound->level : 0;
    write_pitch(voice, note->pitch);
    REGISTER(voice, VOLUME_REGISTER) = loudness[voice] >> 4;
}

inline void update_voice(const u8 voice) {
    if (frames_left[voice] == 0) {
        return;
    }
    if (--frames_left[voice] == 0) {
        start_next_note(voice);
        return;
    }
    if (slide[voice]) {
        write_pitch(voice, pitch[voice] += slide[voice]);
    }
    if (loudness[voice] >= fade[voice]) {
        REGISTER(voice, VOLUME_REGISTER) = (loudness[voice] -= fade[voice]) >> 4;
    }
}

void update_sound(void) {
    update_voice(0);
    update_voice(1);
    update_voice(2);
}
