// Between games: the title screen and the demo in turn, or the title alone once there is a credit.
#pragma once

void enter_attract(void);

/// One frame.
void run_attract(void);
