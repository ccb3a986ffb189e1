#pragma once

namespace waka {

/// A web page gets threads only from a server that sends special headers, so waka does without them there.
constexpr bool has_threads() {
#ifdef __EMSCRIPTEN__
    return false;
#else
    return true;
#endif
}

}  // namespace waka
