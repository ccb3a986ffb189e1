import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pack, scratch } from "./desktop.ts";
import { BOTH_SIZES, browserTest } from "./visit.ts";

execFileSync("tools/compare-mame", ["kit-ponpoko", "--write", scratch("cases")]);
const zip = pack(scratch("cases/kit-ponpoko/roms"), "ponpoko.zip");

for (const [size, device] of BOTH_SIZES) {
    browserTest(`a game has its own monitor and buttons, on a ${size}`, device, async (visit) => {
        await visit.open();
        assert.equal(await visit.page.locator("#action-buttons button:not([hidden])").count(), 0);
        await visit.card("games");
        await visit.pick("Add files…", zip);
        await visit.page.locator("#action-buttons button:not([hidden])").waitFor({ state: "attached" });
        await visit.page.waitForFunction(() => {
            const screen = document.querySelector("canvas");
            return screen !== null && screen.clientWidth > screen.clientHeight;
        });
    });
}
