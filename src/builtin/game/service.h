// What the operator sees while the service switch is on.
#pragma once

/// Shows how the DIP switches are set, a line in each frame.
void show_settings(void);
