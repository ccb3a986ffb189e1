import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pack, PROGRAM, scratch, waka, writeScratch } from "./desktop.ts";
import { BOTH_SIZES, browserTest, DESKTOP, type Visit } from "./visit.ts";

async function type(visit: Visit, line: string): Promise<void> {
    const command = visit.page.getByLabel("Command", { exact: true });
    await command.fill(line);
    await command.press("Enter");
}

const register = (visit: Visit, name: string) => visit.page.getByLabel(name, { exact: true });

/** Does something that ends in a stop, and gives the line that reports it. */
async function stopAfter(visit: Visit, cause: () => Promise<unknown>): Promise<string> {
    const stops = visit.page.locator("#transcript div", { hasText: /^stopped: / });
    const before = await stops.count();
    await cause();
    return (await stops.nth(before).textContent()) ?? "";
}

for (const [size, device] of BOTH_SIZES) {
    browserTest(
        `a click sets a breakpoint, which is hit, and a step is undone, on a ${size}`,
        device,
        async (visit) => {
            await visit.open();
            await visit.tab("Debugger");
            await stopAfter(visit, () => type(visit, "goto 500"));
            await visit.page.getByLabel("Show the code at").fill("vblank_handler");
            await visit.page.keyboard.press("Enter");
            const row = visit.page.locator("#code .label:text-is('vblank_handler:') ~ button").first();
            await (device.hasTouch ? row.tap() : row.click());
            await visit.sees("#breakpoints", "vblank_handler");
            assert.equal(await row.getAttribute("aria-pressed"), "true");

            const stops = [];
            for (const name of ["Run", "Step", "Back"])
                stops.push(await stopAfter(visit, () => visit.button(name).click()));
            const script = writeScratch("steps", "goto 500\nbreak vblank_handler\ncontinue\nstep\nback\n");
            assert.deepEqual(
                stops,
                waka("debug", "--script", script)
                    .match(/^stopped: .*/gm)
                    ?.slice(-3),
            );
            assert.equal(await register(visit, "pc").inputValue(), /pc=(\w+)/.exec(stops[0] ?? "")?.[1]);
            assert.equal(await row.getAttribute("aria-current"), "step");

            await visit.page.getByLabel("Timeline").fill("450");
            await visit.sees("#timeline-value", "frame 450 of 500");
            await visit.button("Delete breakpoint 1").click();
            await visit.page.locator("#breakpoints:empty").waitFor();
            await type(visit, "quit");
            await visit.score();
        },
    );
}

for (const [size, device] of BOTH_SIZES) {
    browserTest(`C is stepped by line, with its locals, on a ${size}`, device, async (visit) => {
        const file = (name: string) => scratch(`${size}/${name}`);
        waka("new", size);
        execFileSync("make", ["-C", file(""), `WAKA=${PROGRAM}`]);
        await visit.open();
        await visit.drop(pack(file("build/pacman"), `${size}.zip`));
        await visit.isTold("modified");
        await visit.tab("Debugger");
        await visit.pick("Files…", [file("src/main.c"), file("build/game.cdb")]);
        await visit.page.getByLabel("Source file").selectOption("main.c");
        await type(visit, "hold left");
        await stopAfter(visit, () => type(visit, "until steer"));
        await visit.page.getByLabel(/^Break at line \d+: p->turns\+\+/).click();
        await stopAfter(visit, () => visit.button("Run").click());
        await visit.sees("#source [aria-current]", "p->turns++");
        await visit.sees("#locals li", "<fish>");
        await visit.sees("#locals li", /^dir\s*2$/);
        await stopAfter(visit, () => visit.button("Step").click());
        await visit.sees("#source [aria-current]", "beep(");
        await stopAfter(visit, () => visit.button("Back").click());
        await visit.sees("#source [aria-current]", "p->turns++");
    });
}

