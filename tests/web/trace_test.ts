import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { startCore } from "../../tools/site/node_core.ts";
import { SITE } from "../../tools/site/places.ts";
import { waka } from "./desktop.ts";

const LONG_GAME = resolve("tests/builtin_game/two-levels.input");
const FRAMES = 6758;

for (const timing of ["board", "mame"] as const) {
    test(`WebAssembly gives the native trace of the long game, in ${timing} timing`, async () => {
        const native = waka("run", "--input", LONG_GAME, "--timing", timing, "--trace-frames", "-")
            .trimEnd()
            .split("\n");
        const core = await startCore();
        core.files.write("/game.input", readFileSync(LONG_GAME));
        const trace = core
            .call("run", { input: "/game.input", timing, frames: FRAMES, trace: true })
            .trimEnd()
            .split("\n");
        assert.equal(native.length, FRAMES);
        assert.deepEqual(trace, native);
    });
}

test("a script may be in UTF-16, in either byte order", async () => {
    const core = await startCore();
    const traceOf = (contents: string | Uint8Array) => {
        core.files.write("/coin.input", contents);
        return core.call("run", { input: "/coin.input", timing: "board", frames: 420, trace: true });
    };
    const script = "# pièce\r\n400 coin1\r\n405 -\r\n";
    const little = Buffer.from(`\ufeff${script}`, "utf16le");
    assert.notEqual(traceOf(script), traceOf("400 -"));
    assert.equal(traceOf(little), traceOf(script));
    assert.equal(traceOf(Buffer.from(little).swap16()), traceOf(script));
});

test("the whole site is under a megabyte, gzipped", () => {
    const size = readdirSync(SITE).reduce(
        (sum, name) => sum + gzipSync(readFileSync(`${SITE}/${name}`)).length,
        0,
    );
    assert(size < 1_000_000, `${size} bytes`);
});
