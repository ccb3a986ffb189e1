#include <sstream>

#include "debug/standalone.hpp"
#include "frontends/dap/adapter.hpp"
#include "harness/harness.hpp"

using namespace waka;

/// Whatever is asked for, it is the built-in game that runs, and only for a few slices after each request.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    static const replay::Launch launch = replay::launch({});
    static const test::ScratchFolder folder;
    std::stringbuf input(std::string(text_of({data, size})));
    std::optional<debug::Standalone> debugger;
    dap::Adapter adapter([](std::string_view) {});
    while (const std::optional<dap::Message> message = dap::read_message(input)) {
        // Commands can write files, and have a target of their own.
        if (message->body.find("repl") != std::string::npos || message->body.find("\\u") != std::string::npos)
            continue;
        adapter.take(*message);
        if (!adapter.needs_engine()) adapter.detach();
        if (adapter.wanted())
            adapter.attach(
                debugger.emplace(launch, replay::LaunchOptions(), std::vector<Path>(), folder / "notes")
                    .engine());
        for (int slice = 0; slice < 2 && adapter.needs_engine() && debugger->engine().busy(); ++slice)
            adapter.report(debugger->engine().advance({}));
    }
    return 0;
}
