/** The buttons and sliders that stand for the cabinet's actions. */
import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";
import type { Action, Status } from "../bridge/calls.ts";

export async function toggleFullScreen(): Promise<void> {
    if (document.fullscreenElement) return document.exitFullscreen();
    // A lesson needs its text.
    const isLab = document.body.dataset.tab === "lab";
    return (isLab ? element("main", "main") : element("div", "stage")).requestFullscreen();
}

export function startOrGoOn(app: App): void {
    if (app.status.paused) app.perform("pause");
    if (app.status.betweenGames) app.core.call("startGame");
}

function holdWhilePressed(app: App, button: HTMLElement, action: Action): void {
    const hold = (down: boolean) => app.core.call("hold", { action, down });
    const isPress = ({ key }: KeyboardEvent) => key === "Enter" || key === " ";
    button.addEventListener("pointerdown", ({ pointerId }) => {
        button.setPointerCapture(pointerId);
        hold(true);
    });
    button.addEventListener("keydown", (event) => {
        if (!isPress(event)) return;
        event.preventDefault();
        if (!event.repeat) hold(true);
    });
    for (const type of ["pointerup", "pointercancel", "keyup", "blur"])
        button.addEventListener(type, () => hold(false));
    button.addEventListener("contextmenu", (event) => {
        event.preventDefault();
    }); // a long touch
    // A screen reader sends a click alone.
    button.addEventListener("click", ({ detail }) => {
        if (detail === 0) [true, false].forEach(hold);
    });
}

function slider(
    app: App,
    id: string,
    call: "setSpeed" | "setVolume" | "setScanlines" | "setGlow",
    pick: (status: Status) => number,
): void {
    const input = element("input", id);
    input.addEventListener("input", () => app.core.call(call, { percent: input.valueAsNumber }));
    app.watch(pick, (percent) => {
        input.valueAsNumber = percent;
        input.ariaValueText = element("span", `${id}-value`).textContent = `${percent}%`;
    });
}

function checkbox(
    app: App,
    id: string,
    call: "setLoudspeaker" | "setShowStick" | "setShowTimes",
    pick: (status: Status) => boolean,
): void {
    const input = element("input", id);
    input.addEventListener("change", () => app.core.call(call, { on: input.checked }));
    app.watch(pick, (on) => {
        input.checked = on;
    });
}

/** index.html says which action a button has: `data-hold`, `data-perform`, and `data-shows` for a toggle. */
export function setUpButtons(app: App): void {
    for (const button of document.querySelectorAll("button")) {
        const { hold, perform, shows } = button.dataset as {
            hold?: Action;
            perform?: Action;
            shows?: keyof Status;
        };
        if (hold) holdWhilePressed(app, button, hold);
        if (perform)
            app.onClick(button, () => {
                app.perform(perform);
            });
        if (shows)
            app.watch(
                (status) => status[shows] === true,
                (on) => {
                    button.ariaPressed = String(on);
                },
            );
    }
    app.watch(
        (status) => status.actionButtons,
        (count) => {
            element("div", "action-buttons")
                .querySelectorAll("button")
                .forEach((button, index) => {
                    button.hidden = index >= count;
                });
            element("p", "action-keys").hidden = count === 0;
        },
    );
    slider(app, "speed", "setSpeed", (status) => status.speed);
    slider(app, "volume", "setVolume", (status) => status.volume);
    slider(app, "scanlines", "setScanlines", (status) => status.scanlines);
    slider(app, "glow", "setGlow", (status) => status.glow);
    checkbox(app, "loudspeaker", "setLoudspeaker", (status) => status.loudspeaker);
    checkbox(app, "show-stick", "setShowStick", (status) => status.showStick);
    checkbox(app, "show-times", "setShowTimes", (status) => status.showTimes);

    const start = element("button", "start");
    app.onClick(start, () => {
        startOrGoOn(app);
        element("canvas", "screen").focus({ preventScroll: true });
    });
    app.watch(startLabel, (label) => {
        start.hidden = label === "";
        element("span", "start-label").textContent = label;
    });

    const fullScreen = element("button", "full-screen");
    fullScreen.hidden = !document.fullscreenEnabled;
    app.onClick(fullScreen, toggleFullScreen);
    app.onClick(element("button", "reset-high-score"), () => {
        if (confirm("Forget the high score of this game?")) app.core.call("resetHighScore");
    });
    app.watch(
        (status) => status.highScore,
        (score) => {
            element("strong", "high-score").textContent = score.toLocaleString();
        },
    );
    app.watch(
        (status) => (status.debugging ? "" : status.line),
        (line) => {
            element("p", "status").textContent = line;
        },
    );
    app.watch(
        (status) => status.canUndoLoad,
        (can) => {
            element("button", "undo-load").disabled = element("button", "game-before").hidden = !can;
        },
    );
    app.onClick(element("button", "go-on"), () => app.core.call("goOn"));
    app.watch(
        (status) => status.canGoOn && status.progress === null,
        (can) => {
            element("button", "go-on").hidden = !can;
        },
    );
}

function startLabel({ debugging, paused, progress, betweenGames, replaying, rewinding }: Status): string {
    if (debugging || rewinding || progress !== null) return "";
    if (betweenGames && !replaying) return "Start a game";
    return paused ? "Play on" : "";
}
