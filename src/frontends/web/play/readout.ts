import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";

/** The strip below the picture: the stick, the level's time, the pattern's verdict and a recording's bar. */
export function showReadout(app: App): void {
    const stick = element("span", "stick-shown"),
        bar = element("input", "position");

    app.watch(
        ({ readout }) => readout.stick,
        (held) => {
            stick.hidden = held === null;
            stick.dataset.held = held ?? "";
            stick.ariaLabel = `The stick: ${held === "-" ? "at rest" : (held ?? "")}`;
        },
    );
    for (const part of ["times", "pattern"] as const)
        app.watch(
            ({ readout }) => readout[part],
            (text) => {
                element("p", `${part}-line`).textContent = text;
            },
        );

    bar.addEventListener("input", () => app.core.call("seekRecording", { share: bar.valueAsNumber / 100 }));
    app.watch(
        ({ readout }) => readout.share,
        (share) => {
            element("div", "playback").hidden = share === null;
            bar.valueAsNumber = (share ?? 0) * 100;
        },
    );
    app.watch(
        ({ readout }) => readout.position,
        (text) => {
            bar.ariaValueText = element("span", "position-text").textContent = text;
        },
    );
}
