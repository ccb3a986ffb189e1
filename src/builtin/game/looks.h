// Which picture and colour each actor has. sprites.s shows them at the start of the next frame.
#pragma once

/// Once a frame, after everything has moved.
void dress_actors(void);
