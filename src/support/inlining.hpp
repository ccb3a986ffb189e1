#pragma once

// The CPU's clock and PC stay in host registers only if everything that touches them is inlined into the
// run loop. Unoptimised and sanitized builds gain nothing from that, and would take minutes to compile.
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) && !defined(WAKA_FUZZING)
#define WAKA_INLINE [[gnu::always_inline]] inline
#else
#define WAKA_INLINE inline
#endif
