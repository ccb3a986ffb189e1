#include "steps.h"

#include "screen.h"

u16 step_frames;

bool step_lasted(u16 frames) {
    if (++step_frames < frames) {
        return false;
    }
    step_frames = 0;
    return true;
}

bool sweep(void (*do_column)(u8 column)) {
    // From the middle outward, like curtains.
    do_column(COLUMNS / 2 - 1 - step_frames);
    do_column(COLUMNS / 2 + step_frames);
    return step_lasted(COLUMNS / 2);
}
