import type { App } from "../app/app.ts";
import { element, hex, make } from "../app/dom.ts";
import { onAddress, onResize, onScroll, rowsIn, type Pane } from "./pane.ts";

const FIRST_SHOWN = 0x4e00;
/** The width that 16 bytes to a row need, in ems. */
const EMS_FOR_16 = 32;

/** A click on a byte starts the command that changes it. */
export function memoryPane(app: App): Pane {
    const view = element("div", "memory");
    let first = FIRST_SHOWN,
        marked = -1;
    const perRow = () =>
        view.clientWidth >= EMS_FOR_16 * parseFloat(getComputedStyle(view).fontSize) ? 16 : 8;

    const show = () => {
        const width = perRow();
        first = (first - (first % width)) & 0xffff;
        const bytes = app.core.call("memory", { address: first, count: rowsIn(view) * width });
        const rows = [];
        for (let start = 0; start < bytes.length; start += width) {
            const cells = bytes.slice(start, start + width).map(({ value, changed, name }, column) => {
                const address = (first + start + column) & 0xffff;
                const cell = make("data", { title: name, value: hex(address, 4) }, hex(value, 2));
                cell.className =
                    address === marked ? "marked" : changed ? "changed" : value === 0 ? "zero" : "";
                return cell;
            });
            rows.push(
                make(
                    "div",
                    {},
                    make("span", { className: "address" }, hex((first + start) & 0xffff, 4)),
                    ...cells,
                ),
            );
        }
        view.replaceChildren(...rows);
    };
    const scroll = (rows: number) => {
        first = (first + rows * perRow()) & 0xffff;
        show();
    };

    view.addEventListener("click", ({ target }) => {
        if (!(target instanceof HTMLDataElement)) return;
        const command = element("input", "command");
        command.value = `set [$${target.value}] = `;
        command.focus();
    });
    view.addEventListener("keydown", (event) => {
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
        event.preventDefault();
        scroll(event.key === "ArrowUp" ? -1 : 1);
    });
    onScroll("memory", view, () => rowsIn(view), scroll);
    onResize(app, view, show);
    onAddress(app, "memory", (address) => {
        first = marked = address;
        show();
    });
    return show;
}
