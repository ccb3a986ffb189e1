import type { Action, Status } from "../bridge/calls.ts";
import type { Core } from "../bridge/core.ts";

/** What the parts of the page share: the C++, and what it said at the last refresh of the display. */
export class App {
    status: Status;
    private readonly listeners: ((status: Status) => void)[] = [];

    constructor(readonly core: Core) {
        this.status = core.call("refresh", { now: performance.now() / 1000 });
    }

    /** `stopped` is for a fault in the C++ itself, after which nothing more is asked of it. */
    run(stopped: (error: unknown) => void): void {
        const refresh = (time: number) => {
            try {
                this.status = this.core.call("refresh", { now: time / 1000 });
            } catch (error) {
                stopped(error);
                return;
            }
            requestAnimationFrame(refresh);
            for (const listener of this.listeners) listener(this.status);
        };
        requestAnimationFrame(refresh);
    }

    onRefresh(listener: (status: Status) => void): void {
        this.listeners.push(listener);
    }

    /** Calls `show` now, and again whenever what `pick` gives has changed. */
    watch<Value extends string | number | boolean | null>(
        pick: (status: Status) => Value,
        show: (value: Value) => void,
    ): void {
        let shown = pick(this.status);
        show(shown);
        this.onRefresh((status) => {
            const value = pick(status);
            if (value !== shown) show((shown = value));
        });
    }

    perform(action: Action): void {
        this.core.call("perform", { action });
    }

    say(text: string): void {
        this.core.call("notify", { text, isProblem: false });
    }

    complain(text: string): void {
        this.core.call("notify", { text, isProblem: true });
    }

    /** Whatever goes wrong in `work` becomes a notice, and the game goes on. */
    attempt(work: () => unknown): void {
        (async () => {
            await work();
        })().catch((error: unknown) => {
            if (error instanceof DOMException && error.name === "AbortError") return;
            this.complain(error instanceof Error ? error.message : "That did not work.");
        });
    }

    onClick(button: HTMLElement, work: () => unknown): void {
        button.addEventListener("click", () => {
            this.attempt(work);
        });
    }
}
