import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";
import type { Tabs } from "../app/tabs.ts";
import { startOrGoOn, toggleFullScreen } from "./buttons.ts";

const RENAMED: Record<string, string> = {
    Equal: "equals",
    BracketLeft: "left-bracket",
    BracketRight: "right-bracket",
};

/** As the settings spell a key: `ArrowUp` is `up`, and `PageDown` is `page-down`. */
function nameOf({ code }: KeyboardEvent): string {
    return (
        RENAMED[code] ??
        code
            .replace(/^(Key|Digit|Arrow)/, "")
            .replace(/(?<=[a-z])(?=[A-Z])/g, "-")
            .toLowerCase()
    );
}

/** Whether the element that has the focus needs that key itself. */
function isTaken({ target, code }: KeyboardEvent): boolean {
    if (!(target instanceof HTMLElement)) return false;
    if (code === "Backquote" && target.matches("#command:placeholder-shown")) return false;
    if (target.matches("input:is([type=text], :not([type])), select")) return true;
    if (["Enter", "NumpadEnter", "Space"].includes(code)) return target.matches("a, button, input, summary");
    return (
        /^(Arrow|Page)/.test(code) &&
        target.closest("[role=tab], input[type=range], pre, [data-scrolls]") !== null
    );
}

/** A button keeps the focus after a click, and Space, which pauses, would then press it again. */
function followClicks(): (event: KeyboardEvent) => boolean {
    let clicked: Element | null = null;
    addEventListener("click", ({ target, detail }) => {
        clicked = detail > 0 && target instanceof Element ? target.closest("button, summary") : null;
    });
    addEventListener("focusout", ({ target }) => {
        if (target === clicked) clicked = null;
    });
    return ({ target, code }) => target === clicked && ["Enter", "NumpadEnter", "Space"].includes(code);
}

export function listenToKeyboard(app: App, tabs: Tabs): void {
    const isOnClickedButton = followClicks();
    addEventListener("keydown", (event) => {
        const isGames = tabs.current !== "debugger" && isOnClickedButton(event);
        if (isGames) element("canvas", "screen").focus({ preventScroll: true });
        const name = nameOf(event);
        const isBrowsers = event.ctrlKey || event.metaKey || (event.altKey && name !== "enter");
        if (event.defaultPrevented || isBrowsers || (isTaken(event) && !event.altKey && !isGames)) return;
        const control = (event.altKey ? "alt+" : "") + (event.shiftKey ? "shift+" : "") + name;
        const action = app.core.call("press", { control, down: true, repeat: event.repeat });
        if (action !== null) event.preventDefault();
        if (event.repeat) return;
        if (action === "full_screen") app.attempt(toggleFullScreen);
        if (action === "debugger") {
            tabs.choose(tabs.current === "debugger" ? "play" : "debugger");
            if (tabs.current === "debugger") element("input", "command").focus();
        }
        if (control === "enter" && !app.status.debugging) startOrGoOn(app);
    });
    addEventListener("keyup", (event) => app.core.call("press", { control: nameOf(event), down: false }));
    addEventListener("blur", () => app.core.call("releaseAll"));

    // A slider or a list that the mouse has used would otherwise keep the arrows from the game.
    let byPointer = false;
    addEventListener(
        "pointerdown",
        () => {
            byPointer = true;
        },
        { capture: true },
    );
    addEventListener(
        "keydown",
        () => {
            byPointer = false;
        },
        { capture: true },
    );
    addEventListener("change", ({ target }) => {
        if (byPointer && target instanceof HTMLElement && target.matches("select, input[type=range]"))
            target.blur();
    });
}
