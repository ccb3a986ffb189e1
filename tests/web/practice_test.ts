import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scratch, waka, writeScratch } from "./desktop.ts";
import { browserTest, DESKTOP } from "./visit.ts";

browserTest(
    "practice starts on a level, sets no high score, and replays on the desktop",
    DESKTOP,
    async (visit) => {
        const { page } = visit;
        await visit.open();
        await visit.card("practice");
        await page.getByLabel("Start on").selectOption("21: Pac-Man's 9th key");
        await visit.button("Practise").click();
        await visit.sees("#status", "Practice");
        await visit.sees("#times-line", /Level 21: .*, [1-9]\d* points/);
        await visit.pause();
        assert.equal(await page.locator("#high-score").textContent(), "0");

        const recording = await visit.shared("a recording");
        assert.match(readFileSync(recording, "utf8"), /^0 level 21$/m);
        waka("run", "--input", recording, "--save-state", "native.state");
        assert.deepEqual(readFileSync(await visit.shared("a state")), readFileSync(scratch("native.state")));

        await visit.card("recordings");
        await visit.button("Keep this run").click();
        await visit.button("End practice").click();
        await visit.isTold("Practice is over");
        await visit.reload();
        await visit.card("recordings");
        await visit.sees("#recording-list", "from level 21");
    },
);

browserTest("a recording seeks by its bar, and can be played against", DESKTOP, async (visit) => {
    const moves = "400 coin1\n405 -\n450 start1\n455 -\n690 right\n";
    await visit.open();
    await visit.drop(writeScratch("right.input", `#: frames 2000\n#: set builtin\n${moves}#: end\n`));
    await visit.sees("#position-text", "/ 0:33");
    await visit.pause();
    for (const [percent, frame] of [
        ["75", 1499],
        ["25", 499],
    ] as const) {
        await visit.page.getByLabel("Place in the recording").fill(percent);
        await visit.sees("#status", `frame ${frame}`);
    }

    await visit.card("practice");
    await visit.button("Play against this run").click();
    await visit.sees("#pattern-line", "Left the pattern at turn 1 (right): you missed it");
});

browserTest("scanlines and glow change the picture, and are kept", DESKTOP, async (visit) => {
    const { page } = visit;
    const picture = () => page.locator("#screen").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    await visit.open();
    await visit.score();
    await visit.pause();
    await visit.card("monitor");
    const looks = new Set([await picture()]);
    for (const id of ["scanlines", "glow"]) {
        await page.locator(`#${id}`).fill("50");
        await visit.sees(`#${id}-value`, "50%");
        looks.add(await picture());
    }
    assert.equal(looks.size, 3);
    await visit.reload();
    await visit.sees("#glow-value", "50%");
});
