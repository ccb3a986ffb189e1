#pragma once

#include <fmt/format.h>

#include "automation/driver.hpp"
#include "waka/waka.hpp"

/// What the files of this folder share.
namespace waka {
inline namespace v1 {

struct Emulator::Parts {
    automation::Driver driver;
};

}  // namespace v1

namespace api {

/// Callers cannot name our own exception types, so each becomes an Error.
auto with_public_errors(const auto& action) {
    try {
        return action();
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const Error&) {
        throw;
    } catch (const roms::SetNotFound& error) {
        throw SetNotFound(error.what());
    } catch (const std::exception& error) {
        throw Error(error.what());
    }
}

[[noreturn]] inline void refuse(std::string_view place, std::string_view cause, std::string_view remedy) {
    throw Error(UserError(place, cause, remedy).what());
}

}  // namespace api
}  // namespace waka
