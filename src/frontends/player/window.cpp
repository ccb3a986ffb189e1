#include "frontends/player/window.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "board/video/picture.hpp"
#include "host/log.hpp"

namespace waka::player {
namespace {

UserError no_window(std::string_view cause) {
    return {"waka play", cause,
            "Start it from a desktop, or use `waka run`, which needs no display: `waka run --help`."};
}

/// The picture at the largest whole scale that leaves room for the title bar.
cabinet::Size first_size(cabinet::PictureShape shape) {
    SDL_Rect desktop{0, 0, 1024, 768};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const cabinet::Size room{desktop.w * 15 / 16, desktop.h * 15 / 16};
    const cabinet::Rect whole = cabinet::fit_viewport(room, {true, true, shape.rotation}).area;
    const cabinet::Rect area = cabinet::fit_viewport({whole.width, whole.height}, shape).area;
    return {area.width, area.height};
}

}  // namespace

Window::Library::Library() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "waka");
    // By default SDL turns the desktop's compositor off, even for a small window.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Otherwise Windows would stretch the window on a dense screen, and blur it.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        throw no_window(fmt::format("there is no display ({})", SDL_GetError()));
    // With no display SDL falls back on a driver that shows nothing.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if ((driver == "offscreen" || driver == "dummy") && (chosen == nullptr || *chosen == '\0')) {
        SDL_Quit();
        throw no_window("there is no display");
    }
}

Window::Window(cabinet::PictureShape shape) {
    const cabinet::Size first = first_size(shape);
    // Hidden at first, because making the renderer may make the window again.
    window_.reset(SDL_CreateWindow("waka", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, first.width,
                                   first.height,
                                   SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (window_) renderer_.reset(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_TARGETTEXTURE));
    if (!renderer_) throw no_window(fmt::format("cannot open a window ({})", SDL_GetError()));
    SDL_SetWindowMinimumSize(handle(), board::Picture::kWidth, board::Picture::kWidth);
    SDL_ShowWindow(handle());

    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer(), &info);
    log::debug("video: {} through {}, at {} Hz", SDL_GetCurrentVideoDriver(), info.name, refresh_rate());
}

cabinet::Size Window::pixels() const {
    cabinet::Size result;
    SDL_GetRendererOutputSize(renderer(), &result.width, &result.height);
    return result;
}

cabinet::Size Window::size() const {
    cabinet::Size result;
    SDL_GetWindowSize(handle(), &result.width, &result.height);
    return result;
}

bool Window::visible() const { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_MINIMIZED) == 0; }

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
    return mode.refresh_rate;
}

void Window::set_width(int width) {
    if ((SDL_GetWindowFlags(handle()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0) return;
    SDL_Rect desktop{0, 0, width, 0}, now{0, 0, size().width, size().height};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(handle()), &desktop);
    SDL_GetWindowPosition(handle(), &now.x, &now.y);
    width = std::min(width, desktop.w);
    SDL_SetWindowSize(handle(), width, now.h);
    SDL_SetWindowPosition(
        handle(), std::clamp(now.x + (now.w - width) / 2, desktop.x, desktop.x + desktop.w - width), now.y);
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(handle())) SDL_SetWindowTitle(handle(), title.c_str());
}

void Window::set_full_screen(bool on) {
    if (on != full_screen_) SDL_SetWindowFullscreen(handle(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    full_screen_ = on;
}

void Window::set_vsync(bool on) {
    if (on != vsync_) SDL_RenderSetVSync(renderer(), on ? 1 : 0);
    vsync_ = on;
}

void Window::allow_screen_saver(bool allowed) {
    allowed ? SDL_EnableScreenSaver() : SDL_DisableScreenSaver();
}

}  // namespace waka::player
