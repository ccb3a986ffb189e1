import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scratch, waka } from "./desktop.ts";
import { BOTH_SIZES, browserTest, DESKTOP, PHONE } from "./visit.ts";

browserTest(
    "a game that is played by keys replays on the desktop to the same state and picture",
    DESKTOP,
    async (visit) => {
        const { keyboard } = visit.page;
        await visit.open();
        await visit.button("Start a game").waitFor();
        await keyboard.press("Enter");
        await visit.sees("#high-score", /[1-9]/);
        for (const key of ["ArrowUp", "ArrowRight"]) {
            await keyboard.press(key);
            await visit.refreshes(10);
        }
        await keyboard.press("p");
        await visit.pausedFrame();

        assert.deepEqual(await visit.presses(), ["coin1", "start1", "up", "right"]);
        waka(
            "run",
            "--input",
            await visit.shared("a recording"),
            "--save-state",
            "native.state",
            "--screenshot",
            "native.png",
        );
        assert.deepEqual(readFileSync(await visit.shared("a state")), readFileSync(scratch("native.state")));

        // The canvas is a whole number of times the picture's size.
        const differing = await visit.page.evaluate(
            async (png) => {
                const screen = document.querySelector("canvas");
                const native = await createImageBitmap(new Blob([Uint8Array.from(png)]));
                const pixelsOf = (source: CanvasImageSource | null) => {
                    const context = new OffscreenCanvas(screen?.width ?? 0, screen?.height ?? 0).getContext(
                        "2d",
                    );
                    if (!context || !source) throw new Error("no canvas");
                    context.imageSmoothingEnabled = false;
                    context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
                    return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
                };
                const expected = pixelsOf(native);
                return pixelsOf(screen).filter((value, index) => value !== expected[index]).length;
            },
            [...readFileSync(scratch("native.png"))],
        );
        assert.equal(differing, 0);
    },
);

browserTest("a game is played by touch, with the buttons, swipes and the stick", PHONE, async (visit) => {
    await visit.open();
    await visit.button("Start a game").waitFor();
    await visit.button("Coin").tap();
    await visit.refreshes(40);
    await visit.button("Start").tap();
    await visit.sees("#high-score", /[1-9]/);
    await visit.drag("#screen", 5, -60, () => visit.refreshes(10));
    await visit.drag("#screen", 60, 5, () => visit.refreshes(10));
    await visit.drag("#stick", -3, 40, () => visit.refreshes(10));
    await visit.drag("#stick", -40, 0, () => visit.refreshes(10));
    assert.deepEqual(await visit.presses(), ["coin1", "start1", "up", "right", "down", "left"]);
});

browserTest("on a phone the game pauses when it is scrolled out of sight", PHONE, async (visit) => {
    await visit.open();
    await visit.score();
    await visit.button(/and more/).tap();
    assert((await visit.pausedFrame()) > 0);
});

browserTest(
    "full screen takes the picture and its controls, and the picture stays 3:4",
    DESKTOP,
    async (visit) => {
        await visit.open();
        await visit.button("Full screen").click();
        await visit.page.locator("#stage:fullscreen #transport").waitFor();
        await visit.refreshes(3);
        const { width = 0, height = 1 } = (await visit.page.locator("#screen").boundingBox()) ?? {};
        assert(height > 650 && Math.abs(width / height - 3 / 4) < 0.002, `${width} by ${height}`);
    },
);

browserTest("pads play, by their buttons and their sticks", DESKTOP, async (visit) => {
    await visit.open();
    const hold = async (button: number, axes: number[]) => {
        await visit.page.evaluate(
            ([down, leaning]) => {
                const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
                const gamepad = {
                    id: "A pad",
                    mapping: "standard",
                    buttons,
                    axes: leaning,
                } as unknown as Gamepad;
                navigator.getGamepads = () => [null, gamepad];
                dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
            },
            [button, axes] as const,
        );
        await visit.refreshes(10);
    };
    await hold(8, [0, 0]);
    await hold(9, [0.1, 0]);
    await hold(12, [0, 0]);
    await hold(-1, [0.9, 0.3]);
    assert.deepEqual(await visit.presses(), ["coin1", "start1", "up", "right"]);
});

