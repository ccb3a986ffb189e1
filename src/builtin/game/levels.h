// What makes each level harder than the one before.
#pragma once

// difficulty_pointer is one of these or between them, and rises by one for each level.
#define EASIEST_DIFFICULTY 0x68
#define HARD_START_DIFFICULTY 0x6a
#define HARDEST_DIFFICULTY 0x7c

/// Copies the speeds, phase ends and limits for difficulty_pointer to RAM.
void load_level_settings(void);
