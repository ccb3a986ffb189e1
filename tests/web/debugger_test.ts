import assert from "node:assert/strict";
import { waka, writeScratch } from "./desktop.ts";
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

browserTest(
    "the prompt completes, remembers, edits, reads symbols and writes downloads",
    DESKTOP,
    async (visit) => {
        const { keyboard } = visit.page;
        await visit.open();
        await visit.button("Start a game").waitFor();
        await keyboard.press("Backquote");
        const command = visit.page.getByLabel("Command", { exact: true });
        await command.fill("backt");
        await command.press("Tab");
        assert.equal(await command.inputValue(), "backtrace ");
        await type(visit, "print 6 * 7");
        await visit.sees("#transcript .answer", "42");
        await command.press("ArrowUp");
        assert.equal(await command.inputValue(), "print 6 * 7");
        await type(visit, "<i>nonsense</i>");
        await visit.sees("#transcript .error", "<i>nonsense</i>");

        await visit.pick("Symbols…", writeScratch("my names.sym", "spare_byte EQU 04F10H\n"));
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
