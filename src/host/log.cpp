#include "host/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <array>

namespace waka::log {
namespace {

spdlog::logger& logger() {
    static spdlog::logger instance = [] {
        spdlog::logger made("waka", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
        made.set_pattern("%n: %^%l%$: %v");
        return made;
    }();
    return instance;
}

spdlog::level::level_enum to_spdlog(Level level) {
    using namespace spdlog::level;
    constexpr std::array kLevels{level_enum::debug, level_enum::info, level_enum::warn, level_enum::err,
                                 level_enum::off};
    return kLevels[static_cast<std::size_t>(level)];
}

}  // namespace

void set_level(Level level) { logger().set_level(to_spdlog(level)); }

void write(Level level, std::string_view message) {
    logger().log(to_spdlog(level), spdlog::string_view_t(message.data(), message.size()));
}

}  // namespace waka::log
