import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";
import type { DebuggerStatus } from "../bridge/calls.ts";

/** Redraws a part of the debugger. It only looks: every change is a command, which the transcript shows. */
export type Pane = (status: DebuggerStatus) => void;

/** A form whose one field, `ID-address`, takes an address as the prompt does. A mistake goes to the transcript. */
export function onAddress(app: App, id: string, go: (address: number) => void): void {
    element("form", `${id}-form`).addEventListener("submit", (event) => {
        event.preventDefault();
        const address = app.core.call("addressOf", { text: element("input", `${id}-address`).value });
        if (address !== null) go(address);
    });
}

/** The wheel, the page keys and the buttons `ID-up` and `ID-down` of a view that has no end. */
export function onScroll(
    id: string,
    view: HTMLElement,
    pageRows: () => number,
    scroll: (rows: number) => void,
): void {
    const ROW_PIXELS = 24;
    let pixels = 0;
    view.addEventListener(
        "wheel",
        (event) => {
            event.preventDefault();
            pixels += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : ROW_PIXELS);
            const rows = Math.trunc(pixels / ROW_PIXELS);
            pixels -= rows * ROW_PIXELS;
            if (rows !== 0) scroll(rows);
        },
        { passive: false },
    );
    view.addEventListener("keydown", (event) => {
        if (event.key !== "PageUp" && event.key !== "PageDown") return;
        event.preventDefault();
        scroll(event.key === "PageUp" ? -pageRows() : pageRows());
    });
    element("button", `${id}-up`).addEventListener("click", () => {
        scroll(-pageRows());
    });
    element("button", `${id}-down`).addEventListener("click", () => {
        scroll(pageRows());
    });
}

/** The arrow keys go from button to button of a view, and scroll it at its ends. */
export function onArrows(view: HTMLElement, scroll: (rows: number) => void): void {
    view.addEventListener("keydown", (event) => {
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
        event.preventDefault();
        const step = event.key === "ArrowUp" ? -1 : 1;
        const next = () => {
            const buttons = [...view.querySelectorAll("button")];
            return buttons[buttons.findIndex((button) => button === document.activeElement) + step];
        };
        if (!next()) scroll(step);
        next()?.focus();
    });
}

/** How many of its rows fit in a view. */
export function rowsIn(view: HTMLElement): number {
    return Math.max(Math.floor(view.clientHeight / parseFloat(getComputedStyle(view).lineHeight)), 4);
}

/** Calls `show` when a view that is on show gets another size. */
export function onResize(app: App, view: HTMLElement, show: () => void): void {
    new ResizeObserver(() => {
        if (app.status.debugging && view.clientHeight > 0) show();
    }).observe(view);
}
