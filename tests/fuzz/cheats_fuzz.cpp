#include "base/error.hpp"
#include "replay/cheats/cheat.hpp"
#include "replay/script.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka;
    try {
        const std::vector<replay::Cheat> cheats = replay::parse_cheats({data, size}, "fuzz");
        replay::describe_unsupported(cheats);
        const replay::Script script{
            .inputs = {{0, replay::with_cheat(cheats, cheats.back().name, {}, "fuzz")}}};
        try {
            if (replay::parse_script(replay::format_script(script), "fuzz") != script) __builtin_trap();
        } catch (const UserError&) {
            __builtin_trap();
        }
    } catch (const UserError&) {
        return 0;
    }
    return 0;
}
