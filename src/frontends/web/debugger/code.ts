import type { App } from "../app/app.ts";
import { element, hex, make, refill } from "../app/dom.ts";
import type { CodeRow } from "../bridge/calls.ts";
import { onAddress, onArrows, onResize, onScroll, rowsIn, type Pane } from "./pane.ts";

/** The disassembly. Each instruction is a button that sets or removes a breakpoint. */
export function codePane(app: App): Pane {
    const { core } = app;
    const view = element("div", "code");
    let pc = 0;

    const rowOf = (row: CodeRow) => {
        if (row.kind !== "instruction") return make("div", { className: row.kind }, row.text);
        const address = hex(row.address, 4);
        return make(
            "button",
            {
                name: address,
                tabIndex: -1,
                title: "Set or remove a breakpoint. A right click starts the command that changes it",
                ariaLabel: `Break at ${address}: ${row.text}`,
                ariaPressed: String(row.breaks),
                ariaCurrent: row.address === pc ? "step" : null,
            },
            make("span", { className: "address" }, address),
            make("span", { className: "bytes" }, row.bytes),
            row.text,
        );
    };
    const buttons = () => [...view.querySelectorAll("button")];
    const show = (scroll = 0) => {
        if (element("div", "code-tool").hidden) return;
        refill(view, core.call("code", { count: rowsIn(view), scroll }).map(rowOf));
        // One stop for the Tab key, and the arrows within it.
        const stop =
            view.querySelector<HTMLElement>(":focus") ?? view.querySelector("[aria-current]") ?? buttons()[0];
        if (stop) stop.tabIndex = 0;
    };
    const goTo = (address: number) => {
        core.call("showCode", { address });
        show();
    };

    // On the press, since during a run the row may have been redrawn by the time of the release.
    const toggle = ({ target }: Event) => {
        const button = (target as Element).closest("button");
        if (button) core.call("toggleBreakpoint", { address: parseInt(button.name, 16) });
    };
    let pressed = false;
    view.addEventListener("pointerdown", (event) => {
        pressed = event.pointerType === "mouse" && event.button === 0;
        if (pressed) toggle(event);
    });
    view.addEventListener("click", (event) => {
        if (event.detail === 0 || !pressed) toggle(event);
    });
    view.addEventListener("contextmenu", (event) => {
        const button = (event.target as Element).closest("button");
        if (!button) return;
        event.preventDefault();
        const command = element("input", "command");
        command.value = `asm $${button.name} ${button.lastChild?.textContent ?? ""}`;
        command.focus();
    });
    onArrows(view, show);
    onScroll("code", view, () => Math.ceil(rowsIn(view) / 2), show);
    onAddress(app, "code", goTo);
    onResize(app, view, show);
    element("button", "code-pc").addEventListener("click", () => {
        goTo(pc);
    });
    element("ul", "backtrace").addEventListener("click", ({ target }) => {
        const button = (target as Element).closest("button");
        if (button) goTo(Number(button.value));
    });

    return (status) => {
        pc = status.pc;
        show();
    };
}
