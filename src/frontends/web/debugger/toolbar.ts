import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";
import type { Pane } from "./pane.ts";

export function toolbarPane({ core }: App): Pane {
    const run = element("button", "run"),
        fast = element("input", "fast");
    let isBusy = false;
    run.addEventListener("click", () =>
        isBusy ? core.call("interrupt") : core.call("command", { line: "continue" }),
    );
    fast.addEventListener("change", () => core.call("setFast", { on: fast.checked }));
    for (const button of document.querySelectorAll<HTMLElement>("[data-command]"))
        button.addEventListener("click", () => {
            const byLine = element("div", "source-tool").hidden ? undefined : button.dataset.byLine;
            core.call("command", { line: byLine ?? button.dataset.command ?? "" });
        });

    return ({ busy, playing, reason, delay, frame }) => {
        isBusy = busy;
        core.call("setFast", { on: fast.checked }); // a new game has a new debugger
        run.textContent = busy ? "Pause" : "Run";
        const paused = ["Paused", reason].filter(Boolean).join(": ") + (delay ? `. ${delay}` : "");
        const text = playing ? "Running" : busy ? `Working: frame ${frame}` : paused;
        const line = element("p", "debugger-status");
        if (line.textContent !== text) line.textContent = text;
    };
}

export function timelinePane({ core }: App): Pane {
    const slider = element("input", "timeline");
    slider.addEventListener("input", () => core.call("seek", { frame: slider.valueAsNumber }));
    return ({ frame, cycle, firstFrame, lastFrame }) => {
        const last = Math.max(lastFrame, frame);
        Object.assign(slider, {
            min: firstFrame,
            max: last,
            valueAsNumber: frame,
            ariaValueText: `frame ${frame}`,
        });
        element("span", "timeline-value").textContent = `frame ${frame} of ${last} · cycle ${cycle}`;
    };
}
