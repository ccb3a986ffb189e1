/** The ROM loader in WebAssembly, without a browser. */
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { startCore } from "../../tools/site/node_core.ts";
import { makeHack, pack, scratch, waka, writeScratch } from "./desktop.ts";

/** The verdict is the desktop's, and what is kept of the dump runs as the dump itself does there. */
async function addsAsOnTheDesktop(name: string, set = ""): Promise<void> {
    const core = await startCore();
    const inside = statSync(scratch(name)).isFile() ? [""] : readdirSync(scratch(name), { recursive: true });
    core.files.enter("/dropped");
    for (const path of inside.map((each) => (each ? `${name}/${each.toString()}` : name))) {
        if (statSync(scratch(path)).isFile())
            core.files.write(`/dropped/${path}`, readFileSync(scratch(path)));
    }
    const flags = [name, ...(set ? ["--set", set] : [])];
    const { verdict, ids } = core.call("addDump", { path: name, set });
    assert.equal(verdict, waka("roms", ...flags));
    core.files.remove("/dropped/" + name);

    assert(core.call("loadGame", { id: ids[0] ?? "" }));
    let frame = 0;
    for (let now = 0; frame < 100; now += 0.05) frame = core.call("refresh", { now }).frame;
    core.call("writeState", { path: "/web.state" });
    waka("run", ...flags, "--frames", String(frame + 1), "--save-state", "native.state");
    assert.deepEqual(Buffer.from(core.files.read("/web.state")), readFileSync(scratch("native.state")));
}

for (const name of ["bootleg-0", "noise-1", "pacplus-0", "traps-0"]) {
    test(`the generated set ${name} is kept with its kit`, async () => {
        cpSync(`tests/mame/cases/${name}/roms`, scratch(name), { recursive: true });
        await addsAsOnTheDesktop(name);
    });
}

const hack = makeHack("hack");

for (const [ending, option, methods] of [
    ["7z", "-m0", ["LZMA", "LZMA2", "PPMd", "BZip2", "Deflate", "Copy"]],
    ["zip", "-mm", ["LZMA", "PPMd", "BZip2", "Copy"]],
] as const) {
    test(`a ${ending} may be packed by ${methods.join(", ")}`, async () => {
        for (const method of methods) {
            pack(hack, `${method}.${ending}`, `${option}=${method}`);
            await addsAsOnTheDesktop(`${method}.${ending}`);
        }
    });
}

test("a program alone borrows the rest from the set that is named", async () => {
    writeScratch(
        "program.bin",
        Buffer.concat(["6e", "6f", "6h", "6j"].map((socket) => readFileSync(`${hack}/pacman.${socket}`))),
    );
    await addsAsOnTheDesktop("program.bin", "builtin");
});

test("a hack in a subfolder keeps its name", async () => {
    cpSync("src/builtin/image", scratch("merged"), { recursive: true });
    cpSync(`${hack}/pacman.6j`, scratch("merged/myhack/pacman.6j"));
    await addsAsOnTheDesktop("merged", "myhack");
});
