// Whatever bundle is accepted must also be safe to run, and to pack again.
#include <cstdlib>

#include "automation/bundle.hpp"
#include "base/crc32.hpp"
#include "base/little_endian.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka;
    // Mend the checksum, or almost no change would get past it.
    Bytes bytes(data, data + (size < 4 ? 0 : size - 4));
    append_little_endian(bytes, crc32_of(bytes), 4);
    try {
        automation::Driver driver = automation::unpack(bytes, "fuzz");
        driver.run_frame();
        if (automation::unpack(automation::pack(driver), "again").state() != driver.state()) std::abort();
        replay::format_script(driver.recorder().recording(driver.machine(), driver.program().set).script);
    } catch (const UserError&) {
        return 0;
    }
    return 0;
}
