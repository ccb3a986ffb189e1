/** The worklet's sound path against a simulated display and sound device, so that no clock is involved. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SoundPath } from "../../src/frontends/web/sound/sound_path.ts";
import { SITE } from "../../tools/site/places.ts";

const BOARD_RATE = 96_000,
    FRAME = 1584,
    TONE = 440,
    SECONDS = 20;

/** Plays a steady tone. Gives the breaks, and the largest step between two samples against the tone's own. */
function playTone(
    hertz: number,
    sampleRate: number,
    drift: number,
    stall: number,
): { breaks: number; step: number } {
    const path = new SoundPath(Uint8Array.from(readFileSync(`${SITE}/sound.wasm`)).buffer, sampleRate);
    const block = new Float32Array(512);
    let made = 0,
        pulled = 0,
        last = 0,
        largestStep = 0,
        loudest = 0;
    for (let refresh = 0; refresh < SECONDS * hertz; refresh++) {
        const time = refresh / hertz;
        for (; pulled < time * sampleRate * drift; pulled += block.length) {
            path.pull(block);
            for (const sample of block) {
                largestStep = Math.max(largestStep, Math.abs(sample - last));
                loudest = Math.max(loudest, (last = sample));
            }
        }
        if (time > SECONDS / 2 && time < SECONDS / 2 + stall) continue;
        const samples = new Int16Array(Math.floor((time * BOARD_RATE - made) / FRAME) * FRAME).map(
            () => 4000 * Math.sin((2 * Math.PI * TONE * made++) / BOARD_RATE),
        );
        path.push({ samples, gain: 1, spliced: false });
    }
    return { breaks: path.breaks(), step: largestStep / ((loudest * 2 * Math.PI * TONE) / sampleRate) };
}

test("the sound never breaks on any display, with a device whose clock is off, over a missed refresh or two", () => {
    for (const [hertz, sampleRate, drift] of [
        [30, 48_000, 1],
        [60, 44_100, 1.002],
        [60, 48_000, 0.998],
        [144, 48_000, 1],
    ] as const) {
        const { breaks, step } = playTone(hertz, sampleRate, drift, hertz === 30 ? 0 : 0.035);
        assert.equal(breaks, 0, `${hertz} Hz`);
        assert(step < 1.2, `a step of ${step} times the tone's at ${hertz} Hz`);
    }
});

test("a long stall is one gap, with no click", () => {
    const { breaks, step } = playTone(60, 48_000, 1, 0.095);
    assert.equal(breaks, 1);
    assert(step < 1.5, `a step of ${step} times the tone's`);
});
