/** Drives the site in Chromium as a user would. It waits for conditions, and never for a time. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { launchChromium } from "../../tools/site/chromium.ts";
import { serve, type Server } from "../../tools/site/server.ts";
import { scratch } from "./desktop.ts";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const PHONE: BrowserContextOptions = {
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
};
export const BOTH_SIZES = Object.entries({ desktop: DESKTOP, phone: PHONE });

const PATIENCE_MS = Number(process.env.WAKA_PATIENCE_MS ?? 90_000);

const browser = await launchChromium();
after(() => browser.close());

export class Visit {
    constructor(
        readonly page: Page,
        readonly server: Server,
    ) {}

    async open(address = this.server.address): Promise<void> {
        await this.page.goto(address);
        await this.started();
    }

    async reload(): Promise<void> {
        await this.page.reload();
        await this.started();
    }

    async started(): Promise<void> {
        await this.page.locator("body:not(.loading)").waitFor();
    }

    button(name: string | RegExp): Locator {
        return this.page.getByRole("button", { name, exact: true });
    }

    async tab(name: string): Promise<void> {
        await this.page.getByRole("tab", { name }).click();
    }

    /** Opens one of the Play panel's cards. */
    async card(id: string): Promise<void> {
        if ((await this.page.locator(`#${id}[open]`).count()) === 0)
            await this.page.locator(`#${id} summary`).click();
    }

    /** Waits until the element has that text, and gives all of its text. */
    async sees(selector: string, hasText: string | RegExp): Promise<string> {
        return (await this.page.locator(selector, { hasText }).first().textContent()) ?? "";
    }

    /** Waits until there has been such a notice since the page was loaded. */
    async isTold(text: string): Promise<void> {
        await this.sees("#past-notices p", text);
    }

    async isWarned(text: string | RegExp): Promise<void> {
        await this.sees("#past-notices .problem", text);
    }

    /** Starts a game, and waits for its first points. */
    async score(): Promise<void> {
        await this.button("Start a game").click();
        await this.sees("#high-score", /[1-9]/);
    }

    /** Gives the frame at which it stands. */
    async pause(): Promise<number> {
        await this.button("Pause").click();
        return this.pausedFrame();
    }

    /** The same, once the game has passed that frame. How far it has come by itself depends on the host. */
    async pauseAfter(frame: number): Promise<number> {
        for (;;) {
            const reached = await this.pause();
            if (reached > frame) return reached;
            await this.button("Play on").click();
            await this.page.locator("#status").waitFor({ state: "hidden" });
            await this.refreshes(20);
        }
    }

    async pausedFrame(): Promise<number> {
        return Number(/\d+/.exec(await this.sees("#status", "Paused at frame")));
    }

    /** Waits until the display has refreshed that often. */
    async refreshes(count: number): Promise<void> {
        await this.page.evaluate(async (left) => {
            for (; left > 0; left--) await new Promise(requestAnimationFrame);
        }, count);
    }

    /** Saves the download that `cause` brings, under its own name in the scratch folder, and gives its path. */
    async download(cause: () => Promise<unknown>): Promise<string> {
        const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
        const path = scratch(download.suggestedFilename());
        await download.saveAs(path);
        return path;
    }

    async shared(what: "a recording" | "a state" | "a screenshot" | "a GIF"): Promise<string> {
        await this.card("share");
        return this.download(() => this.button(`Download ${what}`).click());
    }

    /** All that has been pressed so far, in order. */
    async presses(): Promise<string[]> {
        const lines = readFileSync(await this.shared("a recording"), "utf8").split("\n");
        return lines.flatMap((line) => /^\d+ (?!poke|-)(.*)/.exec(line)?.[1] ?? []);
    }

    async pick(button: string, paths: string | string[]): Promise<void> {
        const [chooser] = await Promise.all([
            this.page.waitForEvent("filechooser"),
            this.button(button).click(),
        ]);
        await chooser.setFiles(paths);
    }

    /** Drags real files or folders onto the page. */
    async drop(...files: string[]): Promise<void> {
        const devTools = await this.page.context().newCDPSession(this.page);
        for (const type of ["dragEnter", "dragOver", "drop"] as const)
            await devTools.send("Input.dispatchDragEvent", {
                type,
                x: 100,
                y: 200,
                data: { items: [], files, dragOperationsMask: 1 },
            });
    }

    /** A finger goes from the middle of an element by so many pixels, and lifts once `held` is done. */
    async drag(selector: string, right: number, down: number, held?: () => Promise<unknown>): Promise<void> {
        const target = this.page.locator(selector);
        await target.scrollIntoViewIfNeeded();
        const box = await target.boundingBox();
        assert(box);
        const devTools = await this.page.context().newCDPSession(this.page);
        const at = (share: number) => [
            { x: box.x + box.width / 2 + right * share, y: box.y + box.height / 2 + down * share },
        ];
        await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
        for (const share of [0.5, 1])
            await devTools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
        await held?.();
        await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
}

/** Runs in the page. On a busy machine a notice could come and go between two looks. */
function keepNotices(): void {
    const past = Object.assign(document.createElement("div"), { id: "past-notices", hidden: true });
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            if ((target as Element).id !== "notices") continue;
            for (const notice of addedNodes) past.append(notice.cloneNode(true));
            document.body.append(past);
        }
    }).observe(document, { childList: true, subtree: true });
}

/** A test with a fresh profile, on the site under a sub-path. An error in the console, or a request elsewhere, fails it. */
export function browserTest(
    name: string,
    device: BrowserContextOptions,
    body: (visit: Visit) => Promise<void>,
): void {
    test(name, async () => {
        const server = await serve(0, "/some/folder/");
        const context = await browser.newContext(device);
        context.setDefaultTimeout(PATIENCE_MS);
        await context.addInitScript(keepNotices);
        const faults: string[] = [];
        context.on("console", (message) => {
            if (message.type() === "error") faults.push(message.text());
        });
        context.on("weberror", (error) => faults.push(String(error.error())));
        context.on("request", (request) => {
            if (!request.url().startsWith(server.address) || request.method() !== "GET")
                faults.push(`A request for ${request.url()}`);
        });
        try {
            await body(new Visit(await context.newPage(), server));
        } finally {
            await context.close();
            server.close();
            assert.deepEqual(faults, []);
        }
    });
}
