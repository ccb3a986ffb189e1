/** Prints the site's size and speed. Speeds are in CPU time where that can be had. */
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser, CDPSession, Page } from "playwright-core";
import { launchChromium } from "./chromium.ts";
import { startCore } from "./node_core.ts";
import { SITE } from "./places.ts";
import { serve } from "./server.ts";

const LONG_GAME = "tests/builtin_game/two-levels.input";
const FRAMES = 6758,
    RUNS = 5,
    THROTTLE = 4,
    SECONDS = 15;

const median = (values: number[]) => values.sort((one, other) => one - other)[values.length >> 1] ?? NaN;
const report = (what: string, figure: string) => {
    console.log(`${what.padEnd(62)}${figure}`);
};

function measureSize(): void {
    const sizeOf = (name: string) => gzipSync(readFileSync(`${SITE}/${name}`)).length;
    const kilobytes = (bytes: number) => `${Math.round(bytes / 1000)} kB`;
    report(
        "The whole site, gzipped",
        kilobytes(readdirSync(SITE).reduce((sum, name) => sum + sizeOf(name), 0)),
    );
    report("Of that, waka.wasm", kilobytes(sizeOf("waka.wasm")));
}

async function measureNode(): Promise<void> {
    const core = await startCore();
    core.files.write("/game.input", readFileSync(LONG_GAME));
    for (const timing of ["board", "mame"] as const) {
        const rates = Array.from({ length: 3 * RUNS }, () => {
            const before = process.cpuUsage();
            core.call("run", { input: "/game.input", timing, frames: FRAMES, trace: false });
            const { user, system } = process.cpuUsage(before);
            return FRAMES / ((user + system) / 1e6);
        });
        report(`Node, no outputs, ${timing} timing`, `${Math.round(median(rates))} frames per CPU-second`);
    }
}

async function measureStart(browser: Browser, address: string): Promise<void> {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
        const page = await browser.newPage();
        await page.addInitScript(() => {
            new MutationObserver(() => {
                if (document.querySelector("#start:not([hidden])"))
                    document.documentElement.dataset.ready ??= String(performance.now());
            }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
        });
        await page.goto(address);
        times.push(Number(await page.locator("html[data-ready]").getAttribute("data-ready")));
        await page.close();
    }
    report("From a first request to the title screen", `${Math.round(median(times))} ms`);
}

/** The frame at which the game stands, and the page's time in seconds at which it was paused or let go. */
async function togglePause(page: Page): Promise<{ frame: number; time: number }> {
    return page.evaluate(async () => {
        const frameShown = () =>
            Number(/\d+/.exec(document.querySelector("#status")?.textContent ?? "")?.[0] ?? 0);
        const time = await new Promise<number>(requestAnimationFrame),
            before = frameShown();
        document.querySelector<HTMLElement>("[data-perform=pause]")?.click();
        for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
        return { frame: before || frameShown(), time: time / 1000 };
    });
}

/** Gives the CPU-seconds that the page's thread has worked. */
async function threadClock(devTools: CDPSession): Promise<() => Promise<number>> {
    await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
    return async () =>
        (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
            ?.value ?? NaN;
}

async function measurePlay(
    browser: Browser,
    address: string,
    device: string,
    width: number,
    height: number,
    density: number,
) {
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: density });
    await page.goto(address);
    await page.locator("#start").waitFor();
    await page.keyboard.press("o");
    await page.locator("#saved-files").setInputFiles(LONG_GAME);
    await page.waitForTimeout(9000); // until the maze is in play
    const devTools = await page.context().newCDPSession(page);
    const busy = await threadClock(devTools);
    const breaks = async () => Number(await page.locator("body").getAttribute("data-sound-breaks"));

    for (const rate of [1, THROTTLE]) {
        await devTools.send("Emulation.setCPUThrottlingRate", { rate });
        await togglePause(page);
        const start = await togglePause(page),
            busyBefore = await busy();
        await page.waitForTimeout(1000);
        const breaksBefore = await breaks();
        await page.waitForTimeout((SECONDS - 1) * 1000);
        const broken = (await breaks()) - breaksBefore,
            end = await togglePause(page),
            frames = end.frame - start.frame;
        const cost =
            rate === 1
                ? `, ${((((await busy()) - busyBefore) * 1000) / frames).toFixed(1)} ms of the page's thread each`
                : "";
        report(
            `Overlay on, ${device}${rate === 1 ? "" : `, CPU throttled ${rate} times`}`,
            `${(frames / (end.time - start.time)).toFixed(1)} frames a second${cost}; ${broken} breaks in the sound`,
        );
        await togglePause(page);
    }
    await page.close();
}

/** Under a fourfold throttle, a refresh at 60 Hz has 4.2 ms. */
async function measureLab(browser: Browser, address: string): Promise<void> {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.goto(address);
    await page.locator("#start").waitFor();
    const busy = await threadClock(await page.context().newCDPSession(page));
    const measure = async (what: string) => {
        const refreshes = 300,
            before = await busy();
        await page.evaluate(async (left) => {
            for (; left > 0; left--) await new Promise(requestAnimationFrame);
        }, refreshes);
        const cost = (((await busy()) - before) * 1000) / refreshes;
        report(
            `The lab at 1920x1080, ${what}`,
            `${cost.toFixed(1)} ms of the page's thread for each refresh`,
        );
    };
    await page.goto(`${address}#v=1&kind=sandbox&lines=phase+scatter;place+pacman+15,23+up;still+pacman`);
    await page.locator("#words summary").click();
    await page.locator("#start").click();
    await measure("a game and its facts in words");
    await page.locator("#maps summary").click();
    await page.getByRole("button", { name: "Where it ends up in scatter" }).click();
    await measure("a map's animation");
    await page.getByRole("button", { name: "The safe spot" }).click();
    await page.locator("#caption-title", { hasText: "safe spot" }).waitFor();
    await measure("a lesson");
    await page.close();
}

measureSize();
await measureNode();
const server = await serve(0),
    browser = await launchChromium();
await measureStart(browser, server.address);
await measurePlay(browser, server.address, "a phone's 360x640 at 2x", 360, 640, 2);
await measurePlay(browser, server.address, "1920x1080", 1920, 1080, 1);
await measureLab(browser, server.address);
await browser.close();
server.close();
