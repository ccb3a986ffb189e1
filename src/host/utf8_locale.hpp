#pragma once

namespace waka {

/// While one exists, C libraries on this thread take narrow strings for UTF-8.
class Utf8Locale {
public:
    Utf8Locale();
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale();

private:
    void* previous_;
};

}  // namespace waka
