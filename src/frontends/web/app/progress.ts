import type { JobControl } from "../bridge/jobs.ts";
import type { App } from "./app.ts";
import { element, make } from "./dom.ts";

function addBar(label: string, cancel: () => void): { bar: HTMLProgressElement; row: HTMLElement } {
    const bar = make("progress", { ariaLabel: label });
    const row = make(
        "div",
        { className: "job" },
        make("span", {}, label),
        bar,
        make("button", { onclick: cancel }, "Cancel"),
    );
    element("div", "jobs").append(row);
    return { bar, row };
}

/** Shows a bar with a Cancel button for as long as `work` takes. */
export async function withProgress<Result>(
    label: string,
    work: (control: JobControl) => Promise<Result>,
): Promise<Result> {
    const cancelling = new AbortController();
    const { bar, row } = addBar(label, () => {
        cancelling.abort();
    });
    try {
        return await work({
            signal: cancelling.signal,
            report: (share) => {
                bar.value = share;
            },
        });
    } finally {
        row.remove();
    }
}

/** The same for the game itself, while it replays its way to a frame. */
export function showCatchingUp(app: App): void {
    let shown: ReturnType<typeof addBar> | undefined;
    app.watch(
        (status) => status.progress,
        (share) => {
            if (share === null) {
                shown?.row.remove();
                shown = undefined;
            } else {
                shown ??= addBar("Finding your place", () => app.core.call("cancel"));
                shown.bar.value = share;
            }
        },
    );
}
