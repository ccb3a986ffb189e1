import type { App } from "../app/app.ts";
import { element, hex, make, refill } from "../app/dom.ts";
import type { Pane } from "./pane.ts";

/** Redraws only on a change, so that its buttons can be clicked during a run. */
export function listPane<Item>(
    id: string,
    read: () => Item[],
    itemOf: (item: Item, index: number) => HTMLElement,
): Pane {
    let shown = "";
    return () => {
        const items = read();
        if (JSON.stringify(items) === shown) return;
        shown = JSON.stringify(items);
        refill(element("ul", id), items.map(itemOf));
    };
}

/** The disassembly listens for the clicks. */
export function backtracePane({ core }: App): Pane {
    return listPane(
        "backtrace",
        () => core.call("backtrace"),
        ({ address, name, interrupted }, depth) =>
            make(
                "li",
                {},
                make(
                    "button",
                    { name: String(depth), value: String(address) },
                    make("span", { className: "address" }, hex(address, 4)),
                    name,
                    interrupted ? make("small", {}, " interrupted") : "",
                ),
            ),
    );
}

export function breakpointsPane({ core }: App): Pane {
    return listPane(
        "breakpoints",
        () => core.call("breakpoints"),
        ({ number, text, enabled, hits }) => {
            const command = (verb: string) => () => core.call("command", { line: `${verb} ${number}` });
            return make(
                "li",
                {},
                make(
                    "button",
                    {
                        name: `toggle ${number}`,
                        className: "breakpoint",
                        title: "Turn it on or off",
                        ariaPressed: String(enabled),
                        onclick: command(enabled ? "disable" : "enable"),
                    },
                    text,
                    make("small", {}, ` ${hits} hit${hits === 1 ? "" : "s"}`),
                ),
                make(
                    "button",
                    {
                        name: `delete ${number}`,
                        className: "delete",
                        ariaLabel: `Delete breakpoint ${number}`,
                        onclick: command("delete"),
                    },
                    "×",
                ),
            );
        },
    );
}

export function watchesPane({ core }: App): Pane {
    return listPane(
        "watches",
        () => core.call("watches"),
        ({ text, value }, index) => {
            const onclick = () => core.call("command", { line: `undisplay ${index + 1}` });
            return make(
                "li",
                {},
                make("span", { className: "watch" }, make("span", { className: "address" }, text), value),
                make(
                    "button",
                    { name: text, className: "delete", ariaLabel: `Remove the watch ${text}`, onclick },
                    "×",
                ),
            );
        },
    );
}
