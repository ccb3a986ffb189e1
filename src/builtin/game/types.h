#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef int8_t i8;
typedef int16_t i16;

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/// A position, a tile or a step. `v` grows downward and `h` leftward.
/// SDCC cannot pass a union by value, so functions take and return its `word`.
typedef union {
    u16 word;
    struct {
        u8 v, h;
    };
} Pair;

#define PAIR(v, h) ((u16)(u8)(h) << 8 | (u8)(v))

typedef enum { RIGHT, DOWN, LEFT, UP } Direction;

#define OPPOSITE(direction) ((direction) ^ 2)