browserTest(
    "the prompt completes, remembers, edits, reads symbols and writes downloads",
    DESKTOP,
    async (visit) => {
        const { keyboard } = visit.page;
        await visit.open();
        await visit.button("Start a game").waitFor();
        await keyboard.press("Backquote");
        const command = visit.page.getByLabel("Command", { exact: true });
        await keyboard.type("backt");
        await command.press("Tab");
        assert.equal(await command.inputValue(), "backtrace ");
        await type(visit, "print 6 * 7");
        await visit.sees("#transcript .answer", "42");
        await command.press("ArrowUp");
        assert.equal(await command.inputValue(), "print 6 * 7");
        await type(visit, "<i>nonsense</i>");
        await visit.sees("#transcript .error", "<i>nonsense</i>");

        await visit.pick("Files…", writeScratch("my names.sym", "spare_byte EQU 04F10H\n"));
        await type(visit, "set [spare_byte] = $a7");
        await visit.page.getByLabel("Show the memory at").fill("spare_byte");
        await keyboard.press("Enter");
        await visit.sees("#memory .marked", "a7");
        await register(visit, "de").fill("beef");
        await keyboard.press("Enter");
        await visit.sees("#transcript .command", "set de");

        const state = await visit.download(() => type(visit, "save here.state"));
        const answer = waka(
            "debug",
            "--load-state",
            state,
            "--script",
            writeScratch("look", "print de\nprint [$4f10]\n"),
        );
        assert.match(answer, /beef[^]*a7/);

        await visit.button("Run").click();
        await visit.sees("#debugger-status", "Running");
        await command.press("Escape");
        await visit.sees("#debugger-status", "Paused");
    },
);

for (const [size, device] of BOTH_SIZES) {
    browserTest(`a hack is found, made and shipped, on a ${size}`, device, async (visit) => {
        await visit.open();
        await visit.tab("Debugger");
        await stopAfter(visit, () => type(visit, "goto 500"));
        await type(visit, "set [0x4f10] = 0xa7");
        await visit.button("RAM search").click();
        await visit.button("Start").click();
        await visit.sees("#search-count", "3072 left");
        await visit.page.getByLabel("Keep the bytes that equal").fill("0xa7");
        await visit.page.keyboard.press("Enter");
        await visit.page.locator("#candidates button", { hasText: "4f10" }).click();
        await visit.sees("#candidates [aria-pressed=true]", "4f10");
        await type(visit, "display [0x4f10]");
        await visit.sees("#watches", "0xa7");

        await type(visit, "label 3f00 mine");
        await type(visit, "asm mine jp aim_pinky");
        await visit.sees("#transcript .answer", "c3 26 2a");
        const patch = await visit.download(() => type(visit, "export fix bps"));
        assert.match(waka("disasm", "--patch", patch, "--from", "0x3f00", "--to", "0x3f00"), /jp aim_pinky/);

        await visit.button("Art").click();
        await visit.button("Pen 2").click();
        await visit.page.locator("#art-editor").click({ position: { x: 2, y: 2 } });
        await visit.sees("#transcript .command", "paint tile 0 0,0 2");
        await type(visit, "art tile 0");
        await visit.sees("#transcript .answer", /^2[.123]{7}$/);

        await visit.reload();
        await visit.tab("Debugger");
        await type(visit, "print mine");
        await visit.sees("#transcript .answer", "0x3f00");
        await visit.sees("#watches", "[0x4f10]");
        await visit.drop(patch);
        await visit.isTold("6j modified");
    });
}

browserTest("MAME's cheats are listed, turned on and recorded", DESKTOP, async (visit) => {
    await visit.open();
    await visit.drop(writeScratch("bad.xml", "<html/>"));
    await visit.isWarned("not MAME's cheats");
    await visit.drop(writeScratch("game.xml", readFileSync("tests/fuzz/corpus/cheats/mame.xml")));
    await visit.sees("#cheats", "Sometimes is not supported: it has a condition");
    await visit.page.locator("#cheats label", { hasText: "Fruit" }).locator("select").selectOption("Fig");
    await visit.refreshes(10);
    assert.match(readFileSync(await visit.shared("a recording"), "utf8"), / cheat 4c12=11 4c13=00 4c14=0a\n/);
});