for (const [size, device] of BOTH_SIZES) {
    browserTest(
        `after a reload the game goes on where it was, with its high score, on a ${size}`,
        device,
        async (visit) => {
            await visit.open();
            await visit.score();
            const frame = await visit.pause();
            const state = readFileSync(await visit.shared("a state")),
                score = await visit.sees("#high-score", /./);
            await visit.reload();
            assert.equal(await visit.pausedFrame(), frame);
            assert.equal(await visit.sees("#high-score", /./), score);
            assert.deepEqual(readFileSync(await visit.shared("a state")), state);
            await visit.button("Play on").click();
            await visit.page.locator("#status").waitFor({ state: "hidden" });
        },
    );
}

browserTest(
    "a hidden tab pauses, and time goes back, on by a frame, and to a saved state",
    DESKTOP,
    async (visit) => {
        await visit.open();
        await visit.score();
        await visit.page.evaluate(() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
        });
        const frame = await visit.pausedFrame();
        await visit.card("states");
        await visit.button("Save slot 3").click();
        await visit.button("One frame").click();
        await visit.sees("#status", `frame ${frame + 1}`);

        await visit.page.keyboard.down("Backspace");
        await visit.sees("#status", "Rewinding");
        await visit.refreshes(10);
        await visit.page.keyboard.up("Backspace");
        assert((await visit.pausedFrame()) < frame);

        await visit.reload();
        await visit.pausedFrame();
        await visit.card("states");
        assert(await visit.button("Load slot 2").isDisabled());
        await visit.button("Load slot 3").click();
        await visit.sees("#status", `frame ${frame}`);
    },
);

browserTest(
    "slow motion is offered, and the DIP switches and the volume are kept",
    DESKTOP,
    async (visit) => {
        await visit.open();
        await visit.page.getByLabel("Speed").fill("25");
        await visit.sees("#status", "Slow motion 25%");
        await visit.page.getByLabel("Volume").fill("35");
        await visit.card("dips");
        await visit.page.getByLabel("Lives").selectOption("5");
        await visit.reload();
        await visit.sees("#volume-value", "35%");
        await visit.sees("#speed-value", "100%");
        // Bits 2 and 3 of the switches are both set for five lives.
        assert.match(readFileSync(await visit.shared("a recording"), "utf8"), /^#: dsw 0xcd$/m);
    },
);

browserTest("the game's sound comes out of an AudioWorklet, until it is muted", DESKTOP, async (visit) => {
    await visit.page.addInitScript(() => {
        window.AudioWorkletNode = class extends AudioWorkletNode {
            constructor(context: BaseAudioContext, name: string, options?: AudioWorkletNodeOptions) {
                super(context, name, options);
                const listener = new AnalyserNode(context),
                    samples = new Float32Array(listener.fftSize);
                this.connect(listener);
                setInterval(() => {
                    listener.getFloatTimeDomainData(samples);
                    document.body.dataset.heard = String(samples.some((sample) => Math.abs(sample) > 0.01));
                }, 20);
            }
        };
    });
    await visit.open();
    await visit.button("Start a game").click();
    await visit.page.locator("body[data-heard=true]").waitFor();
    await visit.button("Mute").click();
    await visit.page.locator("body[data-heard=false]").waitFor();
});

browserTest(
    "Space pauses after a click on a button, and a bad link leaves the game to go on",
    DESKTOP,
    async (visit) => {
        await visit.open();
        await visit.score();
        await visit.card("dips");
        await visit.button("Defaults").click();
        await visit.page.keyboard.press("Space");
        const frame = await visit.pausedFrame();

        await visit.page.goto("about:blank");
        await visit.open(`${visit.server.address}#v=1&kind=lesson&name=nope`);
        await visit.isWarned("does not have");
        assert.equal(await visit.pausedFrame(), frame);

        await visit.page.goto("about:blank");
        await visit.open(`${visit.server.address}#v=1&kind=sandbox&lines=remove+inky`);
        await visit.tab("Play");
        await visit.button("Go on with your last game").click();
        await visit.isTold("Here is your last game");
    },
);
