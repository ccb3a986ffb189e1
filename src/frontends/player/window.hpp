#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include "cabinet/viewport.hpp"

namespace waka::player {

/// Owns one of SDL's objects.
template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// SDL, its window and its renderer.
class Window {
public:
    /// Sized to suit the desktop. Throws a UserError if there is no display.
    explicit Window(cabinet::PictureShape shape);

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

    /// In pixels, of which a high-density display has more than `size` says.
    [[nodiscard]] cabinet::Size pixels() const;
    [[nodiscard]] cabinet::Size size() const;
    [[nodiscard]] bool visible() const;

    /// Of the display that it is on, or 0 if that is unknown.
    [[nodiscard]] int refresh_rate() const;

    /// About its middle, and as far as the desktop allows. A window that fills the screen stays as it is.
    void set_width(int width);

    // Each of these costs nothing unless it changes something.
    void set_title(const std::string& title);
    void set_full_screen(bool on);
    void set_vsync(bool on);
    static void allow_screen_saver(bool allowed);

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { SDL_Quit(); }
    };

    Library library_;
    Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
    bool full_screen_ = false;
    bool vsync_ = false;
};

}  // namespace waka::player
