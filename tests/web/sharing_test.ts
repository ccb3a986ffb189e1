import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { makeHack, pack, scratch, waka, writeScratch } from "./desktop.ts";
import { browserTest, DESKTOP, PHONE, type Visit } from "./visit.ts";

const LONG_GAME = resolve("tests/builtin_game/two-levels.input");
const FIVE_SECONDS = 303; // in frames

/** By the format in docs/browser.md. */
const linkTo = (script: string | Buffer, from: number) =>
    `#v=1&kind=recording&from=${from}&data=${deflateSync(script).toString("base64url")}`;

async function copyLink(visit: Visit): Promise<string> {
    await visit.card("share");
    await visit.button("Copy a link").click();
    return visit.page.getByLabel("The link").and(visit.page.locator(":visible")).inputValue();
}

/** Pauses, and checks that the machine is where the desktop's is at that frame of the script. */
async function agreesWithDesktop(visit: Visit, ...flags: string[]): Promise<number> {
    const frame = await visit.pause();
    waka("run", ...flags, "--frames", String(frame + 1), "--save-state", "native.state");
    assert.deepEqual(readFileSync(await visit.shared("a state")), readFileSync(scratch("native.state")));
    return frame;
}

browserTest(
    "a link holds the recording and nothing else, and plays it from the chosen frame",
    PHONE,
    async (visit) => {
        await visit.open();
        await visit.score();
        const end = await visit.pauseAfter(FIVE_SECONDS);
        await visit.card("share");
        await visit.page.getByLabel(/^The last/).selectOption("5 seconds");
        const link = await copyLink(visit),
            recording = await visit.shared("a recording");
        const fields = new URLSearchParams(new URL(link).hash.slice(1));
        assert.deepEqual([...fields.keys()], ["v", "kind", "from", "data"]);
        assert.deepEqual(
            inflateSync(Buffer.from(fields.get("data") ?? "", "base64url")),
            readFileSync(recording),
        );
        assert.equal(Number(fields.get("from")), end + 1 - FIVE_SECONDS);

        await visit.page.goto("about:blank");
        await visit.open(link);
        await visit.isTold("The script has ended");
        assert.equal(visit.page.url(), visit.server.address);
        await agreesWithDesktop(visit, "--input", recording);
    },
);

browserTest(
    "a link far into a recording gets there, and one for another dump asks for it",
    DESKTOP,
    async (visit) => {
        const zip = pack(makeHack("hack"), "hack.zip");
        const { name, program_crc32: program } = (
            JSON.parse(waka("roms", zip, "--json")) as { sets: [Record<string, string>] }
        ).sets[0];
        const script = readFileSync(LONG_GAME, "utf8")
            .replace("7db61a6c", program ?? "")
            .replace("set builtin", `set ${name ?? ""}`);
        await visit.open(visit.server.address + linkTo(script, 5000));
        await visit.sees("#verdict", `(program ${program ?? ""})`);
        await visit.pick("Add files…", zip);
        await visit.page.waitForURL(visit.server.address);
        await visit.refreshes(2);
        await visit.page.locator("#jobs progress").waitFor({ state: "detached" });
        assert((await agreesWithDesktop(visit, zip, "--input", writeScratch("hack.input", script))) >= 4999);
    },
);

browserTest("a bad link gets a plain message, and the game goes on", DESKTOP, async (visit) => {
    for (const [fragment, message] of [
        [linkTo("400 coin1\n", 0).slice(0, -6), "damaged, or was cut short"],
        [linkTo("400 <b>jump</b>\n", 0), "<b>jump</b>"],
        [linkTo(Buffer.alloc(2 << 20, "\n"), 0), "limit of 1 MiB"],
        ["#v=1&kind=hologram", "newer waka"],
    ] as const) {
        await visit.open(visit.server.address + fragment);
        await visit.isWarned(message);
    }
    await visit.score();
});

browserTest(
    "the desktop's states and recordings open, and a bad one gets a message",
    DESKTOP,
    async (visit) => {
        await visit.open();
        await visit.pause();
        waka("run", "--input", LONG_GAME, "--frames", "2000", "--save-state", "level.state");
        await visit.drop(scratch("level.state"));
        await visit.sees("#status", "frame 1999");
        assert.deepEqual(readFileSync(await visit.shared("a state")), readFileSync(scratch("level.state")));
        await visit.button("Copy a link").click();
        await visit.isWarned("began from a saved state");

        await visit.drop(writeScratch("cut.state", readFileSync(scratch("level.state")).subarray(0, 999)));
        await visit.isWarned("cut.state:");
        await visit.drop(writeScratch("huge.input", Buffer.alloc(17 << 20, "\n")));
        await visit.isWarned("limit of 16 MiB");

        await visit.pick("Open a state or a recording", LONG_GAME);
        await visit.isTold("Playing a script");
        await agreesWithDesktop(visit, "--input", LONG_GAME);
    },
);

browserTest("a screenshot and a GIF are the desktop's own", DESKTOP, async (visit) => {
    await visit.open(visit.server.address + linkTo(readFileSync(LONG_GAME), 1000));
    await visit.page.waitForURL(visit.server.address);
    await visit.refreshes(5);
    const frames = (await visit.pause()) + 1;
    await visit.card("share");
    await visit.page.getByLabel(/^The last/).selectOption("5 seconds");
    const run = ["run", "--input", LONG_GAME, "--frames", String(frames)];
    waka(...run, "--screenshot", "native.png");
    waka(...run, "--video", "native.gif", "--scale", "2", "--from", String(frames - FIVE_SECONDS));
    assert.deepEqual(readFileSync(await visit.shared("a GIF")), readFileSync(scratch("native.gif")));

    await visit.shared("a screenshot");
    writeScratch(
        "shot.toml",
        `roms = "builtin"\ninput = ${JSON.stringify(LONG_GAME)}\nframes = ${frames}\n` +
            `[[expect]]\nframe = ${frames - 1}\npicture = "builtin-0001.png"\n`,
    );
    assert.match(waka("test", "shot.toml"), /1 passed/);
});
