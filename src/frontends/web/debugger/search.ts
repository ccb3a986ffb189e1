import type { App } from "../app/app.ts";
import { element, hex, make } from "../app/dom.ts";
import { listPane } from "./lists.ts";
import type { Pane } from "./pane.ts";

const MOST_ROWS = 100;

/** The bytes that a RAM search has left, with their values as they change. A click freezes one. */
export function searchPane({ core }: App): Pane {
    const value = element("input", "search-value");
    element("form", "search-form").addEventListener("submit", (event) => {
        event.preventDefault();
        const typed = value.value.trim();
        if (typed) core.call("command", { line: `search ${/^[=!<>]/.test(typed) ? "" : "== "}${typed}` });
    });

    const read = () => {
        const { count, rows } = core.call("candidates", { most: MOST_ROWS });
        const shown = count !== null && count > rows.length ? `, the first ${rows.length} shown` : "";
        element("p", "search-count").textContent =
            count === null
                ? "Start, play until the thing has changed, and say how."
                : `${count} left${shown}`;
        return rows;
    };
    return listPane("candidates", read, ({ address, name, now, before, frozen }) => {
        const target = `[$${hex(address, 4)}]`;
        const line = frozen ? `thaw ${target}` : `freeze ${target} = $${hex(now, 2)}`;
        return make(
            "li",
            {},
            make(
                "button",
                {
                    name: target,
                    title: "Freeze or thaw it",
                    ariaPressed: String(frozen),
                    onclick: () => core.call("command", { line }),
                },
                make("span", { className: now === before ? "" : "changed" }, hex(now, 2)),
                make("span", { className: "address" }, ` was ${hex(before, 2)}`),
                name,
            ),
        );
    });
}
