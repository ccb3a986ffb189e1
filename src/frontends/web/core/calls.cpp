#include "frontends/web/core/calls.hpp"

namespace waka::web {

void add(Calls& calls, const char* name, void (*run)(const Json&)) {
    calls[name] = [run](const Json& in) {
        run(in);
        return Json();
    };
}

Page& page() {
    static Page instance;
    return instance;
}

Json pixels_json(const Screen& screen) {
    return {{"address", address_of(screen.pixels().data())},
            {"width", screen.width()},
            {"height", screen.height()}};
}

debug::Session& session() {
    if (page().debugger() == nullptr) throw std::logic_error("The debugger is not open.");
    return *page().debugger();
}

namespace {

Json answer(const char* name, const char* arguments) {
    static const Calls calls = [] {
        Calls all;
        for (const auto add_some : {add_play_calls, add_practice_calls, add_file_calls, add_debugger_calls,
                                    add_workshop_calls, add_lab_calls, add_job_calls, add_lab_jobs})
            add_some(all);
        return all;
    }();
    try {
        return {{"value", calls.at(name)(Json::parse(arguments))}};
    } catch (const std::bad_alloc&) {
        return {{"error", "The browser has run out of memory."}};
    } catch (const std::exception& error) {
        return {{"error", error.what()}};
    }
}

}  // namespace
}  // namespace waka::web

/// The answer lasts until the next call.
extern "C" const char* waka_call(const char* name, const char* arguments) {
    using waka::web::Json;
    static std::string text;
    // File names need not be UTF-8.
    text = waka::web::answer(name, arguments).dump(-1, ' ', false, Json::error_handler_t::replace);
    return text.c_str();
}
