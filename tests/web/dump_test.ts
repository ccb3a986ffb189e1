import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { makeHack, pack, runWaka, scratch, waka, writeScratch } from "./desktop.ts";
import { BOTH_SIZES, browserTest, DESKTOP, type Visit } from "./visit.ts";

const hack = makeHack("hack");
const zip = pack(hack, "<img src=x> ü.zip"),
    sevenZip = pack(hack, "hack.7z");
const program = /CRC-32 is (\w+)/.exec(waka("roms", "hack"))?.[1] ?? "";

async function seesVerdictOf(visit: Visit, path: string): Promise<void> {
    const expected = runWaka("roms", basename(path)).stdout;
    assert.equal(
        (await visit.sees("#verdict", expected.split("\n")[0] ?? "")).slice(0, expected.length),
        expected,
    );
}

async function playsTheHack(visit: Visit): Promise<void> {
    await visit.card("games");
    await visit.page.locator("#game-list .current", { has: visit.button(/^Remove/) }).waitFor();
    assert.match(
        readFileSync(await visit.shared("a recording"), "utf8"),
        new RegExp(`^#: program ${program}$`, "m"),
    );
}

for (const [size, device] of BOTH_SIZES) {
    browserTest(
        `a zip is checked, played, there again offline, and removed, on a ${size}`,
        device,
        async (visit) => {
            await visit.open();
            await visit.card("games");
            await visit.pick("Add files…", zip);
            await seesVerdictOf(visit, zip);
            await playsTheHack(visit);

            await visit.page.locator("#offline").waitFor();
            visit.server.close();
            await visit.page.context().setOffline(true);
            await visit.reload();
            await playsTheHack(visit);
            await visit.score();

            await visit.button(/^Remove/).click();
            await visit.reload();
            await visit.card("games");
            await visit.sees("#game-list .current", "Comes with waka");
            assert.equal(await visit.page.locator("#game-list li").count(), 1);
            assert.deepEqual(
                (await visit.page.evaluate(() => Object.keys(localStorage))).filter((key) =>
                    key.includes("/roms/"),
                ),
                [],
            );

            await visit.pick("Add files…", sevenZip);
            await seesVerdictOf(visit, sevenZip);
        },
    );
}

browserTest(
    "a folder is taken when it is dropped or picked, and so are loose chips",
    DESKTOP,
    async (visit) => {
        await visit.open();
        for (const add of [
            () => visit.drop(hack),
            () => visit.pick("Add a folder…", hack),
            () => visit.drop(...readdirSync(hack).map((name) => `${hack}/${name}`)),
        ]) {
            await add();
            await visit.sees("#verdict", `CRC-32 is ${program}`);
            await playsTheHack(visit);
            await visit.button(/^Remove/).click();
        }
    },
);

browserTest("a bad dump gets the desktop's own words, and the game goes on", DESKTOP, async (visit) => {
    await visit.open();
    cpSync(hack, scratch("short"), { recursive: true });
    rmSync(scratch("short/pacman.6h"));
    await visit.drop(scratch("short"));
    await seesVerdictOf(visit, "short");
    await visit.isWarned("cannot run");

    for (const [name, contents] of [
        ["cut.zip", readFileSync(zip).subarray(0, 3000)],
        ["cut.7z", readFileSync(sevenZip).subarray(0, 3000)],
        ["notes.txt", "hello"],
        ["huge.zip", Buffer.alloc(33 << 20)],
    ] as const) {
        await visit.drop(writeScratch(name, contents));
        assert.equal(
            `waka: error: ${await visit.sees("#verdict", `${name}:`)}\n`,
            runWaka("roms", name).stderr,
        );
    }
    await visit.score();
});

browserTest("a full storage gets a message, and the dump still plays", DESKTOP, async (visit) => {
    await visit.open();
    await visit.page.evaluate(() => {
        for (let size = 1 << 22, count = 0; size > 0;) {
            try {
                localStorage.setItem(`filler ${count++}`, "x".repeat(size));
            } catch {
                size >>= 1;
            }
        }
    });
    await visit.drop(zip);
    await visit.isWarned("storage is full");
    await playsTheHack(visit);
});

browserTest("a forbidden storage gets a message, and the game goes on", DESKTOP, async (visit) => {
    await visit.page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", {
            get() {
                throw new DOMException("Access is denied", "SecurityError");
            },
        });
    });
    await visit.open();
    await visit.isWarned("store nothing");
    await visit.score();
});

browserTest("damaged storage gets a message, and the game goes on", DESKTOP, async (visit) => {
    await visit.page.addInitScript(() => {
        if (localStorage.length > 0) return;
        localStorage.setItem("waka.1:/waka/played-states", "not base64!");
        localStorage.setItem("waka.1:/waka/settings.toml", `1 ${btoa("[sound\n")}`);
        localStorage.setItem("waka.1:/waka/last-game", `1 ${btoa("gone")}`);
    });
    await visit.open();
    await visit.isWarned("played-states is damaged");
    await visit.isWarned("settings.toml");
    await visit.score();
    await visit.page.getByLabel("Volume").fill("35");
    await visit.reload();
    await visit.sees("#volume-value", "35%");
});

browserTest("what version 1 of the storage holds still opens", DESKTOP, async (visit) => {
    const stored = JSON.parse(readFileSync("tests/web/storage-1.json", "utf8")) as Record<string, string>;
    await visit.page.addInitScript((entries) => {
        Object.assign(localStorage, entries);
    }, stored);
    await visit.open();
    await visit.pausedFrame();
    await visit.sees("#high-score", /[1-9]/);
    await visit.sees("#volume-value", "35%");
    await visit.card("states");
    await visit.button("Load slot 1").click();
    await visit.isTold("Loaded slot 1");
});
